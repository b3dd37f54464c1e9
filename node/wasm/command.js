// Runs the command line's WASI build.
'use strict'

const fs = require('node:fs')
const path = require('node:path')

const isWindows = process.platform === 'win32'

/**
 * WASI has one tree, so on Windows `C:\a\b` becomes `/C:/a/b`.
 * @param {string} name
 */
const fromWindows = name => name.replaceAll('\\', '/').replace(/^[a-z]:\//i, '/$&')

/** @param {string[]} words */
function windowsView(words) {
  const folder = process.cwd()
  const drives = [folder, ...words].flatMap(word => word.match(/^[a-z]:(?=[\\/])/i) ?? [])
  return {
    args: words.map(word => (word.startsWith('-') ? word : fromWindows(word))),
    folder: fromWindows(folder),
    preopens: Object.fromEntries(drives.map(drive => [`/${drive}`, `${drive}\\`])),
  }
}

/**
 * Node 20 can crash when WebAssembly calls its WASI functions directly and one starts a collection.
 * @param {Record<string, any>} functions
 */
function indirect(functions) {
  const entries = Object.entries(functions).map(([name, call]) => [
    name,
    (/** @type {unknown[]} */ ...values) => call(...values),
  ])
  return Object.fromEntries(entries)
}

/**
 * @param {string} buildFolder
 * @param {string[]} words
 * @returns {number} The exit status.
 */
function run(buildFolder, words) {
  // Loading Node's WASI prints a warning that is meant for developers.
  process.removeAllListeners('warning')
  const { WASI } = require('node:wasi')
  const { args, folder, preopens } = isWindows
    ? windowsView(words)
    : { args: words, folder: process.cwd(), preopens: { '/': '/' } }
  const wasi = new WASI({
    version: 'preview1',
    args: ['vuec', ...args],
    env: { ...process.env, PWD: folder },
    preopens,
  })
  const module = new WebAssembly.Module(fs.readFileSync(path.join(buildFolder, 'vuec-cli.wasm')))
  const imports = { host: { guard }, wasi_snapshot_preview1: indirect(wasi.wasiImport) }
  const instance = new WebAssembly.Instance(module, imports)
  return wasi.start(instance)

  /**
   * See guard.c.
   * @param {number} call
   */
  function guard(call) {
    const { attempt, recover } = /** @type {Record<string, Function>} */ (instance.exports)
    try {
      return attempt(call)
    } catch (error) {
      const result = recover(call, error instanceof RangeError)
      if (result) return result
      throw error
    }
  }
}

module.exports = { run }
