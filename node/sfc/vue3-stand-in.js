// The calls of Vue 3's vue/compiler-sfc that read templates, and the choice of who serves each.
'use strict'

const { findUnsupported } = require('../core/vue3.js')
const { createChoice, standIns } = require('./choice.js')
const { once } = require('./lazy.js')
const { withVue3Hooks } = require('./patterns.js')
const { ParseCache, withOverlookedImports } = require('./split.js')
const {
  originOfTree,
  parseNatively,
  parseSettings,
  scriptsOf,
  treeOfNames,
} = require('./vue3-parse.js')
const { compileAlone, isWarningCollector, withNativeCompiler } = require('./vue3-template.js')
const { serveTypeSources } = require('./vue3-type-sources.js')

/** @typedef {Record<string, any>} Options */

/** docs/bundlers.md says why older ones are left out. */
const VERSIONS = { major: 3, minor: 5, oldestPatch: 18 }

/** Their shorthands make these directives hard to find in the text. */
const SHORTHAND_DIRECTIVES = ['bind', 'on', 'slot']

/**
 * The options without the hooks that have no effect on this template.
 * @param {Options} options
 * @param {string} source
 */
function withoutIdleHooks(options, source) {
  const { nodeTransforms, directiveTransforms } = options
  if (!nodeTransforms && !directiveTransforms) return options
  const isUsed = (/** @type {[string, unknown]} */ [name]) =>
    SHORTHAND_DIRECTIVES.includes(name) || source.includes(`v-${name}`)
  return {
    ...options,
    nodeTransforms: nodeTransforms?.filter(
      (/** @type {Function} */ hook) => !isWarningCollector(hook),
    ),
    directiveTransforms: Object.fromEntries(
      Object.entries(directiveTransforms ?? {}).filter(isUsed),
    ),
  }
}

/**
 * The option of `compileTemplate` that rules out native code, if there is one.
 * @param {Options} options
 */
function findObstacle({ ast, compiler, compilerOptions, preprocessLang, source, ssr = false }) {
  if (compiler) return 'compiler'
  const origin = originOfTree(ast)
  if (ast && !preprocessLang && (!origin || origin.tree)) return 'ast'
  return compilerOptions && findUnsupported(withoutIdleHooks(compilerOptions, source), ssr)
}

/** @param {Options} options Those of `parse`. */
function findParserObstacle({ compiler, templateParseOptions }) {
  if (compiler) return 'compiler'
  const {
    nodeTransforms: _nodes,
    directiveTransforms: _directives,
    ...rest
  } = templateParseOptions ?? {}
  return findUnsupported(rest, false)
}

/** @param {Options} options Those of `compileTemplate`. */
function forReference(options) {
  const origin = originOfTree(options.ast)
  const ast = origin ? origin.tree ?? origin.parseTree() : options.ast
  return { ...options, ast, compilerOptions: withVue3Hooks(options.compilerOptions) }
}

/** @param {Options} options Those of `compileTemplate`. */
const originOf = ({ ast, preprocessLang }) => (preprocessLang ? undefined : originOfTree(ast))

/**
 * Adds vuec's corrections to what a call of the reference gives.
 * @param {(onCorrections: (corrections: string[]) => void) => Options} run
 */
function withCorrections(run) {
  let corrections
  const result = run(named => (corrections = named))
  return corrections ? { ...result, corrections } : result
}

/** @param {() => import('./reference.js').Reference} findReference */
function createStandIn(findReference) {
  const { reference, official, isNative } = createChoice(findReference, VERSIONS)
  /** @type {ParseCache<Options>} */
  const parseCache = new ParseCache()
  const withTypeSources = once(() => serveTypeSources(official(), scriptsOf))

  /**
   * @param {string} source
   * @param {Options} [options]
   * @returns {Options}
   */
  function parse(source, options = {}) {
    const { filename = '', sourceRoot, templateParseOptions: given } = options
    const byReference = () =>
      official().parse(source, { ...options, templateParseOptions: withVue3Hooks(given) })
    if (!isNative(findParserObstacle(options))) return byReference()
    const settings = parseSettings(options)
    const hooks = [given?.isCustomElement, given?.isNativeTag]
    const shape = given && JSON.stringify([given.whitespace, given.ns, given.customElements])
    return parseCache.resultFor(filename, [source, settings, sourceRoot, shape, ...hooks], () =>
      parseNatively(source, options, settings, () => byReference().descriptor.template.ast),
    )
  }

  /**
   * @param {Options} options
   * @returns {Options}
   */
  function compileTemplate(options) {
    if (!isNative(findObstacle(options))) return official().compileTemplate(forReference(options))
    const origin = originOf(options)
    if (origin || !(options.preprocessLang || options.inMap)) return compileAlone(options, origin)
    const { ast: _stub, ...result } = withCorrections(note =>
      official().compileTemplate(withNativeCompiler(options, undefined, note)),
    )
    return result
  }

  /**
   * @param {Options} descriptor
   * @param {Options} options
   * @returns {Options}
   */
  function compileScriptWithTemplate(descriptor, options) {
    const { template, scriptSetup } = descriptor
    if (!scriptSetup || !template?.ast) return official().compileScript(descriptor, options)

    const origin = originOfTree(template.ast)
    const ast = origin ? origin.tree ?? treeOfNames(origin) : template.ast
    const named = { ...descriptor, template: { ...template, ast } }
    if (!options.inlineTemplate) {
      const script = official().compileScript(named, options)
      // The reference leaves out unused imports only in TypeScript, beside a template in HTML.
      const dropsImports = /^[cm]?tsx?$/.test(scriptSetup.lang) && !template.lang
      const isByNames = origin && !origin.tree
      return dropsImports && isByNames ? withOverlookedImports(script, origin.file) : script
    }

    const given = { source: template.content, ast: template.ast, ...options.templateOptions }
    const native = isNative(findObstacle(given))
    return withCorrections(note => {
      const templateOptions = native
        ? withNativeCompiler(given, originOf(given), note)
        : forReference(given)
      return official().compileScript(named, { ...options, templateOptions })
    })
  }

  /** @type {typeof compileScriptWithTemplate} */
  function compileScript(descriptor, options) {
    const run = () => compileScriptWithTemplate(descriptor, options)
    return isNative(undefined) ? withTypeSources()(run) : run()
  }

  standIns.add(parse)
  return { parse, compileTemplate, compileScript, parseCache, reference }
}

module.exports = { createStandIn }
