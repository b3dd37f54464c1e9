// When a prop's type comes from another .vue file, the reference's `compileScript` parses that
// whole file to get at its scripts. It has no option for that, but it looks in its cache first.
'use strict'

/** @typedef {{ parse: (source: string) => unknown, parseCache: { get: Function } }} Official */

const PROBE = '<!-- vuec -->'

/**
 * @template Result
 * @param {Official['parseCache']} cache
 * @param {(key: string) => unknown} answer Undefined leaves the key to the cache.
 * @param {() => Result} run
 */
function withAnswers(cache, answer, run) {
  const { get } = cache
  cache.get = (/** @type {string} */ key) => answer(key) ?? get.call(cache, key)
  try {
    return run()
  } finally {
    cache.get = get
  }
}

/**
 * What stands before and after the source in a key, which differs between Vue's releases.
 * @param {Official} official
 */
function learnKeyForm({ parse, parseCache }) {
  let probeKey = ''
  const noteKey = (/** @type {string} */ key) => (probeKey = key) && { descriptor: {} }
  withAnswers(parseCache, noteKey, () => parse(PROBE))
  return probeKey.split(PROBE)
}

/**
 * Gives a function that runs `compileScript` with those files split by `scriptsOf`.
 * @param {Official} official
 * @param {(source: string) => { script: unknown, scriptSetup: unknown }} scriptsOf
 * @returns {<Result>(run: () => Result) => Result}
 */
function serveTypeSources(official, scriptsOf) {
  const [before, after] = learnKeyForm(official)
  /** @param {string} key */
  function answer(key) {
    if (!key.startsWith(before) || !key.endsWith(after)) return undefined
    return { descriptor: scriptsOf(key.slice(before.length, key.length - after.length)) }
  }
  return run => withAnswers(official.parseCache, answer, run)
}

module.exports = { serveTypeSources }
