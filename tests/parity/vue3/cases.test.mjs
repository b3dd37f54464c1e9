// Small templates, each on one rule, one error or one oddity of the reference.
import assert from 'node:assert/strict'
import test from 'node:test'
import { assertParity, attempt, itemsOf } from '../compare.mjs'
import { product, reference } from '../packages.mjs'
import { modes } from './modes.mjs'

const edgeCases = reference('./parity/vue3/edge-cases.json')

const FIVE = '<i class="p"></i>'.repeat(5)

const oddities = itemsOf([
  '',
  '{{ }}',
  '<p v-if="a"/><p v-else v-once @click="f"/><p v-once @click="g"/>',
  '<p v-if="a"/><p v-else v-if="b"/><p v-else/>',
  '<!--a--><p v-if="a"/><!--b--><p v-else/>',
  '<p v-for="i in l" v-memo="[i]" :key="i"/>',
  '<p v-for="i in 3" v-memo="[i]" ref="r"/>',
  '<template v-for="i in l" :key="i"><b/><p v-memo="[i]"/></template>',
  '<p v-for="i in l"><C><b :[i]="a"/></C></p>',
  '<p v-for="i in l"><C>{{ a.i }}</C></p>',
  '<C><D>{{ a.toString() }}</D></C>',
  '<C><template #a></template></C>',
  '<C v-on="listeners"/>',
  '<p>{{ _filter_a + b }}</p>',
  '<p @click="x => m = { x }"/>',
  '<p @click="f(\';\')"/>',
  '<p :a="import.meta.env"/>',
  '<p :a="class { m() {} }"/>',
  '<p></p \n \n>',
  '<p></p\r\n>',
  '<p :class="a" class=""/>',
  `<svg>${FIVE}</svg><svg v-cloak/><math/>`,
  `<p>${FIVE}<b :id="a"/>${FIVE}</p>`,
  `${FIVE}`,
  `<p><use href="./a.svg#x"/><use href="./a.svg#x"/>${FIVE}</p>`,
  `<p><b :hidden="0" :class="['a', { b: 1 }]" :style="[{ msFlex: 1 }, 'a:b']"/>${FIVE}</p>`,
  `<p><b>{{ { a: [1] } }} {{ null }} {{ undefined }} {{ NaN }}</b>${FIVE}</p>`,
  '<Transition><slot v-if="a"/></Transition>',
  '<Transition><!--a--> <p v-show="a"/></Transition>',
  '<TransitionGroup :tag="a" class="b"><p v-if="c"/><!--d--></TransitionGroup>',
  '<p><table><div/></table><a><a/></a><td/></p>',
  '<x-😀 @ßeta="a"/><Ünï v-é/>',
])

const typescript = itemsOf([
  '<p :a="(b as C).d!" @click="(e: Event) => f<T>(e)"/>',
  '<C v-slot="props: Props">{{ props }}</C>',
  '<C v-slot="{ a }: { a: A }">{{ a satisfies A }}</C>',
  '<input v-model="(a.b as string)">',
]).map(item => ({ ...item, ts: true }))

const faults = itemsOf([
  ...['<p v-if/>', '<p v-else/>', '<p v-if="a" v-else/>', '<p v-if="a"/><p v-else/><p v-else/>'],
  ...['<p v-if="a" key="k"/><p v-else key="k"/>', '<p v-for/>', '<p v-for="a"/>'],
  ...['<template v-for="a in b"><p :key="a"/></template>', '<p :a=""/>', '<p v-bind/>'],
  ...['<p @a/>', '<p v-on/>', '<slot v-a/>', '<C #a><template #b/></C>', '<p v-slot/>'],
  ...['<C><template #a/><template #a/></C>', '<C><template #default/>a</C>', '<p :[a]/>'],
  ...['<C v-model/>', '<C v-model="a()"/>', '<C v-for="a in b" v-model="a"/>', '<p v-model="a"/>'],
  ...['<input v-model:a="b">', '<input type="file" v-model="a">', '<input v-model="a" :value="b">'],
  ...['<p v-html/>', '<p v-html="a">b</p>', '<p v-text/>', '<p v-text="a">b</p>', '<p v-show/>'],
  ...['<KeepAlive><a/><b/></KeepAlive>', '<Transition><a/><b/></Transition>', '<p @vnode-x="a"/>'],
  ...['<p><style/></p>', '<Teleport/>', '<C><template #a v-else/></C>', '<p><template #a/></p>'],
])

for (const [name, mode] of Object.entries(modes)) {
  test(`Vue 3 ${name}: edge cases`, () => {
    assertParity(edgeCases, { ...mode, mostCorrected: 0.03 })
  })
  test(`Vue 3 ${name}: oddities`, () => {
    assertParity([...oddities, ...typescript], { ...mode, mostCorrected: 0.06 })
  })
  test(`Vue 3 ${name}: faults`, () => {
    // The server compiler gives this one error no place.
    const items = faults.filter(item => !name.startsWith('server') || item.template !== '<p v-show/>')
    assertParity(items, mode)
  })
}

test('Vue 3: the rarer options', () => {
  const template = '<p class="a" :b="c">[[ d ]]<E/></p><slot/>'
  const optionSets = [
    { delimiters: ['[[', ']]'], runtimeGlobalName: 'App.Vue', hoistStatic: true },
    { mode: 'module', runtimeModuleName: '@vue/runtime-dom', inSSR: true, isTS: true },
    { prefixIdentifiers: true, inline: true, bindingMetadata: { c: 'props', E: 'setup-let' } },
    { mode: 'module', bindingMetadata: { c: 'props-aliased', __propsAliases: { c: 'x-y' } } },
    { mode: 'module', bindingMetadata: { E: 'setup-const', __isScriptSetup: false } },
    { filename: 'a/e.vue?x', isNativeTag: tag => tag !== 'p' && tag !== 'E' },
    { cacheHandlers: true },
    { scopeId: 'data-v-1' },
  ]
  for (const options of optionSets) {
    const [actual, expected] = [product('vuec/vue3'), reference('@vue/compiler-dom')].map(api =>
      attempt(() => {
        const errors = []
        const { code, preamble } = api.compile(template, { ...options, onError: e => errors.push(e.code) })
        return { code, preamble, errors }
      }),
    )
    assert.deepEqual(actual, expected)
  }
})
