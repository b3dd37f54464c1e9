import assert from 'node:assert/strict'
import { test } from 'node:test'
import { fileURLToPath } from 'node:url'
import { Random } from '../parity/random.mjs'
import { differenceFromBabel } from './babel.mjs'
import { differencesIn, findScripts } from './installed-scripts.mjs'
import { FAMILIES, mutationsOf } from './mutations.mjs'
import { probe } from './probe.mjs'

// Babel throws tens of thousands of errors here.
Error.stackTraceLimit = 0

// What Babel lets through although TypeScript does not, and runs of `<` that it splits otherwise.
const BABEL_ODDITIES = [
  /\?\.\s*</,
  /^\s*<[^>]*>\s*(async|\w+\s*=>)/,
  />\s*</,
  /as const\s*[.<]/,
  /(\.\.\.|,)\s*this|this[^,]*=/,
  /[gs]et\s*\?/,
  /enum/,
]

/** Faults in types are left to the type checker, so TypeScript may be accepted more freely. */
function isExpected({ text, typescript }, { kind }) {
  return typescript && (kind === 'accepted' || BABEL_ODDITIES.some((oddity) => oddity.test(text)))
}

for (const [name, family] of Object.entries(FAMILIES)) {
  test(`mutated ${name} get Babel's verdict and Babel's tree`, () => {
    const requests = mutationsOf(family, new Random(), 10000)
    const answers = probe(requests)
    const differences = requests.flatMap((request, index) => {
      const difference = differenceFromBabel(request, answers[index])
      return difference && !isExpected(request, difference) ? [`${request.text}: ${difference.detail}`] : []
    })
    assert.deepEqual(differences, [])
    assert.deepEqual(family.samples.filter((_, index) => answers[index].error), [])
    assert.ok(answers.filter((answer) => !answer.error).length > 500, 'too few mutations are valid')
  })
}

test("installed scripts get Babel's tree", () => {
  const folder = (name) => fileURLToPath(new URL(`../node_modules/${name}`, import.meta.url))
  const paths = ['vue2/src', 'vue2/types', '@vue/reactivity', 'postcss', 'parse5'].map(folder).flatMap(findScripts)
  assert.ok(paths.length > 200)
  assert.deepEqual([...differencesIn(paths)], [])
})
