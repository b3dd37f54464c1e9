// Times one contender on one feature. It answers each line `SECONDS FOLDER` with the seconds of each
// pass that it made over the folder in that time. Usage: runner.mjs FEATURE CONTENDER
import fs from 'node:fs'
import path from 'node:path'
import readline from 'node:readline'
import { product } from '../parity/packages.mjs'
import { FEATURES } from './features.mjs'
import { median } from './processes.mjs'

/** A pass repeats a small input until it is this long, so that reading the clock does not count. */
const LEAST_PASS_LENGTH = 100_000

const [featureName, contender] = process.argv.slice(2)
const feature = FEATURES[featureName]

function read(folder) {
  const items = fs.readdirSync(folder).map(name => ({
    source: fs.readFileSync(path.join(folder, name), 'utf8'),
    ts: name.includes('.ts.'),
  }))
  const length = items.reduce((sum, { source }) => sum + source.length, 0)
  const repeats = Math.ceil(LEAST_PASS_LENGTH / length)
  return { items: Array(repeats).fill(items).flat(), repeats }
}

const oneByOne = call => items => {
  for (const item of items) call(item)
}

/** Vize refuses some of what the reference compiles. A refusal is timed like an answer. */
const forgiving = call => item => {
  try {
    call(item)
  } catch {
    // Its time counts all the same.
  }
}

function passes() {
  if (contender === 'reference') return [oneByOne(feature.reference())]
  if (contender === 'vize') return feature.vize().map(forgiving).map(oneByOne)
  if (contender !== 'batch') return [oneByOne(feature.entry())]
  const { compileBatch } = product('vuec')
  const options = { ...feature.options, input: feature.job, bindings: feature.bindings }
  return [items => compileBatch(items.map(({ source }) => ({ source })), options)]
}

async function secondsOf(pass, items) {
  // The last result of a single large input would otherwise count towards the peak memory.
  if (items.length === 1) globalThis.gc()
  const start = performance.now()
  await pass(items)
  return (performance.now() - start) / 1000
}

async function timesOf(pass, { items, repeats }, duration) {
  const times = []
  const end = performance.now() + duration * 1000
  do times.push((await secondsOf(pass, items)) / repeats)
  while (performance.now() < end)
  return times
}

const ways = passes()
const inputs = {}
for await (const line of readline.createInterface(process.stdin)) {
  const [, duration, folder] = line.match(/(\S+) (.*)/)
  inputs[folder] ??= read(folder)
  const results = []
  for (const pass of ways) results.push(await timesOf(pass, inputs[folder], duration))
  console.log(results.sort((a, b) => median(a) - median(b))[0].join(' '))
}
