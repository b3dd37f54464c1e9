// What the plugin does about templates that are left, other files' options, and caches.
import assert from 'node:assert/strict'
import fs from 'node:fs'
import { createRequire } from 'node:module'
import path from 'node:path'
import { test } from 'node:test'
import vuePlugin from '@vitejs/plugin-vue'
import { VueLoaderPlugin } from 'vue-loader'
import { BUNDLERS, bundle, createApplication } from './bundlers.mjs'

const PAGE = { 'index.html': '<div id="app"></div><script type="module" src="./main.js"></script>' }
const IMPORT = "import { createApp } from 'vue'\n"
const DYNAMIC = `${IMPORT}createApp({ template: location.hash }).mount('#app')`

const applicationOf = files => createApplication('vue3', { ...PAGE, ...files })
const withoutAlias = files => ({ ...applicationOf(files), fullBuild: undefined })

for (const bundler of BUNDLERS) {
  test(`${bundler} fails on a template that is left, unless the compiler stays`, async () => {
    const application = applicationOf({ 'main.js': DYNAMIC })
    await assert.rejects(bundle(bundler, application, {}), /main\.js:2:23: .*`location.hash`/)
    const { hasCompiler, log } = await bundle(bundler, application, { runtimeCompiler: true })
    assert.ok(hasCompiler)
    assert.match(log, /main\.js:2:23: .*dynamic-template/)
  })
}

test('strict fails even if the compiler stays', async () => {
  const options = { runtimeCompiler: true, strict: true }
  await assert.rejects(bundle('esbuild', applicationOf({ 'main.js': DYNAMIC }), options), /strict/)
})

test('an application that never had the compiler fails too', async () => {
  const application = withoutAlias({ 'main.js': DYNAMIC })
  await assert.rejects(bundle('esbuild', application, { runtimeCompiler: true }), /no compiler/)
})

test("a dependency's templates matter only if the compiler is taken away", async () => {
  const files = { 'main.js': "import 'widget'", 'node_modules/widget/index.js': DYNAMIC }
  await assert.rejects(bundle('esbuild', applicationOf(files), {}), /widget.index\.js:2:23/)
  assert.match((await bundle('esbuild', withoutAlias(files), {})).log, /widget.index\.js:2:23/)
})

for (const bundler of BUNDLERS) {
  test(`${bundler} passes over the files that \`exclude\` names`, async () => {
    const application = applicationOf({ 'main.js': "import './.old/a.js'", '.old/a.js': DYNAMIC })
    const relative = `${path.relative(process.cwd(), application.root)}/*/a.js`
    for (const exclude of [/\.old/, '**/a.js', [relative]])
      assert.doesNotMatch((await bundle(bundler, application, { exclude })).log, /a\.js/)
    await assert.rejects(bundle(bundler, application, { exclude: 'a.js' }), /a\.js:2:23/)
  })
}

test("webpack's cache does not hide a template that is left", async () => {
  const application = applicationOf({ 'main.js': DYNAMIC })
  const config = { cache: { type: 'filesystem', cacheDirectory: `${application.root}/cache` } }
  await assert.rejects(bundle('webpack', application, {}, { config }), /main\.js:2:23/)
  assert.notDeepEqual(fs.readdirSync(config.cache.cacheDirectory), [])
  await assert.rejects(bundle('webpack', application, {}, { config }), /main\.js:2:23/)
})

test("an option that is set at run time must be given for other files' templates", async () => {
  const application = applicationOf({
    'main.js': `${IMPORT}import App from './app.js'
      const app = createApp(App)
      app.config.compilerOptions.delimiters = ['[[', ']]']
      app.mount('#app')`,
    'app.js': "export default { template: '<p>[[ answer ]]</p>' }",
  })
  await assert.rejects(bundle('esbuild', application, {}), /main\.js:4:7: `delimiters`/)
  const compilerOptions = { delimiters: ['[[', ']]'] }
  assert.match((await bundle('esbuild', application, { compilerOptions })).code, /\.answer\b/)
})

test('an imported root without a template needs its page', async () => {
  const application = applicationOf({
    'main.js': `${IMPORT}import App from './app'\ncreateApp(App).mount('#shop')`,
    'app.js': 'export default { data: () => ({ answer: 42 }) }',
    'views/shop.html': '<div id="shop">{{ question }}</div>',
  })
  await assert.rejects(bundle('esbuild', application, {}), /`#shop` was not read/)
  const { code } = await bundle('esbuild', application, { pages: ['views/shop.html'] })
  assert.match(code, /\.question\b/)
})

test('each entry takes the markup of the page that loads it', async () => {
  const application = applicationOf({
    'index.html': '<div id="app">{{ home }}</div><script src="/main.js"></script>',
    'admin/index.html': '<div id="app">{{ admin }}</div><script src="./main.js"></script>',
    'main.js': `${IMPORT}createApp({}).mount('#app')`,
  })
  const { code } = await bundle('esbuild', application, {
    pages: ['admin/index.html', 'index.html'],
  })
  assert.match(code, /_vm\.home\b/)
})

test('TypeScript and CommonJS modules are compiled', async () => {
  const application = applicationOf({
    'main.js': `${IMPORT}import a from './a.ts'; import b from './b.cjs'; createApp(a).mixin(b)`,
    'a.ts': "export default { props: [] as string[], template: '<p>{{ first }}</p>' }",
    'b.cjs': "module.exports = { props: [], template: '<p>{{ second }}</p>' }",
  })
  for (const bundler of ['vite', 'esbuild']) {
    const { code, hasCompiler } = await bundle(bundler, application, { strict: true })
    assert.doesNotMatch(code, /\{\{ (first|second)/)
    assert.ok(!hasCompiler)
  }
})

test("Vue 2's other full builds are replaced", async () => {
  for (const file of ['vue.js', 'vue.min.js', 'vue.common.js']) {
    const main = `import Vue from 'vue/dist/${file}'; new Vue({ template: '<p/>' })`
    const application = {
      ...createApplication('vue2', { ...PAGE, 'main.js': main }),
      fullBuild: '',
    }
    assert.ok((await bundle('esbuild', application)).hasCompiler)
    assert.ok(!(await bundle('esbuild', application, {})).hasCompiler)
  }
})

test('a wrong target or a mistyped option fails', async () => {
  const application = applicationOf({ 'main.js': `${IMPORT}createApp({ template: '<p/>' })` })
  await assert.rejects(bundle('esbuild', application, { target: 'vue2' }), /bundle holds vue3/)
  await assert.rejects(bundle('esbuild', application, { page: [] }), /no option `page`/)
})

test('precompile: false changes nothing', async () => {
  const application = createApplication('vue3')
  const { code } = await bundle('esbuild', application, { precompile: false })
  assert.equal(code, (await bundle('esbuild', application)).code)
})

test("the template options in a .vue file's script are compiled once", async () => {
  const application = applicationOf({
    'main.js': `${IMPORT}import App from './App.vue'; createApp(App).mount('#app')`,
    'App.vue': `<template><Item /></template>
      <script setup>const Item = { template: '<p>{{ answer }}</p>' }</script>`,
  })
  const rules = [{ test: /\.vue$/, loader: createRequire(import.meta.url).resolve('vue-loader') }]
  const setUps = {
    vite: { others: [vuePlugin()] },
    webpack: { others: [new VueLoaderPlugin()], config: { module: { rules } } },
  }
  for (const [bundler, setUp] of Object.entries(setUps)) {
    const { code, log } = await bundle(bundler, application, {}, setUp)
    assert.match(log, /precompiled 1 template, left 0/)
    assert.ok(/\.answer\b/.test(code), bundler)
  }
})

test('a build for a server keeps its templates', async () => {
  const config = { target: 'node' }
  for (const bundler of ['webpack', 'rspack']) {
    const { hasCompiler } = await bundle(
      bundler,
      applicationOf({ 'main.js': DYNAMIC }),
      {},
      { config },
    )
    assert.ok(hasCompiler)
  }
})

test("Vite compiles a page's inline module", async () => {
  const script = `<script type="module">${IMPORT}createApp({}).mount('#app')</script>`
  const application = applicationOf({ 'index.html': `<div id="app">{{ answer }}</div>${script}` })
  assert.match((await bundle('vite', application, {})).log, /precompiled 1 template, left 0/)
})

test('a page in another encoding is named', async () => {
  const application = applicationOf({
    'index.html': Buffer.from('<div id="app">é</div>', 'latin1'),
    'main.js': `${IMPORT}createApp({}).mount('#app')`,
  })
  await assert.rejects(bundle('esbuild', application, {}), /index\.html is not valid UTF-8/)
})
