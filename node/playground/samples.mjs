// What the editor first holds, for each kind of input.
const template = `<section class="todos">
  <h1>{{ title }}</h1>
  <input v-model.trim="draft" @keyup.enter="add" placeholder="What needs doing?">
  <ul v-if="items.length">
    <li v-for="item in items" :key="item.id" :class="{ done: item.done }">
      {{ item.text }}
      <button @click="remove(item)">Remove</button>
    </li>
  </ul>
  <p v-else>Nothing to do.</p>
  <footer><small>Compiled in your browser.</small></footer>
</section>
`

const component = `<script setup>
import { ref } from 'vue'
const count = ref(0)
</script>

<template>
  <button @click="count++">Clicked {{ count }} times</button>
</template>
`

const script = `export default {
  data: () => ({ count: 0 }),
  template: '<button @click="count++">Clicked {{ count }} times</button>',
}
`

/** @type {Record<string, string>} */
export const samples = { template, component, script }
