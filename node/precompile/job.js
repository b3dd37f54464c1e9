// Runs the compiler on a script or a page, and fetches the markup that it asks for.
'use strict'

const { call, jobSettings } = require('../core/call.js')
const { resultOf } = require('../core/native.js')
const { settingsOf } = require('../core/settings.js')
const { Page, pagesFor, readFromPages } = require('./pages.js')

/**
 * What an application sets in `app.config.compilerOptions`, or in Vue 2's `Vue.options`.
 * @typedef {object} CompilerOptions
 * @property {'preserve' | 'condense'} [whitespace]
 * @property {boolean} [comments]
 * @property {[string, string]} [delimiters]
 * @property {(tag: string) => unknown} [isCustomElement]
 *
 * @typedef {object} Result
 * @property {string} code Use it only if `errors` is empty.
 * @property {import('../core/native.js').Result['map']} map Absent if the code is the source.
 * @property {number} templatesCompiled
 * @property {number} templatesLeft Each has a diagnostic that says why.
 * @property {import('../core/response.js').Diagnostic[]} errors
 * @property {import('../core/response.js').Diagnostic[]} warnings
 *
 * @typedef {object} Job
 * @property {string} filename
 * @property {Record<string, unknown>} options Named as in support/options/.
 * @property {CompilerOptions} compilerOptions
 * @property {() => Page[]} pages Only called for a script that has to do with templates.
 * @property {(specifier: string) => string | undefined} readImport
 */

/** @param {CompilerOptions} compilerOptions */
function compilerSettings({ whitespace, comments, delimiters, isCustomElement, ...others }) {
  const [unknown] = Object.keys(others)
  if (unknown) throw new TypeError(`vuec: there is no option \`compilerOptions.${unknown}\``)
  if (isCustomElement != null && typeof isCustomElement !== 'function') {
    throw new TypeError('vuec: the option `compilerOptions.isCustomElement` must be a function')
  }
  const commentChoice = comments == null ? undefined : comments ? 'keep' : 'drop'
  return settingsOf({ whitespace, delimiters, comments: commentChoice })
}

/**
 * @param {string} details
 * @param {Job} job
 * @param {Page[]} pages
 */
function answersTo(details, job, pages) {
  /** @type {string[]} */
  const wanted = details ? JSON.parse(details).wanted : []
  return wanted.flatMap(request => {
    const [kind] = request.split(' ', 1)
    const name = request.slice(kind.length + 1)
    const answer = kind === 'file' ? job.readImport(name) : readFromPages(pages, kind, name)
    return answer === undefined ? [] : [`${request}\n${answer}`]
  })
}

/**
 * @param {string} source
 * @param {Job} job
 * @returns {Result}
 */
function runJob(source, job) {
  const { filename, options, compilerOptions } = job
  const isPage = /\.html?$/i.test(filename)
  const settings =
    jobSettings(isPage || filename.endsWith('.vue') ? 'page' : 'script') +
    settingsOf({ ...options, filename }) +
    compilerSettings(compilerOptions)
  const tests = { isCustomElement: compilerOptions.isCustomElement }

  let response = call(settings, source, tests)
  // Besides markup, the pages tell whether a script of no stated format is loaded as a module.
  if (response.details || (response.templatesCompiled && !options.format)) {
    const pages = isPage ? [new Page(filename, source)] : pagesFor(job.pages(), filename)
    const markup = answersTo(response.details, job, pages)
    const more = settingsOf({ markup, pageText: isPage ? [] : pages.map(page => page.text) })
    if (more) response = call(settings + more, source, tests)
  }
  const { mappings, templatesCompiled, templatesLeft } = response
  const { code, map, errors, warnings } = resultOf(response, source, filename, Boolean(mappings))
  return { code, map, templatesCompiled, templatesLeft, errors, warnings }
}

module.exports = { runJob }
