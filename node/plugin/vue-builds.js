// The files in Vue's package, and what stands in for those that hold the compiler.
//
// The plugin replaces such a file's code rather than redirecting imports, which works however the
// application's aliases and the bundler's resolver lead there.
'use strict'

const path = require('node:path')

/** @typedef {{ target: 'vue2' | 'vue3', hasCompiler: boolean, standIn?: string }} VueBuild */

/** @param {string} file */
const forward = file => `export * from '${file}'\n`
/** @param {string} file */
const forwardWithDefault = file => `${forward(file)}export { default } from '${file}'\n`
/** @param {string} file */
const forwardCommonJs = file => `module.exports = require('${file}')\n`

const STAND_INS = new Map([
  ['vue.esm.js', forwardWithDefault('./vue.runtime.esm.js')],
  ['vue.common.js', forwardCommonJs('./vue.runtime.common.js')],
  ['vue.common.dev.js', forwardCommonJs('./vue.runtime.common.dev.js')],
  ['vue.common.prod.js', forwardCommonJs('./vue.runtime.common.prod.js')],
  ['vue.js', forwardCommonJs('./vue.runtime.js')],
  ['vue.min.js', forwardCommonJs('./vue.runtime.min.js')],
  ['vue.esm-bundler.js', forward('./vue.runtime.esm-bundler.js')],
  ['vue.esm-browser.js', forward('./vue.runtime.esm-browser.js')],
  ['vue.esm-browser.prod.js', forward('./vue.runtime.esm-browser.prod.js')],
  ['vue.cjs.js', forwardCommonJs('@vue/runtime-dom')],
  ['vue.cjs.prod.js', forwardCommonJs('@vue/runtime-dom')],
])

/**
 * @param {string} file
 * @returns {VueBuild | undefined}
 */
function vueBuildAt(file) {
  if (!/[\\/]dist[\\/]vue\.[\w.-]*js$/.test(file)) return undefined
  const manifest = path.join(file, '../../package.json')
  if (!require('node:fs').existsSync(manifest)) return undefined
  const { name, version } = require(manifest)
  if (name !== 'vue') return undefined
  const basename = path.basename(file)
  return {
    target: version.startsWith('2.') ? 'vue2' : 'vue3',
    hasCompiler: !basename.startsWith('vue.runtime.'),
    standIn: STAND_INS.get(basename),
  }
}

module.exports = { vueBuildAt }
