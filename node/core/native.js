// vuec's own options and results, which do not imitate a reference compiler's.
'use strict'

const { call, jobSettings } = require('./call.js')
const { sourceMapOf } = require('./response.js')
const { bindingSettings, writerOf } = require('./settings.js')

/**
 * @typedef {import('./options.js').Options} Options
 *
 * @typedef {object} Result
 * @property {string} code Use it only if `errors` is empty.
 * @property {string} preamble Vue 3 with `inline`: the imports and constants.
 * @property {string[]} staticRenderFns Vue 2 with the format "function".
 * @property {ReturnType<typeof sourceMapOf> | undefined} map
 * @property {import('./response.js').Diagnostic[]} errors
 * @property {import('./response.js').Diagnostic[]} warnings
 * @property {string[]} [corrections] Why the code differs from the official compiler's.
 */

const INPUTS = new Map(
  /** @type {const} */ (['template', 'component', 'script']).map(job => [job, jobSettings(job)]),
)

/**
 * The start of a request's settings.
 * @param {Options['input']} input
 * @param {unknown} filename
 */
function inputSettings(input, filename) {
  const isComponent = typeof filename === 'string' && filename.endsWith('.vue')
  const settings = INPUTS.get(input ?? (isComponent ? 'component' : 'template'))
  if (settings) return settings
  throw new TypeError(`vuec: the option \`input\` must be one of ${[...INPUTS.keys()].join(', ')}`)
}

/**
 * @param {Record<string, any>} options
 * @param {string[]} otherKeys Those that the caller reads itself.
 */
function optionSettings(options, otherKeys) {
  let settings = options.bindings ? bindingSettings(options.bindings) : ''
  for (const name in options) {
    if (name === 'input' || name === 'bindings' || otherKeys.includes(name)) continue
    settings += writerOf(name)(options[name])
  }
  return settings
}

/**
 * @param {import('./response.js').Response} response
 * @param {string} source
 * @param {string | undefined} filename
 * @param {boolean | undefined} withMap
 */
function resultOf(response, source, filename, withMap) {
  const { code, preamble, staticRenderFns = [], diagnostics = [], corrections } = response
  /** @type {Result} */
  const result = {
    code,
    preamble,
    staticRenderFns,
    map: withMap ? sourceMapOf(response, filename ?? 'template.html', source) : undefined,
    errors: diagnostics.filter(diagnostic => diagnostic.severity === 'error'),
    warnings: diagnostics.filter(diagnostic => diagnostic.severity === 'warning'),
  }
  if (corrections) result.corrections = corrections
  return result
}

/** @type {string[]} */
const NO_OTHER_KEYS = []

/**
 * Compiles a template, a .vue file or a script. Faults in the source are returned, not thrown.
 * @param {string} source
 * @param {Options} [options]
 * @returns {Result}
 */
function compile(source, options = {}) {
  const { input, filename, sourceMap } = options
  const settings = inputSettings(input, filename) + optionSettings(options, NO_OTHER_KEYS)
  return resultOf(call(settings, source), source, filename, sourceMap)
}

module.exports = { compile, inputSettings, optionSettings, resultOf }
