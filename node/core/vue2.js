// Translates between vuec and the options and results of Vue 2's compiler.
'use strict'

const { jobSettings } = require('./call.js')
const { describe } = require('./response.js')
const { bindingSettings, flag, settingsOf, writerOf } = require('./settings.js')

/**
 * @typedef {object} CompilerOptions
 * @property {'preserve' | 'condense'} [whitespace]
 * @property {boolean} [preserveWhitespace]
 * @property {boolean} [comments]
 * @property {[string, string]} [delimiters]
 * @property {boolean} [optimize]
 * @property {string | null} [scopeId]
 * @property {boolean} [shouldDecodeNewlines]
 * @property {boolean} [shouldDecodeNewlinesForHref]
 * @property {import('./settings.js').Bindings} [bindings]
 * @property {boolean} [outputSourceRange] Give errors and tips as objects with offsets.
 * @property {string[]} [stripAttributes] vuec only: patterns of attributes to remove.
 *
 * @typedef {{ msg: string, start: number, end: number }} RangedMessage
 * @typedef {string | RangedMessage} Message
 */

const CLIENT = jobSettings('template') + settingsOf({ target: 'vue2' })
const SERVER = CLIENT + flag('ssr')
const KEEP_COMMENTS = settingsOf({ comments: 'keep' })
const DROP_BLANK_TEXT = flag('dropBlankText')
const SKIP_OPTIMIZE = flag('skipOptimize')
const DECODE_NEWLINES = flag('shouldDecodeNewlines')
const DECODE_NEWLINES_IN_HREF = flag('shouldDecodeNewlinesForHref')

const writeWhitespace = writerOf('whitespace')
const writeDelimiters = writerOf('delimiters')
const writeScopeId = writerOf('scopeId')
const writeStrippedAttributes = writerOf('stripAttributes')

/**
 * The name of an option that vuec cannot honour, if there is one.
 * @param {Record<string, any>} options
 * @param {string} template A directive's compiler matters only where the directive is used.
 */
function findUnsupported(options, template) {
  if (options.modules?.length) return 'modules'
  for (const name in options.directives) {
    if (template.includes(`v-${name}`)) return 'directives'
  }
  if (options.isUnaryTag) return 'isUnaryTag'
  if (options.canBeLeftOpenTag) return 'canBeLeftOpenTag'
  if (options.isReservedTag) return 'isReservedTag'
  if (options.isPreTag) return 'isPreTag'
  if (options.mustUseProp) return 'mustUseProp'
  if (options.getTagNamespace) return 'getTagNamespace'
  if (options.staticKeys !== undefined) return 'staticKeys'
  return options.expectHTML === false ? 'expectHTML' : undefined
}

/**
 * All the settings for compiling a template, given the options of the reference's `compile`.
 * @param {CompilerOptions} options
 * @param {boolean} ssr
 * @param {CompilerOptions['bindings']} bindings
 */
function compilerSettings(options, ssr, bindings) {
  let settings = ssr ? SERVER : CLIENT
  if (options.whitespace) settings += writeWhitespace(options.whitespace)
  if (options.preserveWhitespace === false) settings += DROP_BLANK_TEXT
  if (options.comments) settings += KEEP_COMMENTS
  if (options.delimiters) settings += writeDelimiters(options.delimiters)
  if (options.optimize === false) settings += SKIP_OPTIMIZE
  if (options.scopeId) settings += writeScopeId(options.scopeId)
  if (options.shouldDecodeNewlines) settings += DECODE_NEWLINES
  if (options.shouldDecodeNewlinesForHref) settings += DECODE_NEWLINES_IN_HREF
  if (options.stripAttributes) settings += writeStrippedAttributes(options.stripAttributes)
  if (bindings) settings += bindingSettings(bindings)
  return settings
}

/**
 * The errors or the tips of a response.
 * @param {import('./response.js').Response} response
 * @param {'error' | 'warning'} severity
 * @param {boolean | undefined} withRanges
 * @returns {Message[]}
 */
function messagesOf({ diagnostics }, severity, withRanges) {
  if (!diagnostics) return []
  return diagnostics
    .filter(diagnostic => diagnostic.severity === severity)
    .map(diagnostic => {
      const msg = describe(diagnostic)
      return withRanges ? { msg, start: diagnostic.start.offset, end: diagnostic.end.offset } : msg
    })
}

module.exports = { compilerSettings, findUnsupported, messagesOf }
