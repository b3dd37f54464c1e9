// Which Vue an application has installed.
'use strict'

const fs = require('node:fs')
const path = require('node:path')

/** @typedef {'vue2' | 'vue3' | undefined} Target */

/**
 * The target for the Vue in the nearest node_modules.
 * @param {string} folder An absolute path.
 * @param {Map<string, Target>} [known] By folder, for a caller that asks about many.
 * @returns {Target}
 */
function installedTarget(folder, known = new Map()) {
  if (known.has(folder)) return known.get(folder)
  const manifest = `${folder}/node_modules/vue/package.json`
  const parent = path.dirname(folder)
  /** @type {Target} */
  let target
  if (fs.existsSync(manifest)) {
    const { version } = JSON.parse(fs.readFileSync(manifest, 'utf8'))
    target = version.startsWith('2.') ? 'vue2' : 'vue3'
  } else if (parent !== folder) {
    target = installedTarget(parent, known)
  }
  known.set(folder, target)
  return target
}

module.exports = { installedTarget }
