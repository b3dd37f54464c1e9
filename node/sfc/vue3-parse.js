// Splits a .vue file into the descriptor that Vue 3's `parse` gives.
'use strict'

const { flag, settingsOf } = require('../core/settings.js')
const { compilerError, isDevelopment } = require('../core/vue3.js')
const { NOTE, lazy } = require('./lazy.js')
const {
  attributesOf,
  blockMapOf,
  namesNeeded,
  needsNewImport,
  paddingSetting,
  split,
} = require('./split.js')

/**
 * What is known of a template in place of its tree.
 * @typedef {object} Origin
 * @property {string} source The whole file.
 * @property {string} range
 * @property {Record<string, unknown> | undefined} parserOptions Those that shape the tree.
 * @property {import('./split.js').SplitFile} file
 * @property {(diagnostic: import('../core/response.js').Diagnostic) => boolean} isNew
 *   False for a fault that `parse` has reported.
 * @property {() => unknown} parseTree Has the reference make the tree.
 * @property {unknown} [tree] Set once other code has looked at the tree, and may have changed it.
 *
 * @typedef {Record<string, any>} Options
 */

const VUE3 = settingsOf({ target: 'vue3', dev: isDevelopment })
const SOURCE_MAP = flag('sourceMap')
const KEEP_EMPTY = flag('keepEmpty')
const PARSE_JSX = flag('parseJsx')
const PARSER_OPTIONS = [
  ...['whitespace', 'comments', 'delimiters', 'ns', 'isCustomElement', 'isNativeTag'],
  ...['customElements', 'stripAttributes'],
]

/**
 * @param {any} ast That of a template block.
 * @returns {Origin | undefined} Undefined unless vuec made it.
 */
const originOfTree = ast => ast?.[NOTE]

/** @returns {import('./split.js').SplitFile} */
const emptyFile = () => ({
  ...{ template: null, script: null, scriptSetup: null, styles: [], customBlocks: [] },
  ...{ cssVars: [], usedNames: [], overlookedNames: [], modeledNames: [] },
})

/** @param {Options} options */
function parseSettings({ sourceMap = true, pad, ignoreEmpty = true, templateParseOptions }) {
  const settings =
    VUE3 + (sourceMap ? SOURCE_MAP : '') + (ignoreEmpty ? '' : KEEP_EMPTY) + paddingSetting(pad)
  if (!templateParseOptions) return settings
  const { comments, delimiters, expressionPlugins, stripAttributes } = templateParseOptions
  return (
    settings +
    (expressionPlugins?.flat().includes('jsx') ? PARSE_JSX : '') +
    settingsOf({
      comments: comments == null ? undefined : comments ? 'keep' : 'drop',
      delimiters,
      stripAttributes,
    })
  )
}

/** @param {Options | undefined} given */
function parserOptionsOf(given) {
  const names = given ? PARSER_OPTIONS.filter(name => given[name] != null) : []
  return names.length ? Object.fromEntries(names.map(name => [name, given?.[name]])) : undefined
}

/**
 * @param {import('./split.js').SplitBlock} described
 * @param {{ filename: string, source: string, sourceRoot: string }} file
 */
function blockOf(described, file) {
  const { type, start, end, mappings } = described
  const text = file.source.slice(start.offset, end.offset)
  const attrs = attributesOf(described)
  /** @type {Options} */
  const block = {
    type,
    content: described.content ?? text,
    loc: { start, end, source: text },
    attrs,
  }
  if (attrs.lang) block.lang = described.attrs.lang ?? undefined
  if (attrs.src) block.src = described.attrs.src ?? undefined
  if (type === 'style' && attrs.scoped) block.scoped = true
  if (type === 'style' && attrs.module) block.module = attrs.module
  if (type === 'script' && attrs.setup) block.setup = attrs.setup
  if (mappings !== undefined) block.map = blockMapOf(mappings, file)
  return block
}

/**
 * @param {string} source
 * @param {Options} options
 * @param {string} settings What `parseSettings` gives for the options.
 * @param {() => unknown} parseTree
 */
function parseNatively(source, options, settings, parseTree) {
  const { filename = 'anonymous.vue', sourceRoot = '' } = options
  const { file = emptyFile(), diagnostics } = split(source, settings)
  const { template, script, scriptSetup } = file
  const toBlock = (/** @type {import('./split.js').SplitBlock} */ block) =>
    blockOf(block, { filename, source, sourceRoot })

  /** @type {Options} */
  const descriptor = {
    filename,
    source,
    template: template && toBlock(template),
    script: script && toBlock(script),
    scriptSetup: scriptSetup && toBlock(scriptSetup),
    styles: file.styles.map(toBlock),
    customBlocks: file.customBlocks.map(toBlock),
    cssVars: file.cssVars,
    slotted: file.slotted ?? false,
    shouldForceReload: (/** @type {any} */ imports) =>
      /^tsx?$/.test(descriptor.scriptSetup?.lang) && needsNewImport(imports, file),
  }
  if (template && !descriptor.template.attrs.src) {
    /** @type {Origin} */
    const origin = {
      source,
      range: template.range,
      parserOptions: parserOptionsOf(options.templateParseOptions),
      file,
      isNew: ({ code, start }) =>
        !diagnostics.some(known => known.code === code && known.start.offset === start.offset),
      parseTree,
    }
    descriptor.template.ast = lazy(() => (origin.tree = parseTree()), { [NOTE]: origin })
  }
  return { descriptor, errors: diagnostics.map(diagnostic => compilerError(diagnostic, source)) }
}

/** @param {string} source */
function scriptsOf(source) {
  const { descriptor } = parseNatively(source, {}, VUE3, () => undefined)
  return { script: descriptor.script, scriptSetup: descriptor.scriptSetup }
}

/**
 * A tree in which the reference's `compileScript` finds the same names as in the real one.
 * @param {Origin} origin
 */
function treeOfNames({ file }) {
  const [ELEMENT, EXPRESSION, INTERPOLATION, DIRECTIVE] = [1, 4, 5, 7]
  const expression = (/** @type {string} */ content) => ({ type: EXPRESSION, content, ast: null })
  const props = file.modeledNames.map(name => ({
    type: DIRECTIVE,
    name: 'model',
    exp: expression(name),
  }))
  const children = namesNeeded(file).map(name => ({
    type: INTERPOLATION,
    content: expression(name),
  }))
  return { children: [{ type: ELEMENT, tag: 'div', props, children }] }
}

module.exports = { originOfTree, parseNatively, parseSettings, scriptsOf, treeOfNames }
