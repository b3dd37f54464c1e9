// Stands in for @vue/compiler-ssr.
'use strict'

const { compileAsReference } = require('./core/vue3.js')

/**
 * @typedef {import('./core/vue3.js').CompilerOptions} CompilerOptions
 * @typedef {import('./core/vue3.js').CompilerError} CompilerError
 * @typedef {import('./core/vue3.js').CodegenResult} CodegenResult
 */

/**
 * Compiles a template to an `ssrRender` function.
 * @param {string} template
 * @param {CompilerOptions} [options]
 * @returns {CodegenResult}
 */
function compile(template, options = {}) {
  return compileAsReference(template, options, true)
}

module.exports = { compile }
