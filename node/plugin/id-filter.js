// Which of a bundler's modules the plugin looks at.
'use strict'

const path = require('node:path')

/** @typedef {string | RegExp | (string | RegExp)[]} Patterns Strings are globs. */

const SOURCE_ID = /\.([cm]?[jt]s|[jt]sx|vue)(\?.*)?$/
const TEXT_ID = /[?&](raw|url)(&|$)/

/** @param {string} file */
const withSlashes = file => file.replaceAll('\\', '/')

/** @param {string} glob A relative one starts at the working folder. */
function expressionOf(glob) {
  const folder = withSlashes(process.cwd()).replace(/[^\w/]/g, '\\$&')
  const isRooted = glob.startsWith('**') || path.isAbsolute(glob)
  const whole = isRooted ? withSlashes(glob) : path.posix.join(folder, withSlashes(glob))
  return require('picomatch').makeRe(whole, { dot: true })
}

/**
 * @param {Patterns} [unwanted] By the user.
 * @param {RegExp[]} [ignored] By the host.
 */
function createIdFilter(unwanted = [], ignored = []) {
  const exclude = [TEXT_ID, ...ignored, ...[unwanted].flat()].map(pattern =>
    typeof pattern === 'string' ? expressionOf(pattern) : pattern,
  )
  /** @param {string} id */
  const admits = id =>
    SOURCE_ID.test(id) && exclude.every(pattern => withSlashes(id).search(pattern) < 0)
  return { include: SOURCE_ID, exclude, admits }
}

module.exports = { createIdFilter }
