// The playground's page in Chromium, opened as a file.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import path from 'node:path'
import { after, test } from 'node:test'
import { pathToFileURL } from 'node:url'
import { chromium } from 'playwright-core'
import { buildFolder } from '../../node/core/backend.js'

const executablePath = process.env.CHROMIUM ?? String(execFileSync('which', ['chromium'])).trim()
const browser = await chromium.launch({ executablePath })
after(() => browser.close())

const page = await browser.newPage({ viewport: { width: 1400, height: 800 } })
const exceptions = []
page.on('pageerror', error => exceptions.push(error))
await page.goto(pathToFileURL(path.join(buildFolder, 'playground/index.html')).href)

const type = text => page.getByRole('textbox', { name: 'Source' }).fill(text)
const outputShows = text => page.locator('#output').getByText(text).first().waitFor()

test('compiles its sample at once', () => outputShows('_renderList'))

test('follows the text, the target and the options', async () => {
  await type('<p>{{ größe }} 😀</p>')
  await outputShows('_toDisplayString(_ctx.größe) + " 😀"')
  await page.getByLabel('Server').check()
  await outputShows('_ssrInterpolate')
  await page.getByLabel('Server').uncheck()
  await page.getByText('Vue 2').click()
  await outputShows('_vm._s(_vm.größe)')
  assert.equal(await page.getByLabel('Hoist').isVisible(), false)
})

test('marks an error in the text and lists it', async () => {
  await type('<div>\n😀<p v-for="x"></p></div>')
  assert.match(await page.locator('#problems').innerText(), /^2:6 /)
  assert.equal((await page.locator('.cm-lintRange-error').allInnerTexts()).join(''), 'v-for="x"')
  assert.equal(await page.locator('#status').innerText(), '1 error')
})

test('compiles a .vue file and a script', async () => {
  await page.getByText('Vue 3').click()
  await page.getByLabel('Input').selectOption('component')
  await outputShows('$setup.count')
  await page.getByLabel('Input').selectOption('script')
  await outputShows('data: () =>')
  assert.equal(await page.locator('#problems li').count(), 0)
  assert.deepEqual(exceptions, [])
})
