// Times one contender on one feature, and prints the seconds of a pass over each folder.
// Usage: runner.mjs FEATURE CONTENDER SECONDS FOLDER...
import fs from 'node:fs'
import path from 'node:path'
import { product } from '../parity/packages.mjs'
import { FEATURES } from './features.mjs'

/** A pass repeats a small input until it is this long, so that reading the clock does not count. */
const LEAST_PASS_LENGTH = 100_000
/** A pass that takes longer has warmed up the engine by itself, and is not repeated. */
const LONG_PASS_SECONDS = 1.5

const [featureName, contender, duration, ...folders] = process.argv.slice(2)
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

function processorSeconds() {
  const { user, system } = process.cpuUsage()
  return (user + system) / 1e6
}

/** The first half of the passes warm up the engine. A busy machine does not make them fewer. */
async function median(pass, items) {
  const times = []
  const end = processorSeconds() + Number(duration)
  while (times.length < 3 || processorSeconds() < end) {
    times.push(await secondsOf(pass, items))
    if (times[0] > LONG_PASS_SECONDS && items.length === 1) return times[0]
  }
  const warm = times.slice(times.length >> 1).sort((a, b) => a - b)
  return warm[(warm.length - 1) >> 1]
}

const ways = passes()
for (const folder of folders) {
  const { items, repeats } = read(folder)
  let best = Infinity
  for (const pass of ways) best = Math.min(best, await median(pass, items))
  console.log(best / repeats)
}
