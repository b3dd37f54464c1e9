// Runs and measures the benchmark's child processes.
import { spawnSync } from 'node:child_process'
import path from 'node:path'

export const build = path.resolve(process.env.VUEC_BUILD ?? 'build')
export const workFolder = path.join(build, 'bench')

const TIMEOUT_SECONDS = 60

export const median = numbers => numbers.toSorted((a, b) => a - b)[(numbers.length - 1) >> 1]

export class ProcessFailure extends Error {}

/** The command's seconds, its peak memory in bytes, and the numbers that it printed. */
export function measure(command, variables) {
  const { status, stdout, stderr } = spawnSync(
    path.join(workFolder, 'measure'),
    [TIMEOUT_SECONDS, ...command],
    { env: { ...process.env, NODE_ENV: 'production', ...variables }, encoding: 'utf8' },
  )
  if (status !== 0) {
    const reason = stderr.match(/.*error.*/i)?.[0] ?? `no result in ${TIMEOUT_SECONDS} s`
    throw new ProcessFailure(reason)
  }
  const numbers = stdout.trim().split(/\s+/).map(Number)
  const [seconds, peak] = numbers.splice(-2)
  return { seconds, peak, numbers }
}

/** The medians of several runs. `prepare` is not timed. */
export function measureRuns(count, command, prepare) {
  const runs = Array.from({ length: count }, () => {
    prepare?.()
    return measure(command)
  })
  return { seconds: median(runs.map(run => run.seconds)), peak: median(runs.map(run => run.peak)) }
}
