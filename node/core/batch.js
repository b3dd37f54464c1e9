// Compiles many sources on several threads.
'use strict'

const { backend, backendName } = require('./backend.js')
const { requireText } = require('./call.js')
const { inputSettings, optionSettings, resultOf } = require('./native.js')
const { readResponse } = require('./response.js')

/**
 * @typedef {import('./options.js').Options} Options
 * @typedef {Options & { source: string }} BatchItem
 * @typedef {Options & { threads?: number }} BatchOptions
 */

const ITEM_KEYS = ['source']

/** The characters that a thread gets at a time: enough to repay starting it, and still in cache. */
const PORTION_LENGTH = 256 << 10

/**
 * @typedef {(responses: string[], firstIndex: number) => void} Receiver
 * @typedef {(strings: string[], threads: number, receive: Receiver) => Promise<any>} Server
 */

/**
 * Only this thread can move strings in and out of the addon. With the threads in two teams that
 * take a portion each, one team compiles while the other is being served.
 * @type {Server}
 */
function serveInPortions(strings, threads, receive) {
  let next = 0

  /** @param {number} size */
  function startPortion(size) {
    const start = next
    // Each thread gets at least one request, however long they are.
    for (let length = 0; length < size * PORTION_LENGTH || next - start < 2 * size; next += 2) {
      if (next === strings.length) break
      length += strings[next].length + strings[next + 1].length
    }
    if (next === start) return undefined
    const team = Math.min(size, (next - start) / 2)
    return { firstIndex: start / 2, done: backend.serveBatch(strings.slice(start, next), team) }
  }

  /** @param {number} size */
  async function runTeam(size) {
    for (let portion = startPortion(size); portion; ) {
      const { firstIndex, done } = portion
      const responses = await done
      portion = startPortion(size)
      receive(responses, firstIndex)
    }
  }

  return Promise.all([runTeam(Math.ceil(threads / 2)), runTeam(Math.floor(threads / 2))])
}

/** @type {Server} */
async function serveAtOnce(strings, threads, receive) {
  receive(await backend.serveBatch(strings, threads), 0)
}

const serve = backendName === 'addon' ? serveInPortions : serveAtOnce

/** @param {BatchOptions} options */
function threadCount({ threads = require('node:os').availableParallelism() }) {
  if (Number.isInteger(threads) && threads > 0) return threads
  throw new TypeError('vuec: the option `threads` must be a positive integer')
}

/**
 * Compiles each item, on every core unless `threads` says otherwise. An item's own options come
 * after the shared ones: they replace values, and add to lists and bindings.
 * @param {BatchItem[]} items
 * @param {BatchOptions} [options]
 * @returns {Promise<import('./native.js').Result[]>} In the order of the items.
 */
async function compileBatch(items, options = {}) {
  const threads = threadCount(options)
  const shared = optionSettings(options, ['threads'])
  /** @type {string[]} */
  const strings = []
  // The caller may change the items while the threads work.
  const requests = items.map(item => {
    const { source, input = options.input, filename = options.filename } = item
    requireText(source)
    strings.push(inputSettings(input, filename) + shared + optionSettings(item, ITEM_KEYS), source)
    return { source, filename, sourceMap: item.sourceMap ?? options.sourceMap }
  })
  const results = new Array(requests.length)
  await serve(strings, threads, (responses, firstIndex) =>
    responses.forEach((response, offset) => {
      const { source, filename, sourceMap } = requests[firstIndex + offset]
      results[firstIndex + offset] = resultOf(readResponse(response), source, filename, sourceMap)
    }),
  )
  return results
}

module.exports = { compileBatch }
