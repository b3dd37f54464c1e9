// The plugin for webpack.
'use strict'

const { createUnplugin } = require('unplugin')
const { webpackHost } = require('./hosts/webpack.js')
const { createPlugin } = require('./index.js')

/** @type {(options?: import('./index.js').PluginOptions) => any} */
module.exports = createUnplugin(createPlugin(webpackHost)).webpack
