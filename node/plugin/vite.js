// The plugin for Vite.
'use strict'

const { viteHost } = require('./hosts/vite.js')
const { createPlugin } = require('./index.js')

/** @type {(options?: import('./index.js').PluginOptions) => any} */
module.exports = createPlugin(viteHost)
