// `precompile`, as the package exports it.
'use strict'

const path = require('node:path')
const { readImport } = require('./imports.js')
const { installedTarget } = require('./installed-vue.js')
const { runJob } = require('./job.js')
const { Page } = require('./pages.js')

/**
 * @typedef {object} PrecompileOptions
 * @property {string} [filename] Gives the language: a script, an .html page or a .vue file.
 * @property {'vue2' | 'vue3'} [target] By default the Vue in the nearest node_modules, else Vue 2.
 * @property {'esm' | 'cjs' | 'script'} [format] What the script is, if its text does not tell.
 * @property {boolean} [dev] Generate the development flavour.
 * @property {boolean} [sourceMap]
 * @property {boolean} [strict] Report templates that are left as errors.
 * @property {string[]} [pages] The HTML files that hold the script's x-templates and roots.
 * @property {import('./job.js').CompilerOptions} [compilerOptions]
 * @property {string} [runtimeModuleName] Where Vue 3's helpers come from, in place of "vue".
 * @property {string} [runtimeGlobalName] The global that holds them, in place of "Vue".
 *
 * @typedef {import('./job.js').Result} PrecompileResult
 */

/**
 * Replaces the `template` options in a script with render functions. Faults in the source are
 * returned, not thrown.
 * @param {string} source
 * @param {PrecompileOptions} [options]
 * @returns {PrecompileResult}
 */
function precompile(source, options = {}) {
  const { filename = 'script.js', pages = [], compilerOptions = {}, ...others } = options
  const target = options.target ?? installedTarget(path.dirname(path.resolve(filename)))
  return runJob(source, {
    filename,
    options: { ...others, target },
    compilerOptions,
    pages: () => pages.map(file => new Page(file)),
    readImport: specifier => readImport(specifier, filename),
  })
}

module.exports = { precompile }
