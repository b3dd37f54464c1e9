// An application without a bundler, precompiled as a folder by the command line.
import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { after, test } from 'node:test'
import { buildFolder } from '../../node/core/backend.js'
import { STRICT_POLICY, openBrowser } from './browser.mjs'
import { createApplication } from './bundlers.mjs'

const browser = await openBrowser()
after(() => browser.close())

function vuec({ root }, ...words) {
  return spawnSync(path.join(buildFolder, 'vuec'), words, { cwd: root, encoding: 'utf8' })
}

const PAGE = `<!doctype html><link rel="icon" href="data:,"><div id="app"></div>
<script type="text/x-template" id="counter"><button @click="n++">{{ n }} <label-text /></button></script>
<script src="vue.js"></script><script src="label.js"></script><script src="app.js"></script>`

const VERSIONS = {
  vue2: { runtime: 'vue.runtime.min.js', start: "new Vue(Counter).$mount('#app')" },
  vue3: { runtime: 'vue.runtime.global.prod.js', start: "Vue.createApp(Counter).mount('#app')" },
}

for (const [target, { runtime, start }] of Object.entries(VERSIONS)) {
  test(`${target}: a folder of classic scripts runs on the runtime-only build`, async () => {
    const application = createApplication(target, {
      'site/index.html': PAGE,
      'site/label.js': "const LabelText = { template: '<b>clicks</b>' }",
      'site/app.js': `const Counter = { components: { LabelText }, data: () => ({ n: 0 }),
        template: '#counter' }\n${start}`,
    })
    const { status, stderr } = vuec(application, '--strict', '-o', 'out', 'site')
    assert.equal(status, 0, stderr)
    assert.match(stderr, /2 templates precompiled/)

    const fileOf = name => (name === 'vue.js' ? `node_modules/vue/dist/${runtime}` : `out/${name}`)
    const read = name => fs.readFileSync(path.join(application.root, fileOf(name)))
    const errors = await browser.visit(read, { policy: STRICT_POLICY })
    await browser.page.locator('button').dispatchEvent('click')
    assert.match(await browser.markup(), /<button>1 <b>clicks<\/b><\/button>/)
    assert.deepEqual(errors, [])
  })
}

test('a page that is named gives its x-templates, and files are imported', () => {
  const application = createApplication('vue3', {
    'page.html': PAGE,
    'card.html': '<p>{{ fromFile }}</p>',
    'app.js': `import card from './card.html?raw'
      export default { template: '#counter', components: { Card: { template: card } } }`,
  })
  const { status, stdout } = vuec(application, '--strict', '--page', 'page.html', 'app.js')
  assert.equal(status, 0)
  assert.match(stdout, /_vm\.n\+\+.*_vm\.fromFile/s)
})

test('an in-DOM root is left working, and --strict refuses it', () => {
  const source = "Vue.createApp({ data() {} }).mount('#app')"
  const application = createApplication('vue3', { 'app.js': source })
  const { status, stdout, stderr } = vuec(application, 'app.js')
  assert.deepEqual([status, stdout], [0, source])
  assert.match(stderr, /app\.js:1:36/)
  assert.equal(vuec(application, '--strict', 'app.js').status, 1)
})

test("an option that is set at run time must be given for other files' templates", () => {
  const application = createApplication('vue3', {
    'site/main.js': "app.config.compilerOptions.whitespace = 'preserve'",
    'site/item.js': "export default { template: '<p>a  b</p>' }",
  })
  assert.equal(vuec(application, '-o', 'out', 'site').status, 1)
  assert.equal(vuec(application, '--whitespace', 'preserve', '-o', 'out', 'site').status, 0)
  assert.match(fs.readFileSync(`${application.root}/out/item.js`, 'utf8'), /"a {2}b"/)
})
