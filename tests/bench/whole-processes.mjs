// The figures that count a whole process, or the start of one.
import os from 'node:os'
import path from 'node:path'
import { clearOutput, commandFor, outputFolder } from './contenders.mjs'
import { FEATURES } from './features.mjs'
import { measure, median } from './processes.mjs'

/** Runs the commands in turn, several times over. A row has the medians of one command. */
function rowsOf(rounds, entries, run) {
  const runs = Array.from({ length: rounds }, () => entries.map(run))
  const middle = (index, figure) => median(runs.map(round => round[index][figure]))
  return entries.map(({ title, isApart }, index) => ({
    title,
    isApart,
    seconds: middle(index, 'seconds'),
    peak: middle(index, 'peak'),
  }))
}

/** The row that the others are compared to comes first. */
export function commandRows(input) {
  const vuec = commandFor(FEATURES['vue3-module'])
  const script = [process.execPath, path.join(import.meta.dirname, 'reference-cli.cjs')]
  const [corpus, tiny] = ['corpus', 'tiny'].map(name => input('vue3', name).folder)
  const entries = [
    { title: 'Node script with the reference', command: [...script, outputFolder, corpus] },
    { title: '`vuec -j 1`', command: [...vuec, '-j', 1, corpus] },
    { title: `\`vuec\` on ${os.availableParallelism()} cores`, command: [...vuec, corpus] },
    { title: '`cp -r`', command: ['cp', '-r', corpus, outputFolder] },
    { title: '`vuec` on one small file', command: [...vuec, tiny], isApart: true },
  ]
  return rowsOf(11, entries, ({ command }) => {
    clearOutput()
    return measure(command)
  })
}

function timeLoading({ from, name, backend }) {
  const script = `const load = require('node:module').createRequire(${JSON.stringify(from)})
    const start = process.hrtime.bigint()
    load('${name}')
    const end = process.hrtime.bigint()
    console.log(Number(end - start) / 1e9)`
  const { numbers, peak } = measure([process.execPath, '-e', script], { VUEC_BACKEND: backend })
  return { seconds: numbers[0], peak }
}

export function loadRows() {
  const rival = name => ({ title: `\`${name}\``, name, from: import.meta.filename })
  const own = { name: 'vuec/vue3', from: path.join(import.meta.dirname, '../../package.json') }
  const entries = [
    rival('@vue/compiler-dom'),
    rival('@vizejs/native'),
    { ...own, title: '`vuec/vue3`, addon', backend: 'addon' },
    { ...own, title: '`vuec/vue3`, WebAssembly', backend: 'wasm' },
  ]
  return rowsOf(15, entries, timeLoading)
}
