// The ways to run a feature. Each gives the seconds of one pass over each input, and its peak memory.
import fs from 'node:fs'
import path from 'node:path'
import { build, measure, measureRuns, median, workFolder } from './processes.mjs'

export const outputFolder = path.join(workFolder, 'out')
export const clearOutput = () => fs.rmSync(outputFolder, { recursive: true, force: true })

const JOB_NUMBERS = { template: 0, split: 2, script: 3 }

function inNode(contender, seconds, variables) {
  return (name, _feature, inputs) => {
    const runner = path.join(import.meta.dirname, 'runner.mjs')
    const folders = inputs.map(({ folder }) => folder)
    const command = [process.execPath, '--expose-gc', runner, name, contender, seconds, ...folders]
    const { numbers, peak } = measure(command, { VUEC_BACKEND: 'addon', ...variables })
    return numbers.map(seconds => ({ seconds, peak }))
  }
}

function library(_name, { job = 'template', options, bindings = {} }, inputs) {
  const settings = [
    ...Object.entries(options).map(pair => pair.join('=')),
    ...Object.entries(bindings).map(pair => `:${pair.join('=')}`),
  ]
  return inputs.map(({ folder }) => {
    const command = [path.join(workFolder, 'library'), 0.08, folder, JOB_NUMBERS[job], ...settings]
    const { numbers, peak } = measure(command)
    return { seconds: median(numbers), peak }
  })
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

function cli(_name, feature, inputs) {
  return inputs.map(({ folder }) => measureRuns(3, [...commandFor(feature), folder], clearOutput))
}

/** The reference and WebAssembly run longer, since the engine needs the time to optimise them. */
export const CONTENDERS = {
  reference: { title: 'Reference', run: inNode('reference', 0.8) },
  vize: { title: 'Vize', run: inNode('vize', 0.1) },
  library: { title: 'C library', run: library },
  addon: { title: 'Addon', run: inNode('addon', 0.25) },
  wasm: { title: 'WebAssembly', run: inNode('wasm', 0.5, { VUEC_BACKEND: 'wasm' }) },
  batch: { title: 'Batch', run: inNode('batch', 0.15) },
  cli: { title: 'CLI', run: cli },
}
