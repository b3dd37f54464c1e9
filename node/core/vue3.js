// Translates between vuec and the options, results and errors of Vue 3's compilers.
'use strict'

const { call, jobSettings, unsupportedOption } = require('./call.js')
const { describe, sourceMapOf } = require('./response.js')
const { bindingSettings, flag, settingsOf, writerOf } = require('./settings.js')

/**
 * @typedef {import('./response.js').Position} Position
 * @typedef {import('./response.js').Response} Response
 *
 * @typedef {object} CompilerErrorFields
 * @property {number | string} code Vue's number for the error, or else `id`.
 * @property {string} id vuec's stable code.
 * @property {{ start: Position, end: Position, source: string }} [loc]
 * @typedef {SyntaxError & CompilerErrorFields} CompilerError
 *
 * @typedef {object} CompilerOptions
 * @property {'function' | 'module'} [mode]
 * @property {string} [filename]
 * @property {boolean} [sourceMap]
 * @property {boolean} [prefixIdentifiers]
 * @property {boolean} [hoistStatic]
 * @property {boolean} [cacheHandlers]
 * @property {boolean} [inline]
 * @property {boolean} [isTS]
 * @property {boolean} [hmr]
 * @property {boolean} [inSSR]
 * @property {boolean} [slotted]
 * @property {boolean} [comments]
 * @property {boolean} [optimizeImports]
 * @property {string | null} [scopeId]
 * @property {string} [ssrCssVars]
 * @property {string} [runtimeModuleName]
 * @property {string} [ssrRuntimeModuleName]
 * @property {string} [runtimeGlobalName]
 * @property {'preserve' | 'condense'} [whitespace]
 * @property {'base' | 'html' | 'sfc'} [parseMode]
 * @property {0 | 1 | 2} [ns] HTML, SVG or MathML.
 * @property {[string, string]} [delimiters]
 * @property {import('./settings.js').Bindings} [bindingMetadata]
 * @property {(string | [string, ...unknown[]])[]} [expressionPlugins]
 * @property {(tag: string) => boolean | void} [isCustomElement]
 * @property {(tag: string) => boolean} [isNativeTag]
 * @property {(error: CompilerError) => void} [onError] By default, the first error is thrown.
 * @property {(warning: CompilerError) => void} [onWarn]
 * @property {string[]} [customElements] vuec only: patterns of custom elements, as in `my-*`.
 * @property {string[]} [stripAttributes] vuec only: patterns of attributes to remove.
 *
 * @typedef {object} CodegenResult
 * @property {string} code
 * @property {string} preamble
 * @property {ReturnType<typeof sourceMapOf> | undefined} map
 * @property {string[]} [corrections] Why the code differs from the official compiler's.
 */

// Vue 3 picks its flavour once, when it is loaded.
const isDevelopment = process.env.NODE_ENV !== 'production'

const CLIENT = jobSettings('template') + settingsOf({ target: 'vue3', dev: isDevelopment })
const SERVER = CLIENT + flag('ssr')
const MODULE = settingsOf({ format: 'esm' })
const KEEP_COMMENTS = settingsOf({ comments: 'keep' })
const DROP_COMMENTS = settingsOf({ comments: 'drop' })
const SOURCE_MAP = flag('sourceMap')
const PREFIX_IDENTIFIERS = flag('prefixIdentifiers')
const HOIST_STATIC = flag('hoistStatic')
const CACHE_HANDLERS = flag('cacheHandlers')
const INLINE = flag('inline')
const IS_TS = flag('isTS')
const HMR = flag('hmr')
const IN_SSR = flag('inSSR')
const NOT_SLOTTED = flag('notSlotted')
const OPTIMIZE_IMPORTS = flag('optimizeImports')
const PARSE_TYPESCRIPT = flag('parseTypeScript')
const PARSE_JSX = flag('parseJsx')
const NAMESPACES = ['html', 'svg', 'mathml']

const writeFilename = writerOf('filename')
const writeScopeId = writerOf('scopeId')
const writeCssVariables = writerOf('ssrCssVars')
const writeWhitespace = writerOf('whitespace')

/** Babel plugins that change nothing: vuec always reads their syntax, or it is not expressions'. */
const KNOWN_PLUGINS = new Set([
  ...['typescript', 'jsx', 'asyncGenerators', 'bigInt', 'classPrivateMethods', 'classProperties'],
  ...['classPrivateProperties', 'classStaticBlock', 'decorators', 'decorators-legacy'],
  ...['dynamicImport', 'explicitResourceManagement', 'importAssertions', 'importAttributes'],
  ...['importMeta', 'logicalAssignment', 'nullishCoalescingOperator', 'numericSeparator'],
  ...['objectRestSpread', 'optionalCatchBinding', 'optionalChaining', 'topLevelAwait'],
])

/** Errors in the options, which have no place in the template. */
const OPTION_ERROR_NUMBERS = [50, 51]

/** @param {string | [string, ...unknown[]]} plugin */
const pluginName = plugin => (typeof plugin === 'string' ? plugin : plugin[0])

/** @param {string | [string, ...unknown[]]} plugin */
const isUnknownPlugin = plugin => !KNOWN_PLUGINS.has(pluginName(plugin))

/** @param {Record<string, unknown>} config */
function asksForCompat(config) {
  return Object.entries(config).some(([key, value]) => value && !(key === 'MODE' && value === 3))
}

/**
 * The name of an option that vuec cannot honour, if there is one.
 * @param {Record<string, any>} options
 * @param {boolean} ssr The server compiler sets the parser's options and `ssr` itself.
 */
function findUnsupported(options, ssr) {
  if (options.nodeTransforms?.length) return 'nodeTransforms'
  if (options.directiveTransforms && Object.keys(options.directiveTransforms).length) {
    return 'directiveTransforms'
  }
  if (options.compatConfig && asksForCompat(options.compatConfig)) return 'compatConfig'
  if (options.expressionPlugins?.some(isUnknownPlugin)) return 'expressionPlugins'
  if (ssr) return undefined
  if (options.ssr) return 'ssr'
  if (options.isVoidTag) return 'isVoidTag'
  if (options.isPreTag) return 'isPreTag'
  if (options.isIgnoreNewlineTag) return 'isIgnoreNewlineTag'
  if (options.isBuiltInComponent) return 'isBuiltInComponent'
  return options.getNamespace ? 'getNamespace' : undefined
}

/** @param {CompilerOptions} options */
function flagSettings(options) {
  let settings = options.mode === 'module' ? MODULE : ''
  if (options.sourceMap) settings += SOURCE_MAP
  if (options.prefixIdentifiers) settings += PREFIX_IDENTIFIERS
  if (options.hoistStatic) settings += HOIST_STATIC
  if (options.cacheHandlers) settings += CACHE_HANDLERS
  if (options.inline) settings += INLINE
  if (options.isTS) settings += IS_TS
  if (options.hmr) settings += HMR
  if (options.inSSR) settings += IN_SSR
  if (options.optimizeImports) settings += OPTIMIZE_IMPORTS
  if (options.slotted !== undefined && !options.slotted) settings += NOT_SLOTTED
  if (options.comments != null) settings += options.comments ? KEEP_COMMENTS : DROP_COMMENTS
  for (const plugin of options.expressionPlugins ?? []) {
    if (pluginName(plugin) === 'typescript') settings += PARSE_TYPESCRIPT
    if (pluginName(plugin) === 'jsx') settings += PARSE_JSX
  }
  return settings
}

/**
 * @param {CompilerOptions} options
 * @param {boolean} ssr
 */
function rareSettings(options, ssr) {
  const { delimiters, ns, parseMode, customElements, stripAttributes } = options
  const { runtimeModuleName, ssrRuntimeModuleName, runtimeGlobalName } = options
  const isAnyGiven =
    (delimiters ?? ns ?? parseMode ?? customElements ?? stripAttributes) != null ||
    (runtimeModuleName ?? ssrRuntimeModuleName ?? runtimeGlobalName) != null
  if (!isAnyGiven) return ''
  return settingsOf({
    delimiters,
    ns: ns == null ? ns : (NAMESPACES[ns] ?? ns),
    parseMode: ssr ? undefined : parseMode,
    customElements,
    stripAttributes,
    runtimeModuleName,
    ssrRuntimeModuleName,
    runtimeGlobalName,
  })
}

/**
 * All the settings for compiling a template, given the options of the reference's `compile`.
 * @param {CompilerOptions} options
 * @param {boolean} ssr
 */
function compilerSettings(options, ssr) {
  let settings = (ssr ? SERVER : CLIENT) + flagSettings(options) + rareSettings(options, ssr)
  if (options.filename) settings += writeFilename(options.filename)
  if (options.whitespace) settings += writeWhitespace(options.whitespace)
  if (options.ssrCssVars) settings += writeCssVariables(options.ssrCssVars)
  // Parity: the server compiler drops the scope id only when function mode is asked for by name.
  if (options.scopeId && !(ssr && options.mode === 'function')) {
    settings += writeScopeId(options.scopeId)
  }
  if (options.bindingMetadata) settings += bindingSettings(options.bindingMetadata)
  return settings
}

/**
 * The server compiler sets `isNativeTag` itself.
 * @param {CompilerOptions} options
 * @param {boolean} ssr
 */
const tagTestsOf = (options, ssr) =>
  ssr && options.isNativeTag ? { isCustomElement: options.isCustomElement } : options

/**
 * @param {import('./response.js').Diagnostic} diagnostic
 * @param {string} source
 * @returns {CompilerError}
 */
function compilerError(diagnostic, source) {
  const { code, number, start, end } = diagnostic
  const loc = OPTION_ERROR_NUMBERS.includes(number ?? -1)
    ? undefined
    : { start, end, source: source.slice(start.offset, end.offset) }
  return Object.assign(new SyntaxError(describe(diagnostic)), { code: number ?? code, id: code, loc })
}

/**
 * Hands the diagnostics to `onError` and `onWarn`, with the reference's defaults.
 * @param {Response} response
 * @param {string} source
 * @param {CompilerOptions} options
 */
function report({ diagnostics = [] }, source, { onError, onWarn }) {
  for (const diagnostic of diagnostics) {
    const error = compilerError(diagnostic, source)
    if (diagnostic.severity === 'error') {
      if (!onError) throw error
      onError(error)
    } else if (onWarn) {
      onWarn(error)
    } else if (isDevelopment) {
      console.warn(`[Vue warn] ${error.message}`)
    }
  }
}

/**
 * The reference's `compile`, for the client or the server.
 * @param {string} source
 * @param {CompilerOptions} options
 * @param {boolean} ssr
 */
function compileAsReference(source, options, ssr) {
  const unsupported = findUnsupported(options, ssr)
  if (unsupported) throw unsupportedOption(unsupported, 'vuec/vue3/sfc')
  const response = call(compilerSettings(options, ssr), source, tagTestsOf(options, ssr))
  if (response.diagnostics) report(response, source, options)

  const { code, preamble, corrections } = response
  const map = options.sourceMap
    ? sourceMapOf(response, options.filename ?? 'template.vue.html', source)
    : undefined
  /** @type {CodegenResult} */
  const result = { code, preamble, map }
  if (corrections) result.corrections = corrections
  return result
}

module.exports = {
  compileAsReference,
  compilerError,
  compilerSettings,
  findUnsupported,
  isDevelopment,
  report,
  tagTestsOf,
}
