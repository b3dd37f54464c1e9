// Splits a .vue file into the descriptor that Vue 2's `parseComponent` and `parse` give.
'use strict'

const { describe } = require('../core/response.js')
const { flag, settingsOf, writerOf } = require('../core/settings.js')
const {
  attributesOf,
  blockMapOf,
  namesNeeded,
  needsNewImport,
  paddingSetting,
  split,
  withOverlookedImports,
} = require('./split.js')

/**
 * @typedef {object} ParseOptions
 * @property {boolean | 'line' | 'space'} [pad]
 * @property {boolean} [deindent]
 * @property {boolean} [outputSourceRange]
 *
 * @typedef {Record<string, any>} Descriptor
 * @typedef {{ filename: string, source: string, sourceRoot: string }} File
 */

const VUE2 = settingsOf({ target: 'vue2' })
const DEVELOPMENT = flag('dev')
const SOURCE_MAP = flag('sourceMap')
const writeDedenting = writerOf('deindent')

/** @type {WeakMap<object, { content: string, usage: import('./split.js').Usage }>} By template. */
const usages = new WeakMap()

/**
 * @param {ParseOptions} options
 * @param {boolean} sourceMap
 */
function parseSettings({ pad, deindent }, sourceMap) {
  let settings = VUE2 + paddingSetting(pad)
  if (typeof deindent === 'boolean') settings += writeDedenting(deindent ? 'always' : 'never')
  if (process.env.NODE_ENV !== 'production') settings += DEVELOPMENT
  return sourceMap ? settings + SOURCE_MAP : settings
}

/**
 * @param {import('./split.js').SplitBlock} described
 * @param {File} file
 */
function blockOf(described, file) {
  const { type, start, end, mappings } = described
  const attrs = attributesOf(described)
  const content = described.content ?? file.source.slice(start.offset, end.offset)
  /** @type {Record<string, any>} */
  const block = {
    type,
    content,
    start: start.offset,
    end: described.selfClosing ? 0 : end.offset,
    attrs,
  }
  if (typeof attrs.src === 'string') block.src = attrs.src
  if (type === 'template' || type === 'script' || type === 'style') {
    if (attrs.lang) block.lang = described.attrs.lang
    if (attrs.scoped) block.scoped = true
    if (attrs.module) block.module = attrs.module
  }
  if (type === 'script' && attrs.setup) block.setup = attrs.setup
  if (mappings) block.map = blockMapOf(mappings, file)
  else if (mappings === '') block.map = { ...blockMapOf('', file), sources: [], sourcesContent: [] }
  return block
}

/**
 * @param {File} file
 * @param {ParseOptions} options
 * @param {string} settings
 */
function splitFile(file, { outputSourceRange }, settings) {
  const { file: found, diagnostics } = split(file.source, settings)
  // Vue 2's loaders ignore a descriptor's errors, and would build an empty component.
  if (!found) throw new RangeError(`vuec: ${file.filename}: ${diagnostics.map(describe).at(-1)}`)
  const toBlock = (/** @type {import('./split.js').SplitBlock} */ block) => blockOf(block, file)
  /** @type {Descriptor} */
  const descriptor = {
    source: file.source,
    filename: file.filename,
    template: found.template && toBlock(found.template),
    script: found.script && toBlock(found.script),
    scriptSetup: found.scriptSetup && toBlock(found.scriptSetup),
    styles: found.styles.map(toBlock),
    customBlocks: found.customBlocks.map(toBlock),
    cssVars: [],
    errors: diagnostics.map(diagnostic => {
      const msg = describe(diagnostic)
      const range = { msg, start: diagnostic.start.offset, end: diagnostic.end.offset }
      return outputSourceRange ? range : msg
    }),
    shouldForceReload: null,
  }
  const { template, scriptSetup } = descriptor
  if (template && scriptSetup) {
    usages.set(template, { content: template.content, usage: found })
  }
  return { descriptor, found }
}

/**
 * Splits a .vue file into its blocks.
 * @param {string} source
 * @param {ParseOptions} [options]
 */
function parseComponent(source, options = {}) {
  const file = { source, filename: 'anonymous.vue', sourceRoot: '' }
  return splitFile(file, options, parseSettings(options, false)).descriptor
}

/**
 * @param {File} file
 * @param {ParseOptions} options
 * @param {string} settings What `parseSettings` gives for the options.
 */
function parseNatively(file, options, settings) {
  const { descriptor, found } = splitFile(file, options, settings)
  descriptor.cssVars = found.cssVars
  descriptor.shouldForceReload = (/** @type {any} */ imports) => needsNewImport(imports, found)
  return descriptor
}

/**
 * Runs the reference's `compileScript` on a template that holds only the names that it uses.
 * @param {Descriptor} descriptor
 * @param {(descriptor: Descriptor) => Record<string, any>} compileScript
 */
function compileWithNames(descriptor, compileScript) {
  const { template } = descriptor
  const known = usages.get(template)
  if (!known || known.content !== template.content) return compileScript(descriptor)
  const content = `<i ref="${namesNeeded(known.usage)}"/>`
  const script = compileScript({ ...descriptor, template: { ...template, content } })
  return template.lang || template.src ? script : withOverlookedImports(script, known.usage)
}

module.exports = { compileWithNames, parseComponent, parseNatively, parseSettings }
