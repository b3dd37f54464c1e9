// The WebAssembly build answers as the addon does, so the addon's parity tests hold for both.
import assert from 'node:assert/strict'
import fs from 'node:fs'
import path from 'node:path'
import { test } from 'node:test'
import { backend as addon, backendName, buildFolder } from '../../node/core/backend.js'
import { jobSettings } from '../../node/core/call.js'
import { readResponse } from '../../node/core/response.js'
import { settingsOf } from '../../node/core/settings.js'
import { createBackend } from '../../node/core/wasm-backend.js'
import { components } from '../parity/corpus.mjs'
import { countOr, generated } from '../parity/random.mjs'
import { template as vue2Template } from '../parity/vue2/generator.mjs'
import { randomTemplate as vue3Template } from '../parity/vue3/generator.mjs'

assert.equal(backendName, 'addon')
const wasm = createBackend(
  new WebAssembly.Module(fs.readFileSync(path.join(buildFolder, 'vuec.wasm'))),
)

const MODES = [
  { format: 'function', dev: true, hoistStatic: true },
  { format: 'esm', hoistStatic: true, cacheHandlers: true, transformAssetUrls: true },
  { format: 'esm', ssr: true, sourceMap: true, scopeId: 'data-v-1' },
]

function assertSame(job, vue, items) {
  for (const mode of MODES) {
    const settings = jobSettings(job) + settingsOf({ target: `vue${vue}`, ...mode })
    for (const { name, source, template = source } of items) {
      const isSame = wasm.serve(settings, template) === addon.serve(settings, template)
      assert.ok(isSame, `${name} differs with ${JSON.stringify(mode)}`)
    }
  }
}

/** WebAssembly's calls share the engine's stack, which is far smaller than a native thread's. */
function* deepTemplates() {
  const nest = (open, inner, close, depth) => open.repeat(depth) + inner + close.repeat(depth)
  // Nested slots multiply the server's code, so they stay fewer.
  yield { name: 'slots', template: nest('<Card v-slot="d">', '{{ a }}', '</Card>', 40) }
  for (const depth of [120, 250, 510, 5000]) {
    for (const start of ['<b>', '<b v-if="a" v-for="b in c">']) {
      yield { name: `${start} × ${depth}`, template: nest(start, '{{ a }}', '</b>', depth) }
    }
    for (const shape of ['(…)', '[{a:…}]', 'f(()=>{…})', '`${…}`', 'a?b:…']) {
      const [open, close] = shape.split('…')
      const inner = `<i :a="${nest(open, '1', close, depth)}"></i>`
      yield { name: `${shape} × ${depth}`, template: nest('<b>', inner, '</b>', 500) }
    }
  }
}

for (const [vue, template] of [[2, vue2Template], [3, vue3Template]]) {
  test(`Vue ${vue}: real components`, () => assertSame('component', vue, components(vue)))

  test(`Vue ${vue}: generated templates`, () => {
    assertSame('template', vue, [...generated(countOr(2000), template)])
  })

  test(`Vue ${vue}: nesting up to and past the limits`, () => {
    assertSame('template', vue, [...deepTemplates()])
  })
}

test("running out of the engine's stack is an error, and the next call works", () => {
  const settings = jobSettings('template') + settingsOf({ target: 'vue3' })
  const template = '<b v-if="a">'.repeat(500) + '</b>'.repeat(500)
  const codes = new Set()
  function descend(depth) {
    if (depth % 200 === 0) {
      codes.add(readResponse(wasm.serve(settings, template)).diagnostics?.[0].code)
    }
    if (!codes.has('stack-limit')) descend(depth + 1)
  }
  descend(0)
  assert.deepEqual([...codes], [undefined, 'stack-limit'])
  assert.equal(wasm.serve(settings, template), addon.serve(settings, template))
})
