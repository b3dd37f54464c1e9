// The packed package, on a machine with no compiler. Make has built what `npm pack` would.
import assert from 'node:assert/strict'
import fs from 'node:fs'
import path from 'node:path'
import { before, test } from 'node:test'
import { Application, root } from './application.mjs'

const application = new Application()
const manifest = JSON.parse(fs.readFileSync(path.join(root, 'package.json'), 'utf8'))
const entries = Object.keys(manifest.exports)
  .filter(entry => entry !== './package.json')
  .map(entry => path.posix.join('vuec', entry))

function useVue(name) {
  fs.rmSync(application.path('node_modules/vue'), { force: true })
  fs.symlinkSync(path.join(root, 'tests/node_modules', name), application.path('node_modules/vue'))
}

/** As an ES module and as CommonJS. */
function checkTypes(name) {
  const usage = fs.readFileSync(path.join(import.meta.dirname, name), 'utf8')
  const files = ['usage.mts', 'usage.cts']
  for (const file of files) application.write(file, usage)
  const tsc = path.join(root, 'node_modules/typescript/bin/tsc')
  const flags = ['--strict', '--noEmit', '--skipLibCheck', '--module', 'nodenext']
  assert.equal(application.run('node', [tsc, ...flags, ...files]), '')
}

before(() => {
  const words = ['pack', '--silent', '--ignore-scripts', '--pack-destination', application.folder]
  const tarball = application.run('npm', words, { cwd: root }).split('\n').pop()
  application.limitPrograms(['node', 'npm', 'npx', 'sh'])
  application.install(`./${tarball}`)
  useVue('vue')
})

test('runs on the addon', () => application.checkMainJob('addon'))

test('each entry has the same exports for `import` as for `require`', () => {
  application.write(
    'exports.mjs',
    `import { createRequire } from 'node:module'
    const missing = []
    for (const entry of ${JSON.stringify(entries)}) {
      const [required, imported] = [createRequire(import.meta.url)(entry), await import(entry)]
      if (imported.default !== required) missing.push(entry)
      if (typeof required === 'function') continue
      for (const name of Object.keys(required)) if (!(name in imported)) missing.push(entry + name)
    }
    console.log(JSON.stringify(missing))`,
  )
  assert.equal(application.run('node', ['exports.mjs']), '[]')
})

test('the types accept right use and reject wrong use', () => {
  checkTypes('usage.ts')
  useVue('vue2')
  checkTypes('usage-vue2.ts')
})

test('the command runs even if its binary has lost its mode', () => {
  fs.chmodSync(application.path('node_modules/vuec/build/vuec'), 0o644)
  application.checkMainJob('addon')
})

test("runs on WebAssembly where the binaries are another platform's", () => {
  for (const name of ['vuec.node', 'vuec']) {
    application.write(`node_modules/vuec/build/${name}`, 'not for this machine')
  }
  application.checkMainJob('wasm')

  const vuec = input => application.run('npx', ['--no', '--', 'vuec', '--target=vue3', '-'], { input })
  assert.match(vuec('<p>{{ a }}</p>'), /_toDisplayString\(_ctx\.a\)/)
  assert.throws(() => vuec('<p>'), { status: 1, stderr: /1:1/ })
})

test('on WebAssembly, a file that passes the output limit stops no other', () => {
  application.write('two/a.html', '<p></p>'.repeat(3000))
  application.write('two/b.html', '<p></p>')
  const words = ['--target=vue3', '--ssr', `--scope-id=${'x'.repeat(100000)}`, '-o', 'out', 'two']
  const run = () => application.run('node_modules/.bin/vuec', words)
  assert.throws(run, { status: 1, stderr: /output-limit/ })
  assert.match(application.read('out/b.render.js'), /ssrRender/)
})
