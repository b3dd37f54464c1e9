// What the stand-ins export, and when they hand a template to the reference.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import path from 'node:path'
import { mock, test } from 'node:test'
import { product, reference } from '../parity/packages.mjs'
import { standIn } from './stand-ins.mjs'

const TESTS = path.dirname(import.meta.dirname)
process.chdir(TESTS)
const [official2, official3] = ['compiler-sfc2', 'vue/compiler-sfc'].map(reference)
// In this folder, `vue` is Vue 3.
const [vue2, vue3] = [standIn(2), product('vuec/vue3/sfc')]
const FILE = { filename: 'A.vue', id: 'a' }

/** The result of `run`, and what it told the user. */
function watched(run) {
  const warn = mock.method(console, 'warn', () => {})
  try {
    return [run(), warn.mock.calls.map(call => call.arguments[0])]
  } finally {
    warn.mock.restore()
  }
}

test('every export of the references is there, to `require` and to `import`', async () => {
  for (const [official, entry] of [
    [official2, 'vue2'],
    [official3, 'vue3'],
  ]) {
    const imported = await import(`../../node/sfc/${entry}.js`)
    for (const name of Object.keys(official))
      assert.equal(typeof imported[name], typeof official[name], name)
  }
  assert.equal(vue3.version, official3.version)
  assert.equal(new vue3.MagicString('a').append('b').toString(), 'ab')
  assert.deepEqual({ ...vue3.errorMessages }, official3.errorMessages)
  assert.match(vue3.compileStyle({ ...FILE, source: 'a {}', scoped: true }).code, /a\[data-v-a\]/)
})

test('a call that needs a missing Vue says what to install', () => {
  const style = () => product('vuec/vue2/sfc').compileStyle({ ...FILE, source: '' })
  assert.throws(style, { code: 'ERR_VUEC_NO_VUE', message: /vue@2\.7/ })
})

test('splitting and compiling a template load no reference', () => {
  const script = `
    const [vue2, vue3] = ['vue2', 'vue3'].map(name => require('../node/sfc/' + name + '.js'))
    const source = '<template><p>{{ a }}</p></template>'
    const { content, ast, map } = vue3.parse(source).descriptor.template
    vue3.compileTemplate({ source: content, ast, inMap: map, id: 'a', filename: 'A.vue' })
    vue2.compileTemplate({ source: vue2.parse({ source }).template.content, filename: 'A.vue' })
    console.log(Object.keys(require.cache).filter(file => /compiler-.*js$/.test(file)).length)`
  assert.equal(String(execFileSync(process.execPath, ['-e', script])).trim(), '0')
})

/** Compiles the template of a file as the Vite plugin does. */
function compileFile(compiler, source, compilerOptions, more) {
  const { template } = compiler.parse(source, {
    ...FILE,
    templateParseOptions: compilerOptions,
  }).descriptor
  const block = { source: template.content, ast: template.ast, inMap: template.map }
  return compiler.compileTemplate({ ...FILE, ...block, compilerOptions, ...more })
}

function assertSameOutput(actual, expected) {
  assert.equal(actual.code, expected.code)
  assert.deepEqual({ ...actual.map }, { ...expected.map })
  const places = ({ errors }) => errors.map(({ code, loc }) => [code, { ...loc.start }])
  assert.deepEqual(places(actual), places(expected))
}

test('maps and errors point into the file, with the tree and without it', () => {
  const source = '<script>// é😀</script>\n  <template><a :b="c">\n<i v-else/></a></template>'
  for (const more of [{}, { ast: undefined }]) {
    assertSameOutput(compileFile(vue3, source, {}, more), compileFile(official3, source, {}, more))
  }
})

test('CSS variables have the names that the style sheet uses', () => {
  for (const isProd of [true, false]) {
    const options = {
      ...FILE,
      source: '<p/>',
      ssr: true,
      isProd,
      ssrCssVars: ['a', 'b["é"] + c_$-1'],
    }
    assertSameOutput(vue3.compileTemplate(options), official3.compileTemplate(options))
  }
})

test('the output of a preprocessor is compiled natively', () => {
  const options = { ...FILE, source: 'p(:title="a // why") b', preprocessLang: 'pug' }
  for (const compiler of [vue2, vue3]) {
    const { code, errors, corrections } = compiler.compileTemplate(options)
    assert.deepEqual([errors, corrections], [[], ['line-comment']])
    assert.match(code, /title/)
    assert.match(compiler.compileTemplate({ ...options, preprocessLang: 'none' }).errors[0], /none/)
  }
})

test('a node transform runs, by way of the reference, and the user is told once', () => {
  const rename = node => void (node.tag === 'b' && (node.tag = 'strong'))
  const options = { nodeTransforms: [rename], stripAttributes: ['data-*'], customElements: ['x-*'] }
  const source =
    '<template><b data-a="1" :data-b="c"><x-y/></b></template><script setup>let c</script>'
  const [results, told] = watched(() => [
    compileFile(vue3, source, options).code,
    vue3.compileScript(vue3.parse(source, { templateParseOptions: options }).descriptor, {
      ...{ id: 'a', inlineTemplate: true, templateOptions: { compilerOptions: options } },
    }).content,
  ])
  for (const code of results) assert.match(code, /"strong", null, [^]*ElementVNode\("x-y"/)
  assert.equal(told.length, 1)
  assert.match(told[0], /nodeTransforms/)
})

test("a directive's hook costs only the templates that use the directive", () => {
  const t = () => ({ props: [] })
  const compile = source => [
    vue3.compileTemplate({ ...FILE, source, compilerOptions: { directiveTransforms: { t } } }),
    vue2.compileTemplate({
      source,
      prettify: false,
      compilerOptions: { directives: { t: () => false } },
    }),
  ]
  assert.deepEqual(watched(() => compile('<p v-u/>'))[1], [])
  const [results, told] = watched(() => compile('<p v-t/>'))
  for (const { code } of results) assert.doesNotMatch(code, /directive/i)
  assert.equal(told.length, 2)
})

test("Vue 2's modules run, with attributes still stripped", () => {
  const modules = [{ preTransformNode: element => void (element.tag = 'strong') }]
  const compilerOptions = { modules, stripAttributes: ['data-*'] }
  const source = '<b data-a="1" :data-b.prop="c" id="d"/>'
  const [{ code }] = watched(() =>
    vue2.compileTemplate({ source, prettify: false, compilerOptions }),
  )
  assert.match(code, /_c\('strong',\{attrs:\{"id":"d"\}\}\)/)
})

test("code that reads a template's tree gets the real one, and its changes count", () => {
  const { template } = vue3.parse('<template><b>old</b></template>').descriptor
  template.ast.children[0].children[0].content = 'new'
  const [{ code }] = watched(() =>
    vue3.compileTemplate({ ...FILE, source: template.content, ast: template.ast }),
  )
  assert.match(code, /"new"/)
})

test('the reference serves a Vue that cannot run the code', () => {
  const options = { ...FILE, source: '<p :a="b // c"/>' }
  assert.equal(standIn(3, '3.5.18').compileTemplate(options).errors.length, 0)
  for (const version of ['3.4.38', '3.5.17', '3.6.0-beta.1']) {
    const older = standIn(3, version)
    const [results, told] = watched(() => [1, 2].map(() => older.compileTemplate(options)))
    assert.equal(results[1].errors[0].code, 46)
    assert.deepEqual(
      told.map(message => message.includes(version)),
      [true],
    )
  }
})

test('a file past a limit has an error and no blocks', () => {
  const { descriptor, errors } = vue3.parse(`<template>${'<a>'.repeat(600)}`)
  assert.deepEqual(
    [descriptor.template, errors.map(error => error.id)],
    [null, ['element-depth-limit']],
  )
  assert.throws(() => vue2.parse({ source: ' '.repeat(65 << 20) }), /64 MiB/)
})

test('a .vue file that lends a type is split natively too', () => {
  const files = {
    '/Base.vue':
      '<template><p>{{ é }}</p></template>\n<script lang="ts">export type Size = number;</script>\n' +
      '<script setup lang="ts">export interface Base { size?: Size }</script>',
  }
  const fs = { fileExists: file => file in files, readFile: file => files[file] }
  const source = `<script setup lang="ts">import type { Base } from './Base.vue'
    defineProps<Base>()</script>`
  function compile(compiler) {
    compiler.invalidateTypeCache('/Base.vue')
    official3.parseCache.clear()
    const { descriptor } = compiler.parse(source, { filename: '/A.vue' })
    const { content } = compiler.compileScript(descriptor, { id: 'a', fs })
    return { content, parsedByReference: official3.parseCache.size }
  }
  const expected = compile(official3)
  assert.match(expected.content, /size: \{ type: Number/)
  assert.equal(expected.parsedByReference, 2)
  assert.deepEqual(compile(vue3), { content: expected.content, parsedByReference: 0 })
})

test('an import that only vuec exposes is a named correction', () => {
  const file = template =>
    `<script setup lang="ts">import { a } from './a'</script><template>${template}</template>`
  const compile = {
    2: (compiler, source) => compiler.compileScript(compiler.parse({ source }), FILE),
    3: (compiler, source) => compiler.compileScript(compiler.parse(source).descriptor, FILE),
  }
  for (const [vue, own, official, attribute] of [
    [2, vue2, official2, ':[a]="1"'],
    [3, vue3, official3, 'v-for="{ b = a } in c"'],
  ]) {
    // The reference remembers what a template uses by its text.
    const both = template => [compile[vue](own, file(template)), compile[vue](official, file(`${template} `))]
    const [corrected, faulty] = both(`<p ${attribute}/>`)
    assert.deepEqual(corrected.corrections, ['scope'])
    assert.ok(corrected.imports.a.isUsedInTemplate && !faulty.imports.a.isUsedInTemplate)

    const [actual, expected] = both(`<p ${attribute}>{{ a }}</p>`)
    assert.equal(actual.content, expected.content)
    assert.equal(actual.corrections, undefined)
  }
})
