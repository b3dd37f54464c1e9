// Edits to a component reach Chromium through a real Vite development server.
import assert from 'node:assert/strict'
import fs from 'node:fs'
import { after, test } from 'node:test'
import vue from '@vitejs/plugin-vue'
import { createServer } from 'vite'
import { product } from '../parity/packages.mjs'
import { openBrowser } from '../precompile/browser.mjs'
import { createApplication } from '../precompile/bundlers.mjs'

// Only vuec accepts the comment, which shows who compiled the template.
const component = content => `<script setup lang="ts">
import { ref } from 'vue'
import { shout } from './shout.js'
const count = ref(0)
</script>

<template>
  <button :title="count // clicks" @click="count++">
    ${content}
  </button>
</template>`

const { root } = createApplication('vue3', {
  'index.html':
    '<link rel="icon" href="data:,"><main></main><script type="module" src="./main.js"></script>',
  'main.js':
    "import { createApp } from 'vue'\nimport App from './App.vue'\ncreateApp(App).mount('main')",
  'shout.js': 'export const shout = text => text.toUpperCase()',
  'App.vue': component('first {{ count }}'),
})
const server = await createServer({
  root,
  configFile: false,
  logLevel: 'silent',
  plugins: [vue(), product('vuec/vite')()],
  server: { host: '127.0.0.1', port: 0 },
})
await server.listen()
const browser = await openBrowser()
const { page } = browser
const errors = await browser.visit(() => '')
after(() => Promise.all([browser.close(), server.close()]))

/** The watcher merges changes that follow each other closely. */
async function edit(content) {
  await page.waitForTimeout(200)
  fs.writeFileSync(`${root}/App.vue`, component(content))
}

test('a template edit keeps the state', async () => {
  await page.goto(server.resolvedUrls.local[0])
  await page.getByText('first 0').click()
  await page.getByText('first 1').waitFor()
  await edit('second {{ count }}')
  await page.getByText('second 1').waitFor()
  assert.deepEqual(errors, [])
})

test('a template that starts to use an import reloads the script', async () => {
  await edit("{{ shout('third') }} {{ count }}")
  await page.getByText('THIRD 0').waitFor()
})

for (const [stage, fault, place, message] of [
  ['parsing', '<b>\n</i></b>', 'App.vue:10:1', /closes no open element/],
  ['compiling', '<b v-else></b>', 'App.vue:9:5', /v-else/],
]) {
  test(`an error in ${stage} shows in the overlay, at its line`, async () => {
    await edit(fault)
    const overlay = page.locator('vite-error-overlay')
    await overlay.locator('.file', { hasText: place }).waitFor()
    assert.match(await overlay.locator('.message-body').textContent(), message)
    await edit(`after ${stage}`)
    await page.getByText(`after ${stage}`).waitFor()
    await overlay.waitFor({ state: 'detached' })
  })
}
