// Writes the playground as one page. Usage: node build.mjs WASM PAGE
import fs from 'node:fs'
import path from 'node:path'
import { build } from 'esbuild'

const [wasm, page] = process.argv.slice(2)
const here = (/** @type {string} */ name) => path.join(import.meta.dirname, name)

/** @type {import('esbuild').Plugin} */
const browserBackend = {
  name: 'browser-backend',
  setup({ onResolve }) {
    onResolve({ filter: /\/backend\.js$/ }, () => ({ path: here('backend.js') }))
    onResolve({ filter: /^vuec\.wasm$/ }, () => ({ path: path.resolve(wasm) }))
  },
}

const { outputFiles } = await build({
  entryPoints: [here('main.mjs')],
  bundle: true,
  minify: true,
  write: false,
  loader: { '.wasm': 'binary' },
  plugins: [browserBackend],
})

const html = fs
  .readFileSync(here('page.html'), 'utf8')
  .replace('/* style.css */', () => fs.readFileSync(here('style.css'), 'utf8'))
  .replace('/* main.mjs */', () => outputFiles[0].text)
fs.mkdirSync(path.dirname(page), { recursive: true })
fs.writeFileSync(page, html)
