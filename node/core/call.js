// The one way into the compiler.
'use strict'

const { backend } = require('./backend.js')
const { readResponse } = require('./response.js')
const { JOBS, QUESTIONS, flag } = require('./settings.js')

/**
 * @typedef {(tag: string) => unknown} TagTest
 * @typedef {{ isCustomElement?: TagTest | null, isNativeTag?: TagTest | null }} TagTests
 * @typedef {keyof typeof JOBS} Job
 */

const ALLOW_SURROGATES = flag('allowSurrogates')

/**
 * The start of the settings for a job. Make it once, and add each call's own settings to it.
 * @param {Job} job
 */
const jobSettings = job => JOBS[job] + ALLOW_SURROGATES

/** @param {unknown} source */
function requireText(source) {
  if (typeof source !== 'string') {
    throw new TypeError(`vuec: the source must be a string, but its type is ${typeof source}`)
  }
}

/**
 * @param {string} settings
 * @param {string} source
 * @param {TagTests} tests
 */
function serveWithTests(settings, source, { isCustomElement, isNativeTag }) {
  if (isCustomElement) settings += QUESTIONS.isCustomElement
  if (isNativeTag) settings += QUESTIONS.isNativeTag
  const tests = [isCustomElement, isNativeTag]
  return backend.serve(settings, source, (question, tag) => Boolean(tests[question]?.(tag)))
}

/**
 * @param {string} settings Begins with `jobSettings`.
 * @param {string} source
 * @param {TagTests} [tests]
 */
function call(settings, source, tests) {
  requireText(source)
  return readResponse(
    tests && (tests.isCustomElement || tests.isNativeTag)
      ? serveWithTests(settings, source, tests)
      : backend.serve(settings, source),
  )
}

/**
 * The error for an option of a reference compiler that vuec cannot honour.
 * @param {string} name
 * @param {string} entry The entry that hands such templates to the reference.
 */
function unsupportedOption(name, entry) {
  const advice = `remove it, or use ${entry}, which hands such templates to Vue's own compiler`
  const error = new TypeError(`vuec cannot honour the option \`${name}\`: ${advice}`)
  return Object.assign(error, { code: 'ERR_VUEC_UNSUPPORTED_OPTION', option: name })
}

module.exports = { call, jobSettings, requireText, unsupportedOption }
