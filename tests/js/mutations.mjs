// Seeded mutations of the samples: tokens are dropped, swapped, repeated and borrowed.
import { EXPRESSIONS, STATEMENTS, TYPESCRIPT_EXPRESSIONS } from './samples.mjs'

const tokensOf = (text) => text.match(/ *([\p{L}\d_$]+|'[^']*'|\.\.\.|=>|\$\{|\?\.|[-+*&|?=<>!]+|.)/gu)
const RARE_TOKENS = ['\n', ' let', ' yield', ' await', ' async', ' of', ' eval', ' static', ' enum', ' 01', '"use strict";']
const JAVASCRIPT_TOKENS = [...EXPRESSIONS, ...STATEMENTS].flatMap(tokensOf).concat(RARE_TOKENS, RARE_TOKENS)
const TYPESCRIPT_TOKENS = TYPESCRIPT_EXPRESSIONS.flatMap(tokensOf).concat(RARE_TOKENS)

function mutate(random, text, vocabulary) {
  const tokens = tokensOf(text)
  const place = () => random.below(tokens.length)
  const edits = [
    () => tokens.splice(place(), 1 + random.below(3)),
    () => tokens.splice(place(), 0, random.pick(vocabulary)),
    () => tokens.splice(place(), 1, random.pick(vocabulary)),
    () => tokens.splice(place(), 0, ...tokens.splice(place(), 1)),
    () => tokens.splice(place(), 0, ...tokens.slice(place()).slice(0, 3)),
    () => tokens.splice(place(), 1, ` ${random.pick(EXPRESSIONS)} `),
  ]
  for (let count = 1 + random.below(2); count > 0; count--) random.pick(edits)
  return tokens.join('')
}

export const FAMILIES = {
  expressions: { samples: EXPRESSIONS, goal: 'expression', typescript: false },
  statements: { samples: STATEMENTS, goal: 'statements', typescript: false },
  'expressions read as TypeScript': { samples: EXPRESSIONS, goal: 'expression', typescript: true },
  'TypeScript expressions': { samples: TYPESCRIPT_EXPRESSIONS, goal: 'expression', typescript: true },
}

/** Requests for the probe: the family's samples, then `count` mutations of them. */
export function mutationsOf({ samples, goal, typescript }, random, count) {
  const vocabulary = typescript ? TYPESCRIPT_TOKENS : JAVASCRIPT_TOKENS
  const mutated = Array.from({ length: count }, () => mutate(random, random.pick(samples), vocabulary))
  return [...samples, ...mutated].map((text) => ({ text, goal, typescript }))
}
