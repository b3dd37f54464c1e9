// The choice between native code and the reference, and what the user is told of it.
'use strict'

const { once } = require('./lazy.js')

/** @typedef {import('./reference.js').Reference} Reference */

/** @type {Set<string>} */
const told = new Set()

/**
 * Says, once for each reason, that the reference has taken over.
 * @param {string} reason
 */
function tellOfFallback(reason) {
  if (told.has(reason)) return
  told.add(reason)
  console.warn(`[vuec] ${reason}, so Vue's own compiler does that work.`)
}

/** @param {string} name */
const tellOfOption = name => tellOfFallback(`Native code cannot honour the option \`${name}\``)

/**
 * @param {() => Reference} find
 * @param {{ major: number, minor: number, oldestPatch: number }} versions Those that vuec serves.
 */
function createChoice(find, { major, minor, oldestPatch }) {
  const reference = once(find)
  const isVersionServed = once(() => {
    const { version } = reference()
    const series = `${major}.${minor}`
    if (!version) return true
    if (version.startsWith(`${series}.`) && parseInt(version.split('.')[2]) >= oldestPatch)
      return true
    tellOfFallback(
      `vuec serves Vue ${series} from ${series}.${oldestPatch}, and this is Vue ${version}`,
    )
    return false
  })

  /** @param {string | false | undefined} obstacle An option that vuec cannot honour. */
  function isNative(obstacle) {
    if (!isVersionServed()) return false
    if (obstacle) tellOfOption(obstacle)
    return !obstacle
  }
  return { reference, official: () => reference().load(), isNative }
}

/** @type {WeakSet<Function>} The `parse` of each stand-in, by which hosts' compilers are known. */
const standIns = new WeakSet()

module.exports = { createChoice, standIns, tellOfFallback, tellOfOption }
