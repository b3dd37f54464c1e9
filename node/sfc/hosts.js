// Puts the stand-ins for vue/compiler-sfc into the bundler plugins that compile .vue files.
'use strict'

const path = require('node:path')
const { standIns, tellOfFallback, tellOfOption } = require('./choice.js')

/**
 * @typedef {{ stripAttributes?: string[] }} HostOptions
 * @typedef {Record<string, any>} Compiler The exports of vue/compiler-sfc.
 */

const OFFICIAL_COMPILER = /[\\/]compiler-sfc[\\/]dist[\\/]compiler-sfc\.cjs\.js$/
const LOADER_17_COMPILER = /vue-loader[^\\/]*[\\/]dist[\\/]compiler\.js$/
const LOADER_15_COMPILER = /vue-loader[^\\/]*[\\/]lib[\\/]compiler\.js$/

/** @param {RegExp} pattern */
const loadedFiles = pattern => Object.keys(require.cache).filter(file => pattern.test(file))

/**
 * @param {Compiler} official
 * @param {{ createStandIn: (find: () => import('./reference.js').Reference) => Compiler }} version
 */
function standInFor(official, { createStandIn }) {
  const reference = { version: official.version, load: () => official }
  const { parse, compileTemplate, compileScript } = createStandIn(() => reference)
  return { ...official, parse, compileTemplate, compileScript }
}

/** @param {Compiler} compiler */
function isOfficial(compiler) {
  const calls = ['parse', 'compileTemplate', 'compileScript']
  return loadedFiles(OFFICIAL_COMPILER).some(file =>
    calls.every(name => require(file)[name] === compiler[name]),
  )
}

/**
 * For Vite and Rollup. Call it after @vitejs/plugin-vue has found its compiler.
 * @param {readonly any[]} plugins
 * @param {HostOptions} options
 */
function attachToPlugins(plugins, { stripAttributes }) {
  for (const { name, api } of plugins) {
    if (name === 'vite:vue2' && stripAttributes) {
      throw new TypeError(
        "vuec: for Vue 2, put `stripAttributes` in vue()'s `template.compilerOptions`",
      )
    }
    if (name !== 'vite:vue' || !api?.options?.compiler) continue
    let { compiler, template } = api.options
    if (isOfficial(compiler)) compiler = standInFor(compiler, require('./vue3-stand-in.js'))
    if (!standIns.has(compiler.parse)) tellOfOption('compiler')
    if (stripAttributes) {
      template = { ...template, compilerOptions: { ...template?.compilerOptions, stripAttributes } }
    }
    api.options = { ...api.options, compiler, template }
  }
}

/**
 * vue-loader 17 takes the compiler's functions as it loads, which a configuration file has done
 * before any plugin runs. So the modules that took them are loaded again, and what other modules
 * hold of them is brought up to date.
 * @param {string} file
 */
function attachToLoader17(file) {
  const holder = require(file)
  if (standIns.has(holder.compiler.parse)) return
  holder.compiler = standInFor(holder.compiler, require('./vue3-stand-in.js'))
  for (const name of ['descriptorCache.js', 'resolveScript.js', 'templateLoader.js', 'index.js']) {
    const user = path.join(path.dirname(file), name)
    const stale = require.cache[user]
    if (!stale) continue
    delete require.cache[user]
    for (const [key, value] of Object.entries(require(user))) Reflect.set(stale.exports, key, value)
  }
}

/**
 * vue-loader 15 keeps its compiler in one object, which it reads at each use.
 * @param {string} file
 * @param {string} root
 */
function attachToLoader15(file, root) {
  const holder = require(file).resolveCompiler(root)
  if (!holder.is27) tellOfFallback('vuec stands in for Vue 2.7, and this Vue is older')
  else if (!standIns.has(holder.compiler.parse)) {
    holder.compiler = standInFor(holder.compiler, require('./vue2-stand-in.js'))
  }
}

/**
 * @param {any} rule A rule, a use of a loader, or a list of either.
 * @param {string[]} stripAttributes
 * @returns {any} The rule, which is a new one if it was a mere name.
 */
function withLoaderOption(rule, stripAttributes) {
  if (Array.isArray(rule)) return rule.map(item => withLoaderOption(item, stripAttributes))
  if (typeof rule === 'string' && rule.includes('vue-loader')) rule = { loader: rule }
  if (!rule || typeof rule !== 'object') return rule
  if (rule.loader?.includes('vue-loader')) {
    rule.options ??= {}
    rule.options.compilerOptions = { ...rule.options.compilerOptions, stripAttributes }
  }
  for (const key of ['use', 'oneOf', 'rules'])
    rule[key] &&= withLoaderOption(rule[key], stripAttributes)
  return rule
}

/**
 * For webpack and Rspack. The configuration has loaded vue-loader, for its own plugin.
 * @param {any} compiler
 * @param {HostOptions} options
 */
function attachToLoaders(compiler, { stripAttributes }) {
  for (const file of loadedFiles(LOADER_17_COMPILER)) attachToLoader17(file)
  for (const file of loadedFiles(LOADER_15_COMPILER)) attachToLoader15(file, compiler.context)
  if (stripAttributes) withLoaderOption(compiler.options.module, stripAttributes)
}

module.exports = { attachToLoaders, attachToPlugins }
