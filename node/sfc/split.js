// What the `parse` functions of both versions share.
'use strict'

const { call, jobSettings } = require('../core/call.js')
const { writerOf } = require('../core/settings.js')

/**
 * codegen/component/descriptor.h describes these.
 * @typedef {object} SplitBlock
 * @property {string} type
 * @property {Record<string, string | null>} attrs
 * @property {import('../core/response.js').Position} start
 * @property {import('../core/response.js').Position} end
 * @property {string} range
 * @property {boolean} [selfClosing]
 * @property {string} [content]
 * @property {string} [mappings]
 *
 * @typedef {object} SplitFile
 * @property {SplitBlock | null} template
 * @property {SplitBlock | null} script
 * @property {SplitBlock | null} scriptSetup
 * @property {SplitBlock[]} styles
 * @property {SplitBlock[]} customBlocks
 * @property {string[]} cssVars
 * @property {boolean} [slotted]
 * @property {string[]} usedNames
 * @property {string[]} overlookedNames
 * @property {string[]} modeledNames
 */

const SPLIT = jobSettings('split')
const MOST_CACHED_FILES = 500
const writePadding = writerOf('pad')

/**
 * @param {string} source
 * @param {string} settings
 * @returns {{ file?: SplitFile, diagnostics: import('../core/response.js').Diagnostic[] }}
 *   There is no `file` for one that is past a limit.
 */
function split(source, settings) {
  const { details, diagnostics = [] } = call(SPLIT + settings, source)
  return { file: details ? JSON.parse(details) : undefined, diagnostics }
}

/** @param {unknown} pad */
const paddingSetting = pad => (pad ? writePadding(pad === 'space' ? 'space' : 'line') : '')

/**
 * @param {SplitBlock} block
 * @returns {Record<string, string | true>}
 */
function attributesOf({ attrs }) {
  /** @type {Record<string, any>} */
  const attributes = { ...attrs }
  for (const name in attributes) attributes[name] ||= true
  return attributes
}

/**
 * The latest result for each file. Loaders parse a file again for each of its blocks, and know the
 * script that they have compiled by the identity of the descriptor.
 * @template Result
 * @extends {Map<string, { inputs: unknown[], result: Result }>}
 */
class ParseCache extends Map {
  /**
   * @param {string} filename
   * @param {unknown[]} inputs All else that the result depends on.
   * @param {() => Result} parse
   */
  resultFor(filename, inputs, parse) {
    let entry = this.get(filename)
    if (!entry?.inputs.every((input, index) => input === inputs[index])) {
      entry = { inputs, result: parse() }
    }
    this.delete(filename)
    this.set(filename, entry)
    if (this.size > MOST_CACHED_FILES) this.delete(/** @type {string} */ (this.keys().next().value))
    return entry.result
  }
}

/**
 * @param {string} mappings
 * @param {{ filename: string, source: string, sourceRoot: string }} file
 */
function blockMapOf(mappings, { filename, source, sourceRoot }) {
  return {
    version: 3,
    sources: [filename],
    names: [],
    mappings,
    file: filename.replaceAll('\\', '/'),
    sourceRoot: sourceRoot.replaceAll('\\', '/'),
    sourcesContent: [source],
  }
}

/** @typedef {Pick<SplitFile, 'usedNames' | 'overlookedNames'>} Usage */

/** @param {Usage} usage */
const namesNeeded = ({ usedNames, overlookedNames }) => usedNames.concat(overlookedNames)

/**
 * Whether <script setup> has to run again because the template now uses another of its imports.
 * @param {Record<string, { isUsedInTemplate: boolean }> | undefined} imports As last compiled.
 * @param {Usage} usage
 */
function needsNewImport(imports, usage) {
  return namesNeeded(usage).some(name => imports?.[name]?.isUsedInTemplate === false)
}

/**
 * Names the correction if the script exposes an import that the reference would have left out.
 * @param {Record<string, any>} script What `compileScript` gave.
 * @param {Usage} usage
 */
function withOverlookedImports(script, { usedNames, overlookedNames }) {
  const departs = overlookedNames.some(
    name => script.imports?.[name]?.isType === false && !usedNames.includes(name),
  )
  return departs ? { ...script, corrections: ['scope'] } : script
}

module.exports = {
  ParseCache,
  attributesOf,
  blockMapOf,
  namesNeeded,
  needsNewImport,
  paddingSetting,
  split,
  withOverlookedImports,
}
