// Sorts the diagnostics of one module into what is said at once and what waits for the verdict.
'use strict'

const path = require('node:path')
const { describe } = require('../core/response.js')

/**
 * @typedef {import('./verdict.js').ModuleRecord} ModuleRecord
 * @typedef {import('../precompile/job.js').Result} Result
 *
 * @typedef {object} Outcome
 * @property {ModuleRecord} record
 * @property {string} [code] Absent if the module stays as it is.
 * @property {Result['map']} [map]
 * @property {string[]} warnings About templates that were compiled all the same.
 * @property {string[]} errors
 */

const CERTAINLY_LEFT = /^(dynamic-\w+|markup-not-found|unusable-template|compiler-call)$/
const PERHAPS_LEFT = /^(unsure-component|script-syntax|expression-depth-limit)$/

/**
 * @param {Result} result
 * @param {string} source
 * @param {string} file As messages name it.
 * @param {ModuleRecord['target']} target
 * @returns {Outcome | undefined}
 */
function outcomeOf(result, source, file, target) {
  const diagnostics = [...result.errors, ...result.warnings]
  if (!result.templatesCompiled && !diagnostics.length) return undefined

  const isDependency = file.split(path.sep).includes('node_modules')
  /** @type {Required<ModuleRecord>['left']} */
  const left = []
  /** @type {Outcome} */
  const outcome = {
    record: { file, target, isDependency, compiled: result.templatesCompiled, left },
    warnings: [],
    errors: [],
  }
  for (const diagnostic of diagnostics) {
    const { code, start, severity } = diagnostic
    const message = `${file}:${start.line}:${start.column}: ${describe(diagnostic)} [${code}]`
    // Another plugin may know a syntax that vuec does not, such as Flow.
    if (code === 'script-syntax' && !/\btemplate["']?\s*:/.test(source)) continue
    if (CERTAINLY_LEFT.test(code)) left.push({ message, isCertain: true })
    else if (PERHAPS_LEFT.test(code)) left.push({ message, isCertain: false })
    else if (code === 'application-option') outcome.record.lateOption = message
    else if (severity === 'error') outcome.errors.push(message)
    else if (!isDependency) outcome.warnings.push(message)
  }
  return result.map ? { ...outcome, code: result.code, map: result.map } : outcome
}

/**
 * @param {Outcome} outcome
 * @param {string} reason Why its code cannot be used.
 * @returns {Outcome}
 */
function leftAsItIs({ record, errors }, reason) {
  const message = `${record.file}: ${reason}; move its \`template\` options to a script`
  const left = [{ message, isCertain: true }]
  return { record: { ...record, compiled: 0, left }, warnings: [], errors }
}

module.exports = { outcomeOf, leftAsItIs }
