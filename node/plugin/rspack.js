// The plugin for Rspack.
'use strict'

const { webpackHost } = require('./hosts/webpack.js')
const { createPlugin } = require('./index.js')

/** @type {(options?: import('./index.js').PluginOptions) => any} */
module.exports = createPlugin(webpackHost).rspack
