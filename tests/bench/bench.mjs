// `make bench`. Each filter is a regular expression; `cli-process` and `load` count as features.
// Usage: bench.mjs [--features FILTER] [--inputs FILTER] [--contenders FILTER]
import fs from 'node:fs'
import path from 'node:path'
import { parseArgs } from 'node:util'
import { chart } from './chart.mjs'
import { CONTENDERS, clearOutput } from './contenders.mjs'
import { FEATURES } from './features.mjs'
import { INPUTS, inputFolder } from './inputs.mjs'
import { workFolder } from './processes.mjs'
import { markdown } from './report.mjs'
import { playRounds } from './rounds.mjs'
import { commandRows, loadRows } from './whole-processes.mjs'

const filter = { type: 'string', default: '' }
const { values: filters } = parseArgs({
  options: { features: filter, inputs: filter, contenders: filter },
})
const wants = (group, name) => new RegExp(filters[group]).test(name)
const wanted = (group, table) => Object.keys(table).filter(name => wants(group, name))

const knownInputs = {}
const input = (kind, name) =>
  (knownInputs[`${kind}-${name}`] ??= inputFolder(path.join(workFolder, 'inputs'), kind, name))

function offers({ only, vize }, contender) {
  return only ? only.includes(contender) : contender !== 'vize' || vize
}

const cells = []
for (const feature of wanted('features', FEATURES)) {
  console.error(feature)
  const contenders = wanted('contenders', CONTENDERS).filter(name => offers(FEATURES[feature], name))
  const inputs = wanted('inputs', INPUTS).map(name => input(FEATURES[feature].inputs, name))
  // The large input has processes of its own, whose peak memory is reported.
  for (const isLarge of [false, true]) {
    const group = inputs.filter(({ name }) => (name === 'large') === isLarge)
    if (group.length) cells.push(...(await playRounds(feature, contenders, group)))
  }
}
for (const { feature, contender, input, failure } of cells.filter(cell => cell.failure)) {
  console.error(`${feature}, ${contender}, ${input.name}: ${failure}`)
  if (contender !== 'reference' && contender !== 'vize') process.exitCode = 1
}

const report = markdown({
  cells,
  commands: wants('features', 'cli-process') && commandRows(input),
  loads: wants('features', 'load') && loadRows(),
})
clearOutput()
fs.writeFileSync(path.join(workFolder, 'results.md'), report)
fs.writeFileSync(path.join(workFolder, 'chart.svg'), chart(cells))
console.log(`\n${report}\nWrote results.md and chart.svg in ${workFolder}.`)
