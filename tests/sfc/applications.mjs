// Small applications whose components reach each path of a build.

const PICTURE = '<svg xmlns="http://www.w3.org/2000/svg"/>'

const entry = names =>
  names.map(name => `export { default as ${name} } from './${name}.vue'`).join('\n')

function withEntry(components) {
  const files = Object.entries(components).map(([name, text]) => [`${name}.vue`, text])
  return {
    ...Object.fromEntries(files),
    'main.js': entry(Object.keys(components)),
    'a.svg': PICTURE,
  }
}

const COMMON = {
  Options: `<script>
export default { data: () => ({ items: ['é', '😀'] }) }
</script>

<template>
  <ul data-test="list" :data-test-size="items.length">
    <li v-for="(item, index) in items" :key="item" @click="items.splice(index, 1)">{{ item }}</li>
    <img src="./a.svg" srcset="./a.svg 2x"><!-- note -->
  </ul>
</template>

<style scoped>li { color: v-bind('items[0]') }</style>`,
  Setup: `<template><div><Options ref="child" /><input v-model="text">{{ twice(text) }}</div></template>
<script setup>
import { ref } from 'vue'
import Options from './Options.vue'
import Unused from './Bare.vue'
const [child, text] = [ref(), ref('')]
let twice = value => value + value
</script>`,
  Bare: '<template><p><slot name="a" :b="1">none</slot></p></template>',
}

const PUG = `<template lang="pug">
  div
    a(v-if="shown" :title="title") {{ title }}
</template>
<script setup>
const { shown, title } = { shown: true, title: 'a' }
</script>`

const TYPED = `<script setup lang="ts">
import { reactive, type Ref } from 'vue'
import Bare from './Bare.vue'
import Unused from './Options.vue'
const state = reactive({ a: 1 })
defineProps<{ size: number }>()
</script>
<template><Bare v-slot:a="{ b }" :id="(size as number) + state.a">{{ b }}</Bare></template>`

/** webpack leaves preprocessors and TypeScript to loaders that the tests do not install. */
export const componentsFor = (bundler, vue) =>
  withEntry(
    bundler === 'vite' ? { ...COMMON, Pug: PUG, ...(vue === 3 && { Typed: TYPED }) } : COMMON,
  )

/** The references refuse or break these templates, so only a native build can succeed. */
const CORRECTED = '<template><p :title="title // why\n  // not">{{ title }}</p></template>'
export const correctedComponents = withEntry({
  Bare: CORRECTED,
  Setup: `${CORRECTED}<script setup>const title = String(1)</script>`,
})
