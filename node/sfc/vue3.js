// Stands in for Vue 3's vue/compiler-sfc.
'use strict'

const { findReference, lazy } = require('./reference.js')
const { createStandIn } = require('./vue3-stand-in.js')

const { parse, compileTemplate, compileScript, parseCache, reference } = createStandIn(() =>
  findReference(3),
)

/**
 * A function of the application's vue/compiler-sfc, which is loaded at the first call.
 * @param {string} name
 * @returns {(...values: any[]) => any}
 */
const forward =
  name =>
  (...values) =>
    reference().load()[name](...values)

const version = reference().version ?? '3.5.49'
const MagicString = lazy(() => reference().load().MagicString, function MagicString() {})
const errorMessages = lazy(() => reference().load().errorMessages)

const babelParse = forward('babelParse')
const compileStyle = forward('compileStyle')
const compileStyleAsync = forward('compileStyleAsync')
const extractIdentifiers = forward('extractIdentifiers')
const extractRuntimeEmits = forward('extractRuntimeEmits')
const extractRuntimeProps = forward('extractRuntimeProps')
const generateCodeFrame = forward('generateCodeFrame')
const inferRuntimeType = forward('inferRuntimeType')
const invalidateTypeCache = forward('invalidateTypeCache')
const isInDestructureAssignment = forward('isInDestructureAssignment')
const isStaticProperty = forward('isStaticProperty')
const registerTS = forward('registerTS')
const resolveTypeElements = forward('resolveTypeElements')
const rewriteDefault = forward('rewriteDefault')
const rewriteDefaultAST = forward('rewriteDefaultAST')
const shouldTransformRef = forward('shouldTransformRef')
const walk = forward('walk')
const walkIdentifiers = forward('walkIdentifiers')

module.exports = {
  MagicString,
  babelParse,
  compileScript,
  compileStyle,
  compileStyleAsync,
  compileTemplate,
  errorMessages,
  extractIdentifiers,
  extractRuntimeEmits,
  extractRuntimeProps,
  generateCodeFrame,
  inferRuntimeType,
  invalidateTypeCache,
  isInDestructureAssignment,
  isStaticProperty,
  parse,
  parseCache,
  registerTS,
  resolveTypeElements,
  rewriteDefault,
  rewriteDefaultAST,
  shouldTransformRef,
  version,
  walk,
  walkIdentifiers,
}
