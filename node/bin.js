#!/usr/bin/env node
// `npx vuec`: runs the command line's native build where the addon loads, and else its WASI build.
'use strict'

const path = require('node:path')
const { backendName, buildFolder } = require('./core/backend.js')

const words = process.argv.slice(2)

function runWasm() {
  process.exitCode = require('./wasm/command.js').run(buildFolder, words)
}

function runNative() {
  const { spawn } = require('node:child_process')
  const child = spawn(path.join(buildFolder, 'vuec'), words, { stdio: 'inherit' })
  const signals = /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP'])
  for (const signal of signals) {
    // A terminal sends its interrupt to the child too, and a second one would cut its writes short.
    process.on(signal, () => (signal === 'SIGINT' && process.stderr.isTTY) || child.kill(signal))
  }
  // A file system may load libraries and yet not run programs, or lose their mode.
  child.on('error', () => {
    for (const signal of signals) process.removeAllListeners(signal)
    runWasm()
  })
  child.on('exit', (status, signal) => {
    if (!signal) process.exit(status)
    process.removeAllListeners(signal)
    process.kill(process.pid, signal)
  })
}

if (backendName === 'addon') runNative()
else runWasm()
