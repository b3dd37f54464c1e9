// Real builds give the same bundles and maps with vuec as without it.
import assert from 'node:assert/strict'
import { execFile } from 'node:child_process'
import { describe, test } from 'node:test'
import { promisify } from 'node:util'
import { difference } from '../parity/compare.mjs'

const BUILDS = [
  ['vite', 3, ['production', 'development', 'ssr']],
  ['vite', 2, ['production']],
  ['webpack', 3, ['production', 'development']],
  ['webpack', 2, ['production', 'development']],
  ['rspack', 3, ['production']],
  ['rspack', 2, ['production']],
].flatMap(([bundler, vue, flavours]) => flavours.map(flavour => ({ bundler, vue, flavour })))

describe('bundles', { concurrency: 2 }, () => {
  for (const build of BUILDS) {
    test(`${build.bundler}, Vue ${build.vue}, ${build.flavour}`, async () => {
      const words = [`${import.meta.dirname}/build.mjs`, JSON.stringify(build)]
      const { stdout, stderr } = await promisify(execFile)(process.execPath, words)
      const { official, native, stripped, corrected } = JSON.parse(stdout)
      assert.doesNotMatch(stderr, /\[vuec\]/)
      assert.equal(difference({ bundle: official }, { bundle: native }), undefined)
      // The map's copy of the source has its quotes escaped.
      const testAttribute = /"data-test(-size)?":|data-test="list"/
      assert.match(native, testAttribute)
      assert.doesNotMatch(stripped, testAttribute)
      assert.match(corrected, /title/)
    })
  }
})
