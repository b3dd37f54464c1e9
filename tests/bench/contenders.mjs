// The ways to run a feature. Each starts a player, whose `turn(folder, duration)` gives the seconds
// of one pass over the folder, and whose `end()` gives its peak memory.
import fs from 'node:fs'
import path from 'node:path'
import { build, converse, measure, median, workFolder } from './processes.mjs'

export const outputFolder = path.join(workFolder, 'out')
export const clearOutput = () => fs.rmSync(outputFolder, { recursive: true, force: true })

const JOB_NUMBERS = { template: 0, split: 2, script: 3 }

/** For a program that answers a duration and a folder with the seconds of each pass. */
function playerOf(command, variables) {
  const { ask, end } = converse(command, variables)
  async function turn(folder, duration) {
    return median((await ask(`${duration} ${folder}`)).trim().split(' ').map(Number))
  }
  return { turn, end }
}

const inNode =
  (contender, backend = 'addon') =>
  name => {
    const runner = path.join(import.meta.dirname, 'runner.mjs')
    const command = [process.execPath, '--expose-gc', runner, name, contender]
    return playerOf(command, { VUEC_BACKEND: backend })
  }

function library(_name, { job = 'template', options, bindings = {} }) {
  const settings = [
    ...Object.entries(options).map(pair => pair.join('=')),
    ...Object.entries(bindings).map(pair => `:${pair.join('=')}`),
  ]
  return playerOf([path.join(workFolder, 'library'), JOB_NUMBERS[job], ...settings])
}

/** The command line for a feature, without its input. */
export function commandFor({ options, bindings = {}, isCheck }) {
  const flags = Object.entries(options).map(([name, value]) => {
    const flag = `--${name.replace(/(?<!Type)[A-Z]/g, '-$&').toLowerCase()}`
    return value === true ? flag : `${flag}=${value}`
  })
  flags.push(...Object.entries(bindings).map(pair => `--bind=${pair.join(':')}`))
  return [path.join(build, 'vuec'), ...flags, ...(isCheck ? ['--check'] : ['-o', outputFolder])]
}

function cli(_name, feature) {
  const peaks = []
  function turn(folder) {
    clearOutput()
    const { seconds, peak } = measure([...commandFor(feature), folder])
    peaks.push(peak)
    return seconds
  }
  return { turn, end: () => median(peaks) }
}

/** `warmUp` is the seconds on each input that the engine gets to optimise the code. */
export const CONTENDERS = {
  reference: { title: 'Reference', start: inNode('reference'), warmUp: 0.6 },
  vize: { title: 'Vize', start: inNode('vize'), warmUp: 0.05 },
  library: { title: 'C library', start: library, warmUp: 0 },
  addon: { title: 'Addon', start: inNode('addon'), warmUp: 0.15 },
  wasm: { title: 'WebAssembly', start: inNode('wasm', 'wasm'), warmUp: 0.6 },
  batch: { title: 'Batch', start: inNode('batch'), warmUp: 0.1 },
  cli: { title: 'CLI', start: cli, warmUp: 0 },
}
