// Stands in for Vue 3's vue/compiler-sfc.
'use strict'

const { lazy } = require('./lazy.js')
const { findReference, forwarder } = require('./reference.js')
const { createStandIn } = require('./vue3-stand-in.js')

const { parse, compileTemplate, compileScript, parseCache, reference } = createStandIn(() =>
  findReference(3),
)

const version = reference().version ?? '3.5.49'
const MagicString = lazy(
  () => reference().load().MagicString,
  function MagicString() {},
)
const errorMessages = lazy(() => reference().load().errorMessages)

const forward = forwarder(reference)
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
