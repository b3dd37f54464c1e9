// The options, callbacks and errors of vuec/vue3 and vuec/vue3/ssr, beside the references'.
import assert from 'node:assert/strict'
import { describe, test } from 'node:test'
import referenceClient from '@vue/compiler-dom'
import referenceServer from '@vue/compiler-ssr'
import * as client from '../../node/vue3.js'
import * as server from '../../node/vue3-ssr.js'

const TEMPLATE = `<div :style="look">
  <!-- note -->
  <my-tag v-model="value" @click="count++" />
  <Card v-slot="{ row }">{{ row.name }}   [[ other ]] <slot /></Card>
  <p class="still">é😀 <b>bold</b></p>
  <circle :r="size" />
</div>`

const OPTION_SETS = [
  {},
  { mode: 'function' },
  { mode: 'module' },
  { prefixIdentifiers: true },
  { hoistStatic: true },
  { hoistStatic: true, hmr: true },
  { mode: 'module', cacheHandlers: true },
  { mode: 'module', scopeId: 'data-v-1' },
  { mode: 'module', scopeId: 'data-v-1', slotted: false },
  { mode: 'module', optimizeImports: true },
  { mode: 'module', runtimeModuleName: 'my-vue', ssrRuntimeModuleName: 'my-server' },
  { mode: 'module', filename: '/src/Card.vue' },
  { mode: 'module', isTS: true },
  { mode: 'module', inSSR: true },
  { mode: 'module', ssrCssVars: '{ "--tint": (tint) }' },
  { mode: 'module', sourceMap: true },
  { mode: 'module', sourceMap: true, filename: 'Named.vue' },
  { mode: 'module', bindingMetadata: {} },
  { mode: 'module', bindingMetadata: { Card: 'setup-const', __isScriptSetup: false } },
  {
    mode: 'module',
    inline: true,
    bindingMetadata: {
      count: 'setup-ref',
      value: 'setup-let',
      size: 'props-aliased',
      __propsAliases: { size: 'outer-size' },
    },
  },
  { runtimeGlobalName: 'MyVue' },
  { whitespace: 'preserve' },
  { comments: true },
  { comments: false },
  { delimiters: ['[[', ']]'] },
  { ns: 1 },
  { parseMode: 'base' },
  { isCustomElement: tag => tag.startsWith('my-') },
  { isNativeTag: tag => tag !== 'p' && tag !== 'Card' && tag !== 'my-tag' },
  { scopeId: 'data-v-1' },
  { scopeId: 'data-v-1', mode: 'function' },
  { cacheHandlers: true },
  { whitespace: undefined, comments: undefined, scopeId: null, nodeTransforms: [] },
]

const FAULTY = [
  '<p>é😀\n  <b></p>',
  '<p a="1" a="2">😀</p>',
  '<p>😀</p><p v-else></p>',
  '<p>\r\n😀 {{ a + }}</p>',
  '😀<p v-for="a"></p>',
]

function outcome(compiler, template, options) {
  const errors = []
  const onError = ({ code, loc }) => errors.push({ code, loc: loc && structuredClone(loc) })
  const { code, preamble, map } = compiler.compile(template, { ...options, onError })
  return errors.length ? errors[0] : { code, preamble, map }
}

const label = options =>
  JSON.stringify(options, (_, value) => (typeof value === 'function' ? 'a function' : value))

for (const [name, vuec, reference] of [
  ['client', client, referenceClient],
  ['server', server, referenceServer],
]) {
  describe(`the ${name} compiler`, () => {
    for (const options of OPTION_SETS) {
      test(`honours ${label(options)}`, () => {
        assert.deepEqual(outcome(vuec, TEMPLATE, options), outcome(reference, TEMPLATE, options))
      })
    }

    for (const template of FAULTY) {
      test(`places the error in ${JSON.stringify(template)} as the reference does`, () => {
        const expected = outcome(reference, template, { mode: 'module' })
        assert.ok(expected.loc)
        assert.deepEqual(outcome(vuec, template, { mode: 'module' }), expected)
      })
    }
  })
}

test('throws the first error when there is no onError', () => {
  assert.throws(() => client.compile('<p>'), { name: 'SyntaxError', code: 24, id: /end-tag/ })
})

test('refuses by name each option that it cannot honour', () => {
  const refused = {
    nodeTransforms: [() => {}],
    directiveTransforms: { t() {} },
    compatConfig: { MODE: 2 },
    expressionPlugins: ['pipelineOperator'],
    isVoidTag: () => true,
    getNamespace: () => 0,
  }
  for (const [option, value] of Object.entries(refused)) {
    assert.throws(() => client.compile('<p/>', { [option]: value }), {
      code: 'ERR_VUEC_UNSUPPORTED_OPTION',
      message: new RegExp(`\`${option}\``),
    })
  }
})

test('names what is wrong with an argument', () => {
  assert.throws(() => client.compile(Buffer.from('<p/>')), /must be a string/)
  assert.throws(() => client.compile('<p/>', { whitespace: 'tidy' }), /`whitespace` must be one of/)
  assert.throws(() => client.compile('<p/>', { delimiters: '[[' }), /`delimiters` must be an array/)
  assert.throws(() => client.compile('<p/>', { bindingMetadata: { a: 'ref' } }), /unknown type/)
})

test("passes on a callback's exception, and works afterwards", () => {
  const fault = new RangeError('from the callback')
  const isCustomElement = () => assert.fail(fault)
  assert.throws(() => client.compile(TEMPLATE, { isCustomElement }), fault)
  assert.equal(client.compile(TEMPLATE).code, referenceClient.compile(TEMPLATE).code)
})

test('lets a callback compile another template', () => {
  const inner = new Set()
  function isCustomElement(tag) {
    inner.add(client.compile('<i>{{ x }}</i>').code)
    return tag === 'my-tag'
  }
  const { code } = client.compile(TEMPLATE, { isCustomElement })
  assert.deepEqual([...inner], [referenceClient.compile('<i>{{ x }}</i>').code])
  assert.equal(code, referenceClient.compile(TEMPLATE, { isCustomElement }).code)
})

test("does not keep one call's answers for the next", () => {
  const compiled = answer => client.compile('<x-é/>', { isCustomElement: () => answer }).code
  assert.match(compiled(false), /resolveComponent/)
  assert.doesNotMatch(compiled(true), /resolveComponent/)
})
