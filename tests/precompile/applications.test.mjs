// The example applications, through every bundler, in a browser that forbids `eval`.
import assert from 'node:assert/strict'
import fs from 'node:fs'
import path from 'node:path'
import { after, test } from 'node:test'
import { STRICT_POLICY, openBrowser } from './browser.mjs'
import { BUNDLERS, bundle, createApplication } from './bundlers.mjs'

const browser = await openBrowser()
after(() => browser.close())

const CLICKS = [
  'article:nth-of-type(1) .add',
  'article:nth-of-type(2) .add',
  '#in-stock',
  '#order',
  '#close',
]

const visit = ({ out }, policy) =>
  browser.visit(name => fs.readFileSync(path.join(out, name)), { policy })

async function shop(build, policy) {
  const errors = await visit(build, policy)
  const states = [await browser.markup()]
  for (const selector of CLICKS) {
    await browser.page.locator(selector).dispatchEvent('click')
    states.push(await browser.markup())
  }
  assert.deepEqual(errors, [])
  return states
}

for (const target of ['vue2', 'vue3']) {
  for (const bundler of BUNDLERS) {
    test(`${target} through ${bundler}`, async () => {
      const application = createApplication(target)
      const original = await bundle(bundler, application)
      const precompiled = await bundle(bundler, application, { strict: true })

      const expected = await shop(original)
      assert.equal(new Set(expected).size, CLICKS.length, 'only closing the dialog goes back')
      assert.match(expected[4], /You pay 5\.70/)
      assert.deepEqual(await shop(precompiled, STRICT_POLICY), expected)

      await visit(original, STRICT_POLICY)
      assert.equal(await browser.page.locator('article').count(), 0)

      assert.deepEqual([original.hasCompiler, precompiled.hasCompiler], [true, false])
      assert.ok(!precompiled.code.includes('<stock-badge'), 'the imported markup is dropped')
      // esbuild's summary goes to the terminal.
      if (bundler !== 'esbuild') assert.match(precompiled.log, /precompiled 6 templates, left 0/)
    })
  }
}
