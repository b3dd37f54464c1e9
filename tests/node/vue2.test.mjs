// The options and results of vuec/vue2 and of compileTemplate, beside the references'.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import referenceSfc from 'compiler-sfc2'
import reference from 'vue-template-compiler/build.js'
import { compileTemplate } from '../../node/sfc/vue2.js'
import * as vuec from '../../node/vue2.js'

const TEMPLATE = `
<div>
  <!-- note -->
  <a>{{ one }}   [[ two ]]</a> <Card :item="item" />
  <p class="still">é😀 <b>bold</b></p>
  <img src="./a.png" srcset="./b.png 2x"><img src="/c.png"><x-icon file="./d.svg" />
</div>`

const COMPILER_OPTIONS = [
  undefined,
  { whitespace: 'condense' },
  { whitespace: 'preserve' },
  { preserveWhitespace: false },
  { comments: true },
  { delimiters: ['[[', ']]'] },
  { optimize: false },
  { scopeId: 'data-v-1' },
  { bindings: { Card: 'setup-const' } },
  { bindings: { Card: 'setup-const', __isScriptSetup: false } },
  { modules: [], directives: { unused() {} } },
]

const TEMPLATE_OPTIONS = [
  {},
  { isProduction: true },
  { isProduction: false },
  { isFunctional: true },
  { optimizeSSR: true, compilerOptions: { scopeId: 'data-v-1' } },
  { bindings: { Card: 'setup-const', item: 'setup-ref', one: 'props' } },
  { compilerOptions: { whitespace: 'condense' } },
  { transformAssetUrls: true },
  { transformAssetUrls: { 'x-icon': 'file' } },
  { transformAssetUrls: { img: [], '*': ['file'] } },
  { transformAssetUrls: true, transformAssetUrlsOptions: { base: '/static/' } },
  { transformAssetUrls: true, transformAssetUrlsOptions: { includeAbsolute: true } },
]

for (const call of ['compile', 'ssrCompile']) {
  for (const options of COMPILER_OPTIONS) {
    test(`${call} honours ${JSON.stringify(options)}`, () => {
      const { render, staticRenderFns } = reference[call](TEMPLATE, options)
      const expected = { render, staticRenderFns, errors: [], tips: [] }
      assert.deepEqual(vuec[call](TEMPLATE, options), expected)
    })
  }
}

for (const option of ['shouldDecodeNewlines', 'shouldDecodeNewlinesForHref']) {
  test(`compile honours ${option}`, () => {
    const render = api => api.compile('<a href="&#10;" id="&#9;"/>', { [option]: true }).render
    assert.equal(render(vuec), render(reference))
  })
}

for (const options of TEMPLATE_OPTIONS) {
  test(`compileTemplate honours ${JSON.stringify(options)}`, () => {
    const all = () => ({ source: TEMPLATE, filename: 'A.vue', prettify: false, ...options })
    const { ast: _, ...expected } = referenceSfc.compileTemplate(all())
    assert.deepEqual(compileTemplate(all()), expected)
  })
}

test('gives errors as texts, or with UTF-16 ranges when asked', () => {
  const template = '\n  <div>é😀<p v-for="x"></p></div>'
  const ranges = ({ errors }) => errors.map(({ start, end }) => [start, end])
  const options = { outputSourceRange: true }
  assert.deepEqual(ranges(vuec.compile(template, options)), [[14, 23]])
  assert.deepEqual(vuec.compile(template).errors, [vuec.compile(template, options).errors[0].msg])
})

test('compileTemplate gives the empty render function beside errors', () => {
  const { code, errors } = compileTemplate({ source: '<p :a="+"></p>', filename: 'A.vue' })
  assert.equal(errors.length, 1)
  assert.equal(code, 'var render = function () {}\nvar staticRenderFns = []\n')
})

test('compileToFunctions gives functions, and sends errors to `warn`', () => {
  const sources = ({ render, staticRenderFns }) => [render, ...staticRenderFns].map(String)
  for (const call of ['compileToFunctions', 'ssrCompileToFunctions']) {
    assert.deepEqual(sources(vuec[call](TEMPLATE)), sources(reference[call](TEMPLATE)))
  }
  const warnings = []
  vuec.compileToFunctions('<p :a="+"></p>', { warn: (...words) => warnings.push(words) }, 'the vm')
  assert.equal(warnings.length, 1)
  assert.match(warnings[0][0], /\n1 {2}\| {2}<p :a=/)
  assert.equal(warnings[0][1], 'the vm')
})

test('generateCodeFrame draws the frames that the reference draws', () => {
  const source = 'one\ntwo\nthree\nfour\nfive\nsix\nseven'
  for (const range of [[0, 2], [9, 12], [9, 22], [29, 33]]) {
    const expected = reference.generateCodeFrame(source, ...range)
    assert.equal(vuec.generateCodeFrame(source, ...range), expected)
  }
})

test('refuses by name each option that it cannot honour', () => {
  const refused = { modules: [{}], directives: { own() {} }, isReservedTag: () => true }
  for (const [option, value] of Object.entries(refused)) {
    assert.throws(() => vuec.compile('<p v-own></p>', { [option]: value }), {
      code: 'ERR_VUEC_UNSUPPORTED_OPTION',
      message: new RegExp(`\`${option}\``),
    })
  }
})
