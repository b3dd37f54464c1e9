// Stands in for Vue 2.7's vue/compiler-sfc.
'use strict'

const { compileTemplate } = require('./vue2-template.js')

module.exports = { compileTemplate }
