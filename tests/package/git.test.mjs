// Installing from a git URL builds the addon, the command line and the types.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { pathToFileURL } from 'node:url'
import { Application, root } from './application.mjs'

const application = new Application()

test('the last commit installs from a git URL', () => {
  // Optimising would take most of the time and show nothing more.
  application.env.OPTIMIZE = '-O0'
  application.install(`git+${pathToFileURL(root)}`)
  application.checkMainJob('addon')
  assert.match(application.read('node_modules/vuec/build/types/vue3.d.ts'), /function compile/)
})
