// Compares vuec with a reference compiler, for either Vue version.
//
// An outcome is a plain object of all that must agree, such as { code, tips }. One for a refused
// template has `rejected`, and vuec's may list `corrections`.
import assert from 'node:assert/strict'
import { reference } from './packages.mjs'

const FAILURES_SHOWN = Number(process.env.SHOW ?? 3)

/** The outcome of `compile`, or { threw }. What the references print meanwhile is dropped. */
export function attempt(compile) {
  const { warn, error } = console
  console.warn = console.error = () => {}
  try {
    return compile()
  } catch (thrown) {
    return { threw: String(thrown) }
  } finally {
    Object.assign(console, { warn, error })
  }
}

/** Whether the code is a valid module, or a valid function body. */
export function isValidCode(code, { ts = false } = {}) {
  const { parse } = reference('@babel/parser')
  const options = { plugins: ts ? ['typescript'] : [], allowReturnOutsideFunction: true }
  const parsesAs = sourceType => !attempt(() => parse(code, { ...options, sourceType })).threw
  return parsesAs('script') || parsesAs('module')
}

function isSound({ threw, rejected, preamble = '', code }, item) {
  return !threw && (Boolean(rejected) || isValidCode(`${preamble}\n;${code}`, item))
}

/** Shows where two outcomes first differ, if they do. */
export function difference(expected, actual) {
  for (const field of new Set([...Object.keys(actual), ...Object.keys(expected)])) {
    const [want, got] = [expected, actual].map(outcome => JSON.stringify(outcome[field]) ?? 'none')
    if (field === 'corrections' || want === got) continue
    let index = 0
    while (want[index] === got[index]) index++
    const excerpt = text => text.slice(Math.max(0, index - 60), index + 80)
    return `${field} differs\n  reference: ${excerpt(want)}\n  vuec:      ${excerpt(got)}`
  }
}

/** Gives { verdict } for an acceptable pair of outcomes, and else { failure }. */
export function judge(expected, actual, item) {
  const differs = difference(expected, actual)
  const corrected = actual.corrections?.length > 0
  if (!differs) {
    if (!corrected || actual.rejected) return { verdict: 'same' }
    return { failure: `names ${actual.corrections}, but gives the reference's output` }
  }
  if (!isSound(actual, item)) return { failure: `a crash or invalid code; ${differs}` }
  if (corrected) return { verdict: 'corrected' }
  return isSound(expected, item) ? { failure: differs } : { verdict: 'referenceBroken' }
}

/**
 * Asserts that `actual(item)` agrees with `expected(item)` for each { name, template, ts? }, apart
 * from named corrections, which may make up the share `mostCorrected`. Returns the counts.
 */
export function assertParity(items, { expected, actual, mostCorrected = 0 }) {
  const counts = { total: 0, same: 0, corrected: 0, referenceBroken: 0, rejected: 0 }
  const failures = []
  for (const item of items) {
    const outcome = attempt(() => actual(item))
    const wanted = attempt(() => expected(item))
    let { verdict, failure } = judge(wanted, outcome, item)
    if (verdict === 'corrected' && mostCorrected === 0) failure = `names ${outcome.corrections}`
    counts.total++
    if (outcome.rejected) counts.rejected++
    if (!failure) counts[verdict]++
    else failures.push(`${item.name}: ${JSON.stringify(item.template.slice(0, 600))}\n${failure}`)
  }
  const shortest = failures.sort((left, right) => left.length - right.length)
  const shown = shortest.slice(0, FAILURES_SHOWN).join('\n\n')
  assert.ok(failures.length === 0, `${failures.length} of ${counts.total} differ:\n\n${shown}`)
  assert.ok(counts.total > 0, 'nothing was compared')
  assert.ok(counts.corrected <= counts.total * mostCorrected, JSON.stringify(counts))
  return counts
}

/** Makes { name, template } items of bare templates. */
export const itemsOf = list => list.map((template, index) => ({ name: `case ${index}`, template }))

/** Binding metadata that gives the words of a template the `types` in turn, leaving some out. */
export function bindingsOf(template, types) {
  const words = [...new Set(template.match(/[A-Za-z$][\w$]*/g))]
  const typeOf = index => types[(index + template.length) % (types.length + 2)]
  const entries = words.map((word, index) => [word, typeOf(index)])
  return Object.fromEntries(entries.filter(([word, type]) => type && !(word in Object.prototype)))
}
