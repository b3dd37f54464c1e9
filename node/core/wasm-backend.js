// The WebAssembly build in Node. A large batch is shared with worker threads.
'use strict'

const { createServer } = require('./wasm.js')

/** Starting a worker takes about as long as compiling this many characters. */
const LEAST_SHARE_LENGTH = 2 << 20

/** @type {import('./wasm.js').StringsIn} */
function stringsIn(memory) {
  const bytes = Buffer.from(memory)
  return {
    write: (text, address) => bytes.write(text, address, 'utf16le'),
    read: (start, end, isWide) => bytes.toString(isWide ? 'utf16le' : 'latin1', start, end),
  }
}

/**
 * Cuts the requests into at most `threads` runs of about the same length.
 * @param {string[]} strings
 * @param {number} threads
 */
function share(strings, threads) {
  const total = strings.reduce((sum, string) => sum + string.length, 0)
  const shareLength = Math.max(total / threads, LEAST_SHARE_LENGTH)
  /** @type {string[][]} */
  const shares = [[]]
  let length = 0
  for (let index = 0; index < strings.length; index += 2) {
    if (length >= shareLength * shares.length) shares.push([])
    shares[shares.length - 1].push(strings[index], strings[index + 1])
    length += strings[index].length + strings[index + 1].length
  }
  return shares
}

/**
 * @param {WebAssembly.Module} module
 * @param {string[]} strings
 * @returns {Promise<string[]>}
 */
function serveInWorker(module, strings) {
  const { Worker } = require('node:worker_threads')
  const options = { workerData: { module, strings }, execArgv: [] }
  return new Promise((resolve, reject) => {
    new Worker(require.resolve('./wasm-worker.js'), options)
      .once('message', resolve)
      .once('error', reject)
  })
}

/**
 * @param {WebAssembly.Module} module
 * @returns {import('./backend.js').Backend}
 */
function createBackend(module) {
  const server = createServer(module, stringsIn)

  /** @param {string[]} strings */
  async function serveHere(strings) {
    return Array.from({ length: strings.length / 2 }, (_, index) =>
      server.serve(strings[2 * index], strings[2 * index + 1]),
    )
  }

  return {
    ...server,
    async serveBatch(strings, threads) {
      const [own, ...others] = share(strings, threads)
      const elsewhere = others.map(other => serveInWorker(module, other))
      return (await Promise.all([serveHere(own), ...elsewhere])).flat()
    },
  }
}

module.exports = { createBackend }
