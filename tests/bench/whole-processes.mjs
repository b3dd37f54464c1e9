// The figures that count a whole process, or the start of one.
import os from 'node:os'
import path from 'node:path'
import { clearOutput, commandFor, outputFolder } from './contenders.mjs'
import { FEATURES } from './features.mjs'
import { measure, measureRuns, median } from './processes.mjs'

/** Rows of { title, seconds, peak }, with the one that the others are compared to first. */
export function commandRows(input) {
  const vuec = commandFor(FEATURES['vue3-module'])
  const script = path.join(import.meta.dirname, 'reference-cli.cjs')
  const { folder } = input('vue3', 'corpus')
  const row = (title, runs, command) => ({ title, ...measureRuns(runs, command, clearOutput) })
  return [
    row('Node script with the reference', 3, [process.execPath, script, outputFolder, folder]),
    row('`vuec -j 1`', 9, [...vuec, '-j', 1, folder]),
    row(`\`vuec\` on ${os.availableParallelism()} cores`, 9, [...vuec, folder]),
    row('`cp -r`', 9, ['cp', '-r', folder, outputFolder]),
    { ...row('`vuec` on one small file', 31, [...vuec, input('vue3', 'tiny').folder]), isApart: true },
  ]
}

function loadRow(title, from, name, variables) {
  const script = `const load = require('node:module').createRequire(${JSON.stringify(from)})
    const start = process.hrtime.bigint()
    load('${name}')
    const end = process.hrtime.bigint()
    console.log(Number(end - start) / 1e9)`
  const runs = Array.from({ length: 11 }, () => measure([process.execPath, '-e', script], variables))
  return { title, seconds: median(runs.map(({ numbers }) => numbers[0])), peak: runs[0].peak }
}

export function loadRows() {
  const manifest = path.join(import.meta.dirname, '../../package.json')
  return [
    loadRow('`@vue/compiler-dom`', import.meta.filename, '@vue/compiler-dom'),
    loadRow('`@vizejs/native`', import.meta.filename, '@vizejs/native'),
    loadRow('`vuec/vue3`, addon', manifest, 'vuec/vue3', { VUEC_BACKEND: 'addon' }),
    loadRow('`vuec/vue3`, WebAssembly', manifest, 'vuec/vue3', { VUEC_BACKEND: 'wasm' }),
  ]
}
