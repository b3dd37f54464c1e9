// A precompiled page on the runtime-only Vue does what the original did on the full build.
import assert from 'node:assert/strict'
import fs from 'node:fs'
import { after, test } from 'node:test'
import { precompile } from '../../node/index.js'
import { openBrowser } from './browser.mjs'
import { BOTH_VERSIONS, VUE2, VUE3 } from './fidelity-cases.mjs'

const browser = await openBrowser()
after(() => browser.close())

const readBuild = file => fs.readFileSync(new URL(`../node_modules/${file}`, import.meta.url))
const VERSIONS = {
  vue2: {
    cases: { ...BOTH_VERSIONS, ...VUE2 },
    full: readBuild('vue2/dist/vue.min.js'),
    runtime: readBuild('vue2/dist/vue.runtime.min.js'),
    root: "new Vue({ el: '#app', $1 })",
  },
  vue3: {
    cases: { ...BOTH_VERSIONS, ...VUE3 },
    full: readBuild('vue/dist/vue.global.prod.js'),
    runtime: readBuild('vue/dist/vue.runtime.global.prod.js'),
    root: "Vue.createApp({ $1 }).mount('#app')",
  },
}

function pageOf({ page = '', root = '', script }, version, type) {
  const code = script.replace(/ROOT\(\{(.*)\}\)/s, version.root)
  return `<!doctype html><link rel="icon" href="data:,"><body>${page}<div id="app">${root}</div>
    <script src="vue.js"></script><script type="${type}">${code}</script>`
}

async function run(html, vue) {
  const errors = await browser.visit(name => (name === 'vue.js' ? vue : html))
  const before = await browser.markup()
  await browser.page.evaluate(() =>
    document.querySelectorAll('button').forEach(each => each.click()),
  )
  return { before, after: await browser.markup(), errors }
}

for (const [target, version] of Object.entries(VERSIONS)) {
  for (const [name, example] of Object.entries(version.cases)) {
    test(`${target}: ${name}`, async () => {
      const expected = await run(pageOf(example, version, 'text/javascript'), version.full)
      assert.ok(expected.after.includes(example.shows), expected.after)
      for (const type of ['text/javascript', 'module']) {
        const result = precompile(pageOf(example, version, type), {
          filename: 'index.html',
          target,
        })
        assert.deepEqual([result.errors, result.templatesLeft], [[], 0])
        assert.equal(
          result.warnings.length > 0,
          Boolean(example.warns),
          result.warnings[0]?.message,
        )
        assert.deepEqual(await run(result.code, version.runtime), expected)
      }
    })
  }
}
