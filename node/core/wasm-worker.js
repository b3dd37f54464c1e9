// Serves one share of a batch for wasm-backend.js.
'use strict'

const { parentPort, workerData } = require('node:worker_threads')
const { createBackend } = require('./wasm-backend.js')

createBackend(workerData.module)
  .serveBatch(workerData.strings, 1)
  .then(responses => parentPort?.postMessage(responses))
