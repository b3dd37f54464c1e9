// Compiles a template with the options of Vue 3's `compileTemplate`.
'use strict'

const { call } = require('../core/call.js')
const { generateCodeFrame } = require('../core/code-frame.js')
const { sourceMapOf } = require('../core/response.js')
const { assetTagSettings, flag, writerOf } = require('../core/settings.js')
const { compilerError, compilerSettings, report, tagTestsOf } = require('../core/vue3.js')

/**
 * @typedef {import('../core/vue3.js').CompilerError} CompilerError
 * @typedef {import('./vue3-parse.js').Origin} Origin
 * @typedef {Record<string, any>} Options
 */

const ASSET_URLS = flag('transformAssetUrls')
const INCLUDE_ABSOLUTE = flag('includeAbsolute')
const writeAssetBase = writerOf('assetBase')
const writeRange = writerOf('range')

/** @param {any} assets The option `transformAssetUrls`. */
function assetSettings(assets) {
  if (assets === false) return ''
  if (!assets || typeof assets !== 'object') return ASSET_URLS
  const options = Object.values(assets).some(Array.isArray) ? { tags: assets } : assets
  let settings = ASSET_URLS + writeAssetBase(options.base || undefined)
  if (options.includeAbsolute) settings += INCLUDE_ABSOLUTE
  // An empty list would mean the default tags, so an empty table gets a tag that cannot occur.
  return options.tags ? settings + assetTagSettings({ '': [], ...options.tags }) : settings
}

/**
 * The name must be the one that the reference's `compileStyle` writes into the style sheet.
 * @param {string} id
 * @param {string} expression
 * @param {boolean} isProduction
 */
function cssVariableName(id, expression, isProduction) {
  if (isProduction) return require('hash-sum')(id + expression).replace(/^\d/, 'v$&')
  const escape = (/** @type {string} */ sign) => (sign === '"' ? '\\\\\\"' : `\\\\${sign}`)
  return `${id}-${expression.replace(/(?![\w-])[ -~]/g, escape)}`
}

/**
 * @param {string[]} expressions
 * @param {string} id
 * @param {boolean} isProduction
 */
function cssVariablesObject(expressions, id, isProduction) {
  const entries = expressions.map(
    expression => `  ":--${cssVariableName(id, expression, isProduction)}": (${expression})`,
  )
  return `{\n${entries.join(',\n')}\n}`
}

/**
 * @param {string} source
 * @param {Options} options Those of `compile`.
 * @param {Options} outer Those of `compileTemplate`.
 * @param {Origin} [origin] Where in `source` the template is, if it is not all of it.
 */
function compileNatively(source, options, { ssr = false, transformAssetUrls }, origin) {
  let settings = compilerSettings(options, ssr) + assetSettings(transformAssetUrls)
  if (origin) settings += writeRange(origin.range)
  const response = call(settings, source, tagTestsOf(options, ssr))
  if (origin) response.diagnostics &&= response.diagnostics.filter(origin.isNew)
  return response
}

/**
 * @param {import('../core/response.js').Response} response
 * @param {string} source
 * @param {Options} options
 */
function mapOf(response, source, { sourceMap, filename = 'template.vue.html' }) {
  return sourceMap ? sourceMapOf(response, filename, source) : undefined
}

/**
 * @param {Options} outer
 * @param {Origin} [origin]
 * @returns {Options}
 */
function compileOptionsOf(outer, origin) {
  const { isProd = false, ssrCssVars, id } = outer
  const hasVariables = outer.ssr && ssrCssVars?.length
  const shortId = outer.scoped || hasVariables ? (id || '').replace(/^data-v-/, '') : ''
  const options = {
    mode: 'module',
    prefixIdentifiers: true,
    hoistStatic: true,
    cacheHandlers: true,
    ssrCssVars: hasVariables ? cssVariablesObject(ssrCssVars, shortId, isProd) : '',
    scopeId: outer.scoped ? `data-v-${shortId}` : undefined,
    slotted: outer.slotted,
    sourceMap: true,
    hmr: false,
    filename: undefined,
  }
  Object.assign(options, origin?.parserOptions, outer.compilerOptions)
  options.hmr = !isProd
  options.filename = outer.filename
  return options
}

/**
 * `compileTemplate` for HTML that no other source map leads to.
 * @param {Options} outer
 * @param {Origin} [origin]
 */
function compileAlone(outer, origin) {
  const source = origin ? origin.source : outer.source
  const options = compileOptionsOf(outer, origin)
  const response = compileNatively(source, options, outer, origin)

  /** @type {{ errors: CompilerError[], tips: string[] }} */
  const { errors, tips } = { errors: [], tips: [] }
  for (const diagnostic of response.diagnostics ?? []) {
    const error = compilerError(diagnostic, source)
    if (diagnostic.severity === 'error') {
      errors.push(error)
      options.onError?.(error)
    } else {
      const frame = generateCodeFrame(source, diagnostic.start.offset, diagnostic.end.offset)
      tips.push(`${error.message}\n${frame}`)
      options.onWarn?.(error)
    }
  }
  const { code, preamble, corrections } = response
  const map = mapOf(response, source, options)
  const result = { code, preamble, source: outer.source, errors, tips, map }
  return corrections ? { ...result, corrections } : result
}

/**
 * @vitejs/plugin-vue adds this transform only to put its own `onWarn` on the context.
 * @param {Function} transform
 */
const isWarningCollector = transform => transform.name === 'collectWarnings'

/**
 * @param {string} source
 * @param {Options} options
 */
function withCollectedWarnings(source, options) {
  const context = { root: { source }, onWarn: options.onWarn }
  options.nodeTransforms?.find(isWarningCollector)?.(context.root, context)
  return { onError: options.onError, onWarn: context.onWarn }
}

/**
 * Options that make the reference's `compileTemplate` call vuec to parse and compile. That leaves
 * it the preprocessors and the merging of maps, and it is the only way into `compileScript`.
 * @param {Options} outer
 * @param {Origin} [origin]
 * @param {(corrections: string[]) => void} [onCorrections]
 */
function withNativeCompiler(outer, origin, onCorrections) {
  /**
   * @param {string} source
   * @param {Options} given
   */
  function compile(source, given) {
    const options = { ...origin?.parserOptions, ...given }
    const response = compileNatively(source, options, outer, origin)
    if (response.diagnostics) report(response, source, withCollectedWarnings(source, options))
    if (response.corrections) onCorrections?.(response.corrections)
    // `compileScript` asks the tree one thing: whether the code imports `unref` itself.
    const ast = { helpers: { has: () => response.usesUnref } }
    const map = mapOf(response, source, options)
    return { code: response.code, preamble: response.preamble, ast, map }
  }
  const options = { ...outer, compiler: { compile }, transformAssetUrls: false, ast: undefined }
  return origin ? { ...options, source: origin.source, inMap: undefined } : options
}

module.exports = { compileAlone, isWarningCollector, withNativeCompiler }
