// vuec's own calls. The other entries stand in for Vue's compilers.
'use strict'

const { backendName } = require('./core/backend.js')
const { compileBatch } = require('./core/batch.js')
const { compile } = require('./core/native.js')
const { precompile } = require('./precompile/index.js')

/**
 * @typedef {import('./core/options.js').Options} Options
 * @typedef {import('./core/native.js').Result} Result
 * @typedef {import('./core/response.js').Diagnostic} Diagnostic
 * @typedef {import('./core/batch.js').BatchItem} BatchItem
 * @typedef {import('./core/batch.js').BatchOptions} BatchOptions
 * @typedef {import('./precompile/index.js').PrecompileOptions} PrecompileOptions
 * @typedef {import('./precompile/index.js').PrecompileResult} PrecompileResult
 */

/** Which build does the work. */
const backend = backendName

module.exports = { backend, compile, compileBatch, precompile }
