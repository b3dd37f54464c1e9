// The calls of Vue 2.7's vue/compiler-sfc that read templates, and the choice of who serves each.
'use strict'

const { findUnsupported } = require('../core/vue2.js')
const { withVue2Hooks } = require('./patterns.js')
const { createChoice, standIns } = require('./choice.js')
const { ParseCache } = require('./split.js')
const { compileWithNames, parseNatively, parseSettings } = require('./vue2-parse.js')
const { compileTemplate: compileNatively } = require('./vue2-template.js')

/** @typedef {Record<string, any>} Options */

const VERSIONS = { major: 2, minor: 7, oldestPatch: 0 }

/** @param {Options | undefined} compiler An object like vue-template-compiler. */
const isForeign = compiler => compiler && compiler.compile !== require('../vue2.js').compile

/** @param {Options} options */
function findObstacle({ compiler, compilerOptions, source, transpileOptions }) {
  if (isForeign(compiler)) return 'compiler'
  if (transpileOptions?.plugins?.length) return 'transpileOptions'
  return compilerOptions && findUnsupported(compilerOptions, source)
}

/**
 * The reference runs the preprocessor, and then hands its output to this compiler, which keeps it.
 * @param {Options} official
 * @param {Options} options
 * @returns {{ html: string } | { html?: undefined, failure: Options }}
 */
function preprocess(official, options) {
  /** @type {string | undefined} */
  let html
  /** @param {string} source */
  function compile(source) {
    html = source
    return { errors: ['only preprocessed'] }
  }
  const failure = official.compileTemplate({ ...options, compiler: { compile } })
  return html === undefined ? { failure } : { html }
}

/** @param {() => import('./reference.js').Reference} findReference */
function createStandIn(findReference) {
  const { reference, official, isNative } = createChoice(findReference, VERSIONS)
  /** @type {ParseCache<Options>} */
  const parseCache = new ParseCache()

  /**
   * @param {Options} options
   * @returns {Options}
   */
  function parse(options) {
    if (!isNative(isForeign(options.compiler) && 'compiler')) return official().parse(options)
    const {
      source,
      filename = 'anonymous.vue',
      sourceRoot = '',
      compilerParseOptions = {},
    } = options
    const { needMap = true, sourceMap = needMap } = options
    const settings = parseSettings(compilerParseOptions, sourceMap)
    const inputs = [source, settings, sourceRoot, compilerParseOptions.outputSourceRange]
    return parseCache.resultFor(filename, inputs, () =>
      parseNatively({ source, filename, sourceRoot }, compilerParseOptions, settings),
    )
  }

  /**
   * @param {Options} options
   * @returns {Options}
   */
  function compileTemplate(options) {
    if (!isNative(findObstacle(options))) {
      const compilerOptions = withVue2Hooks(options.compilerOptions)
      return official().compileTemplate({ ...options, compilerOptions })
    }
    if (!options.preprocessLang) return compileNatively(options)
    const result = preprocess(official(), options)
    return result.html === undefined
      ? result.failure
      : compileTemplate({ ...options, source: result.html, preprocessLang: undefined })
  }

  /**
   * @param {Options} descriptor
   * @param {Options} [options]
   * @returns {Options}
   */
  const compileScript = (descriptor, options) =>
    compileWithNames(descriptor, named => official().compileScript(named, options))

  standIns.add(parse)
  return { parse, compileTemplate, compileScript, reference }
}

module.exports = { createStandIn }
