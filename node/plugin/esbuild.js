// The plugin for esbuild.
'use strict'

const { createUnplugin } = require('unplugin')
const { esbuildHost } = require('./hosts/esbuild.js')
const { createPlugin } = require('./index.js')

/** @type {(options?: import('./index.js').PluginOptions) => any} */
module.exports = createUnplugin(createPlugin(esbuildHost)).esbuild
