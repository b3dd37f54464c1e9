// Loads the compiler: the addon where it runs, and WebAssembly everywhere else.
'use strict'

const path = require('node:path')

/**
 * Settings and responses are strings in the wire format of node/wire/.
 * @typedef {object} Backend
 * @property {(settings: string, source: string, ask?: Ask) => string} serve
 * @property {(strings: string[], threads: number) => Promise<string[]>} serveBatch
 *   `strings` holds the settings and then the source of each request.
 * @property {() => string} listOptions
 *
 * @typedef {(question: number, tag: string) => boolean} Ask
 */

const buildFolder = path.resolve(process.env.VUEC_BUILD || path.join(__dirname, '../../build'))

/** @returns {Backend} */
function loadAddon() {
  const addon = { exports: {} }
  process.dlopen(addon, path.join(buildFolder, 'vuec.node'))
  return /** @type {Backend} */ (addon.exports)
}

function loadWasm() {
  const bytes = require('node:fs').readFileSync(path.join(buildFolder, 'vuec.wasm'))
  return require('./wasm-backend.js').createBackend(new WebAssembly.Module(bytes))
}

/** @returns {{ name: 'addon' | 'wasm', backend: Backend }} */
function load() {
  const wanted = process.env.VUEC_BACKEND
  if (wanted === 'addon') return { name: wanted, backend: loadAddon() }
  if (wanted === 'wasm') return { name: wanted, backend: loadWasm() }
  if (wanted) throw new Error(`vuec: VUEC_BACKEND must be "addon" or "wasm", not "${wanted}"`)
  try {
    return { name: 'addon', backend: loadAddon() }
  } catch (addonError) {
    try {
      return { name: 'wasm', backend: loadWasm() }
    } catch (wasmError) {
      const reasons = `${addonError}\n${wasmError}`
      throw new Error(`vuec: neither the addon nor the WebAssembly build loads:\n${reasons}`, {
        cause: wasmError,
      })
    }
  }
}

const { name, backend } = load()

exports.backend = backend
exports.backendName = name
exports.buildFolder = buildFolder
