// Stands in for Vue 2.7's vue/compiler-sfc.
'use strict'

const { generateCodeFrame } = require('../core/code-frame.js')
const { findReference, forwarder } = require('./reference.js')
const { parseComponent } = require('./vue2-parse.js')
const { createStandIn } = require('./vue2-stand-in.js')

const { parse, compileTemplate, compileScript, reference } = createStandIn(() => findReference(2))

const forward = forwarder(reference)
const compileStyle = forward('compileStyle')
const compileStyleAsync = forward('compileStyleAsync')
const rewriteDefault = forward('rewriteDefault')

module.exports = {
  compileScript,
  compileStyle,
  compileStyleAsync,
  compileTemplate,
  generateCodeFrame,
  parse,
  parseComponent,
  rewriteDefault,
}
