<script lang="ts">
export interface Base { a: string; b?(): void }
export default { inheritAttrs: false, props: ['z'], data() { return { y: 1 } } }
</script>

<script setup lang="ts" generic="T extends object">
import { ref, reactive as state, type Ref } from 'vue'
import Child from './Child.vue'
type Keys = Exclude<'a' | 'c', 'c'>
const { b: renamed = 1, ...rest } = defineProps<Omit<Base, Keys> & { [K in Keys]: T }>()
const model = defineModel<string>('text'), count = ref(0), [first, { deep }] = state([])
enum Size { Small = 1 }
function add(by: number): void { count.value += by }
</script>

<template>
  <Child v-model="model" :a="(renamed as number) + count!" @click="(e: Event): void => add(1)">{{ Size.Small }}</Child>
</template>

<style scoped lang="scss">a :slotted(b) { color: v-bind('rest.color') } /* v-bind(no) */</style>
<i18n src="./a.json"/>
