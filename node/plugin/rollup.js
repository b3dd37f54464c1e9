// The plugin for Rollup.
'use strict'

const { rollupHost } = require('./hosts/rollup.js')
const { createPlugin } = require('./index.js')

/** @type {(options?: import('./index.js').PluginOptions) => any} */
module.exports = createPlugin(rollupHost)
