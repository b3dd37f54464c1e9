// Stands in for vue-template-compiler.
'use strict'

const { call, requireText, unsupportedOption } = require('./core/call.js')
const { generateCodeFrame } = require('./core/code-frame.js')
const { compilerSettings, findUnsupported, messagesOf } = require('./core/vue2.js')

/**
 * @typedef {import('./core/vue2.js').CompilerOptions} CompilerOptions
 * @typedef {import('./core/vue2.js').Message} Message
 *
 * @typedef {object} CompiledResult
 * @property {string} render
 * @property {string[]} staticRenderFns
 * @property {Message[]} errors
 * @property {Message[]} tips
 * @property {string[]} [corrections] Why the code differs from the official compiler's.
 *
 * @typedef {{ render: Function, staticRenderFns: Function[] }} CompiledFunctions
 * @typedef {CompilerOptions & { warn?: (message: string, vm?: unknown) => void }} FunctionOptions
 */

/**
 * @param {string} template
 * @param {CompilerOptions} options
 * @param {boolean} ssr
 */
function compileFor(template, options, ssr) {
  requireText(template)
  const unsupported = findUnsupported(options, template)
  if (unsupported) throw unsupportedOption(unsupported, 'vuec/vue2/sfc')
  const response = call(compilerSettings(options, ssr, options.bindings), template)
  /** @type {CompiledResult} */
  const result = {
    render: response.code,
    staticRenderFns: response.staticRenderFns ?? [],
    errors: messagesOf(response, 'error', options.outputSourceRange),
    tips: messagesOf(response, 'warning', options.outputSourceRange),
  }
  if (response.corrections) result.corrections = response.corrections
  return result
}

/** @param {string} message */
const warnOnConsole = message => console.error(`[Vue warn]: ${message}`)

/**
 * @param {string} template
 * @param {FunctionOptions} options
 * @param {boolean} ssr
 * @param {unknown} vm
 * @returns {CompiledFunctions}
 */
function compileToFunctionsFor(template, options, ssr, vm) {
  const compiled = compileFor(template, { ...options, outputSourceRange: true }, ssr)
  const [errors, tips] = /** @type {import('./core/vue2.js').RangedMessage[][]} */ ([
    compiled.errors,
    compiled.tips,
  ])
  const warn = options.warn ?? warnOnConsole
  for (const { msg, start, end } of errors) {
    warn(`the template has an error: ${msg}\n\n${generateCodeFrame(template, start, end)}`, vm)
  }
  if (process.env.NODE_ENV !== 'production') {
    for (const { msg } of tips) console.warn(`[Vue tip]: ${msg}`)
  }

  /** @param {string} body */
  function toFunction(body) {
    try {
      return new Function(body)
    } catch (error) {
      // The faults that broke the code have been reported above.
      if (errors.length && error instanceof SyntaxError) return () => {}
      throw error
    }
  }
  return {
    render: toFunction(compiled.render),
    staticRenderFns: compiled.staticRenderFns.map(toFunction),
  }
}

/**
 * Compiles a template to the bodies of its render functions.
 * @param {string} template
 * @param {CompilerOptions} [options]
 */
function compile(template, options) {
  return compileFor(template, options ?? {}, false)
}

/**
 * Like `compile`, with the static parts joined into strings for server rendering.
 * @param {string} template
 * @param {CompilerOptions} [options]
 */
function ssrCompile(template, options) {
  return compileFor(template, options ?? {}, true)
}

/**
 * Like `compile`, but gives functions and reports errors through `warn` or the console.
 * @param {string} template
 * @param {FunctionOptions} [options]
 * @param {unknown} [vm] Passed on to `warn`.
 */
function compileToFunctions(template, options, vm) {
  return compileToFunctionsFor(template, options ?? {}, false, vm)
}

/**
 * Like `ssrCompile`, but gives functions and reports errors through `warn` or the console.
 * @param {string} template
 * @param {FunctionOptions} [options]
 * @param {unknown} [vm] Passed on to `warn`.
 */
function ssrCompileToFunctions(template, options, vm) {
  return compileToFunctionsFor(template, options ?? {}, true, vm)
}

/**
 * Splits a .vue file into its blocks.
 * @param {string} source
 * @param {import('./sfc/vue2-parse.js').ParseOptions} [options]
 */
function parseComponent(source, options) {
  return require('./sfc/vue2-parse.js').parseComponent(source, options)
}

module.exports = {
  compile,
  ssrCompile,
  compileToFunctions,
  ssrCompileToFunctions,
  parseComponent,
  generateCodeFrame,
}
