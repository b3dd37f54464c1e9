// Runs and measures the benchmark's child processes.
import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import path from 'node:path'
import readline from 'node:readline'

export const build = path.resolve(process.env.VUEC_BUILD ?? 'build')
export const workFolder = path.join(build, 'bench')

const TIMEOUT_SECONDS = 300

export const median = numbers => numbers.toSorted((a, b) => a - b)[(numbers.length - 1) >> 1]

export class ProcessFailure extends Error {}

const launcher = (command, variables) => [
  path.join(workFolder, 'measure'),
  [TIMEOUT_SECONDS, ...command],
  { env: { ...process.env, NODE_ENV: 'production', ...variables }, encoding: 'utf8' },
]

const failureIn = stderr =>
  new ProcessFailure(stderr.match(/.*error.*/i)?.[0] ?? `no result in ${TIMEOUT_SECONDS} s`)

function figuresIn(stdout) {
  const numbers = stdout.trim().split(/\s+/).map(Number)
  const [seconds, peak] = numbers.splice(-2)
  return { seconds, peak, numbers }
}

/** The command's seconds, its peak memory in bytes, and the numbers that it printed. */
export function measure(command, variables) {
  const { status, stdout, stderr } = spawnSync(...launcher(command, variables))
  if (status !== 0) throw failureIn(stderr)
  return figuresIn(stdout)
}

/** Starts a command that answers each line of input with a line. `end` gives its peak memory. */
export function converse(command, variables) {
  const child = spawn(...launcher(command, variables))
  const closed = once(child, 'close')
  const lines = readline.createInterface(child.stdout)[Symbol.asyncIterator]()
  let stderr = ''
  child.stderr.on('data', text => (stderr += text))
  // A command that has failed shows by its missing answer.
  child.stdin.on('error', () => {})
  return {
    async ask(question) {
      child.stdin.write(`${question}\n`)
      const { value } = await lines.next()
      if (value) return value
      await closed
      throw failureIn(stderr)
    },
    async end() {
      child.stdin.end()
      let rest = ''
      for await (const line of lines) rest += `${line}\n`
      return figuresIn(rest).peak
    },
  }
}
