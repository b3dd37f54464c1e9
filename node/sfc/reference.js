// Finds the application's own vue/compiler-sfc, and puts off loading it until it is needed.
'use strict'

const { once } = require('./lazy.js')

/**
 * @typedef {object} Reference
 * @property {string | undefined} version Undefined where none is installed.
 * @property {() => any} load
 */

/** Each entry, with the package that has its version. */
const ENTRIES = [
  ['vue/compiler-sfc', 'vue/package.json'],
  ['@vue/compiler-sfc', '@vue/compiler-sfc/package.json'],
]

/**
 * @param {string} name
 * @param {string} folder
 */
function resolveFrom(name, folder) {
  try {
    return require.resolve(name, { paths: [folder] })
  } catch {
    return undefined
  }
}

/**
 * Looks from the working folder, and then from where vuec is installed.
 * @param {2 | 3} major
 * @returns {Reference}
 */
function findReference(major) {
  for (const folder of [process.cwd(), __dirname]) {
    for (const [entry, manifest] of ENTRIES) {
      const manifestPath = resolveFrom(manifest, folder)
      const version = manifestPath && require(manifestPath).version
      const path = version?.startsWith(`${major}.`) && resolveFrom(entry, folder)
      if (path) return { version, load: once(() => require(path)) }
    }
  }
  const wanted = major === 2 ? 'vue@2.7' : 'vue@3'
  const message = `vuec needs vue/compiler-sfc for this call: install ${wanted} in ${process.cwd()}`
  return {
    version: undefined,
    load() {
      throw Object.assign(new Error(message), { code: 'ERR_VUEC_NO_VUE' })
    },
  }
}

/**
 * Makes functions that pass their calls to the reference's function of some name.
 * @param {() => Reference} reference
 * @returns {(name: string) => (...values: any[]) => any}
 */
function forwarder(reference) {
  return name =>
    function forward(...values) {
      return Reflect.apply(reference().load()[name], undefined, values)
    }
}

module.exports = { findReference, forwarder }
