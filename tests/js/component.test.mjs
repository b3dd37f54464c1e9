// The command line's render module for a .vue file has to work with that file's script.
import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { after, test } from 'node:test'
import { reference } from '../parity/packages.mjs'

const program = path.resolve(process.env.VUEC_BUILD ?? 'build', 'vuec')
const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'vuec-component-'))
after(() => fs.rmSync(folder, { recursive: true }))

function compile(vue, source, ...flags) {
  const file = path.join(folder, 'Card.vue')
  fs.writeFileSync(file, source)
  return spawnSync(program, ['--target', `vue${vue}`, '--format', 'cjs', ...flags, file], { encoding: 'utf8' })
}

function renderFunctions(vue, source) {
  const { status, stdout, stderr } = compile(vue, source)
  assert.equal(status, 0, stderr)
  const module = { exports: {} }
  new Function('module', 'exports', 'require', stdout)(module, module.exports, reference)
  return module.exports
}

function scriptOptions(vue, source) {
  const sfc = reference(vue === 2 ? 'compiler-sfc2' : '@vue/compiler-sfc')
  const descriptor = vue === 2 ? sfc.parse({ source }) : sfc.parse(source).descriptor
  const { content } = sfc.compileScript(descriptor, { id: 'card' })
  return new Function(content.replace('export default', 'return'))()
}

async function renderedText(vue, component, props) {
  if (vue === 2) {
    const Card = reference('vue2').extend(component)
    return new Card({ propsData: props })._render().children[0].text
  }
  const html = await reference('vue/server-renderer').renderToString(reference('vue').createSSRApp(component, props))
  return html.replace(/<[^>]*>/g, '')
}

for (const vue of [2, 3]) {
  test(`Vue ${vue}: the template reads the names of <script setup>`, async () => {
    const source = `<template><p>{{ greet(name) }}{{ mark }}</p></template>
      <script setup>defineProps(['name']); const mark = '!'; function greet(who) { return 'Hi ' + who }</script>`
    const component = { ...scriptOptions(vue, source), ...renderFunctions(vue, source) }
    assert.equal(await renderedText(vue, component, { name: 'Ada' }), 'Hi Ada!')
  })

  test(`Vue ${vue}: types in the template do not reach the module`, async () => {
    const source = `<script lang="ts">export default { props: ['list'] }</script>
      <template><p :id="list![0] as string" @click="(event: Event): void => f<string>(event)"
        >{{ (list as number[]).map((item: number): {
          a: number } => ({ a: item * 2 }))[0]!.a }}</p></template>`
    assert.equal(await renderedText(vue, { props: ['list'], ...renderFunctions(vue, source) }, { list: [21] }), '42')
  })

  test(`Vue ${vue}: faults point into the .vue file`, () => {
    const faults = {
      '<script setup>\nconst = 1</script><template><p/></template>': /script-syntax.*Card\.vue:2:7|Card\.vue:2:7.*script-syntax/s,
      '<script></script>\n\n<template><p :a="b c"/></template>': /Card\.vue:3:\d+/,
      '<template lang="pug">p</template>': /`pug`/,
    }
    for (const [source, message] of Object.entries(faults)) {
      const { status, stderr } = compile(vue, source)
      assert.equal(status, 1)
      assert.match(stderr, message)
    }
  })
}

test('a module never assigns to a call, which bundlers refuse', () => {
  for (const vue of [2, 3]) {
    for (const attribute of ['v-model="f()"', '@click="f() = 1"']) {
      assert.equal(compile(vue, `<template><Card ${attribute}/></template>`, '--format', 'esm').status, 1)
    }
  }
})

test('a Vue 2 functional template reads from its context', () => {
  assert.match(compile(2, '<template functional><p>{{ props.a }}</p></template>').stdout, /\(_c, ?_vm\)/)
})

test('static markup under a scoped style is a string only if the scope is known', () => {
  const source = `<template><div>${'<p class="a">b</p>'.repeat(30)}{{ c }}</div></template><style scoped>p {}</style>`
  assert.doesNotMatch(compile(3, source).stdout, /createStaticVNode/)
  assert.match(compile(3, source, '--scope-id', 'data-v-1').stdout, /createStaticVNode\("<p class=\\"a\\" data-v-1>/)
  assert.match(compile(3, source, '--ssr').stderr, /unknown-scope/)
})
