// The text of the files that scripts import.
'use strict'

const fs = require('node:fs')
const { createRequire } = require('node:module')
const path = require('node:path')
const { readText } = require('./pages.js')

const ENDINGS = ['', '.js', '.ts', '/index.js', '/index.ts']

/**
 * The file behind a specifier such as `./card.html?raw` or `raw-loader!./card.html`, if it exists.
 * @param {string} specifier
 * @param {string} importer
 */
function findImport(specifier, importer) {
  const [request] = specifier.slice(specifier.lastIndexOf('!') + 1).split('?')
  const folders = request.startsWith('.')
    ? [path.dirname(importer)]
    : (createRequire(path.resolve(importer)).resolve.paths(request) ?? [])
  return folders
    .flatMap(folder => ENDINGS.map(ending => path.resolve(folder, request + ending)))
    .find(file => fs.statSync(file, { throwIfNoEntry: false })?.isFile())
}

/**
 * @param {string} specifier
 * @param {string} importer
 */
function readImport(specifier, importer) {
  const file = findImport(specifier, importer)
  return file && readText(file)
}

module.exports = { findImport, readImport }
