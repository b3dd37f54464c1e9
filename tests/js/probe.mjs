// Runs probe.c over many texts at once.
import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'

const program = process.env.JS_PROBE ?? fileURLToPath(new URL('../../build/js-probe', import.meta.url))
const GOALS = ['expression', 'parameters', 'statements', 'file', 'component']

/** @param {{ text: string, goal: string, typescript?: boolean, jsx?: boolean, vue?: number }[]} requests */
export function probe(requests) {
  const input = requests.map(({ text, goal, typescript, jsx, vue }) => {
    const syntax = vue ? vue - 2 : (typescript ? 1 : 0) | (jsx ? 2 : 0)
    return `${GOALS.indexOf(goal)} ${syntax} ${Buffer.byteLength(text)}\n${text}`
  })
  const output = execFileSync(program, { input: input.join(''), maxBuffer: 2 ** 29, encoding: 'utf8' })
  return output.trimEnd().split('\n').map((line) => JSON.parse(line))
}
