// `make bench`. Each filter is a regular expression; `cli-process` and `load` count as features.
// Usage: bench.mjs [--features FILTER] [--inputs FILTER] [--contenders FILTER]
import fs from 'node:fs'
import path from 'node:path'
import { parseArgs } from 'node:util'
import { chart } from './chart.mjs'
import { CONTENDERS, clearOutput } from './contenders.mjs'
import { FEATURES } from './features.mjs'
import { INPUTS, inputFolder } from './inputs.mjs'
import { ProcessFailure, workFolder } from './processes.mjs'
import { markdown } from './report.mjs'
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

function cellsOf(feature, contender, names) {
  const inputs = names.map(name => input(FEATURES[feature].inputs, name))
  const cell = (figures, index) => ({ feature, contender, input: inputs[index], ...figures })
  try {
    return inputs.length ? CONTENDERS[contender].run(feature, FEATURES[feature], inputs).map(cell) : []
  } catch (error) {
    if (!(error instanceof ProcessFailure)) throw error
    console.error(`\n${feature}, ${contender}, ${names}: ${error.message}`)
    if (contender !== 'reference' && contender !== 'vize') process.exitCode = 1
    return inputs.map((_, index) => cell({ failure: error.message }, index))
  }
}

function offers({ only, vize }, contender) {
  return only ? only.includes(contender) : contender !== 'vize' || vize
}

const cells = []
for (const feature of wanted('features', FEATURES)) {
  process.stderr.write(`${feature}:`)
  for (const contender of wanted('contenders', CONTENDERS)) {
    if (!offers(FEATURES[feature], contender)) continue
    process.stderr.write(` ${contender}`)
    // The large input has a process of its own, whose peak memory is reported.
    const names = wanted('inputs', INPUTS)
    cells.push(...cellsOf(feature, contender, names.filter(name => name !== 'large')))
    cells.push(...cellsOf(feature, contender, names.filter(name => name === 'large')))
  }
  process.stderr.write('\n')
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
