// Compiles many sources on several threads.
'use strict'

const { backend } = require('./backend.js')
const { requireText } = require('./call.js')
const { inputSettings, optionSettings, resultOf } = require('./native.js')
const { readResponse } = require('./response.js')

/**
 * @typedef {import('./options.js').Options} Options
 * @typedef {Options & { source: string }} BatchItem
 * @typedef {Options & { threads?: number }} BatchOptions
 */

const ITEM_KEYS = ['source']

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
  const threads = Math.min(threadCount(options), items.length)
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
  const responses = await backend.serveBatch(strings, threads)
  return requests.map(({ source, filename, sourceMap }, index) =>
    resultOf(readResponse(responses[index]), source, filename, sourceMap),
  )
}

module.exports = { compileBatch }
