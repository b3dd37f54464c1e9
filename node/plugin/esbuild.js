// The plugin for esbuild.
'use strict'

const { esbuildHost } = require('./hosts/esbuild.js')
const { createPlugin } = require('./index.js')

/** @type {(options?: import('./index.js').PluginOptions) => any} */
module.exports = createPlugin(esbuildHost).esbuild
