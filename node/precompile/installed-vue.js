// Which Vue an application has installed.
'use strict'

const fs = require('node:fs')
const path = require('node:path')

/**
 * The target for the Vue in the nearest node_modules.
 * @param {string} folder An absolute path.
 * @returns {'vue2' | 'vue3' | undefined}
 */
function installedTarget(folder) {
  const manifest = path.join(folder, 'node_modules/vue/package.json')
  if (fs.existsSync(manifest)) {
    return JSON.parse(fs.readFileSync(manifest, 'utf8')).version.startsWith('2.') ? 'vue2' : 'vue3'
  }
  const parent = path.dirname(folder)
  return parent === folder ? undefined : installedTarget(parent)
}

module.exports = { installedTarget }
