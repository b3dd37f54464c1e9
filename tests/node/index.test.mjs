// vuec's own calls: `compile` and `compileBatch`.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { backend, compile, compileBatch } from '../../node/index.js'

test('runs on the build that was asked for', () => {
  assert.equal(backend, process.env.VUEC_BACKEND ?? 'addon')
})

test('returns located diagnostics', () => {
  const { errors } = compile('<p>\n😀<b></p>', { target: 'vue3' })
  assert.equal(errors.length, 1)
  assert.deepEqual(errors[0].start, { line: 2, column: 3, offset: 6 })
  assert.equal(errors[0].number, 24)
})

test('reads a .vue file by its name, unless told otherwise', () => {
  const source = '<script setup>const a = 1</script><template>{{ a }}</template>'
  const options = { target: 'vue3', format: 'esm', filename: 'A.vue' }
  assert.match(compile(source, options).code, /\$setup\.a/)
  assert.match(compile(source, { ...options, input: 'template' }).code, /_ctx\.a/)
})

test('refuses options that it does not know', async () => {
  assert.throws(() => compile('', { hoist: true }), /there is no option `hoist`/)
  assert.throws(() => compile('', { input: 'style' }), /`input` must be one of/)
  await assert.rejects(compileBatch([], { threads: 0 }), /`threads` must be a positive integer/)
  await assert.rejects(compileBatch([{ source: 1 }]), /must be a string/)
})

test('a batch gives what single calls give, on any number of threads', async () => {
  // Together these are long enough for the WebAssembly build to start workers.
  const items = Array.from({ length: 300 }, (_, index) => ({
    source: `<p :a="b${index}">${'é text '.repeat(index * 15)}${index % 7 ? '</p>' : ''}`,
    target: index % 2 ? 'vue2' : 'vue3',
  }))
  const shared = { target: 'vue2', format: 'esm', sourceMap: true }
  const expected = items.map(({ source, target }) => compile(source, { ...shared, target }))
  assert.ok(expected[0].errors.length && !expected[1].errors.length)
  for (const threads of [1, 3]) {
    assert.deepEqual(await compileBatch(items, { ...shared, threads }), expected)
  }
  assert.deepEqual(await compileBatch([]), [])
})

test('output past the limit is an error, and the next call works', () => {
  const scopeId = 'x'.repeat(1 << 20)
  const { errors } = compile('<p></p>'.repeat(300), { target: 'vue3', ssr: true, scopeId })
  assert.equal(errors[0].code, 'output-limit')
  assert.match(compile('<p></p>').code, /_c\('p'\)/)
})
