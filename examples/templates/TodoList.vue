<script setup>
import { ref } from 'vue'

const draft = ref('')
const todos = ref([])

function add() {
  todos.value.push({ id: Date.now(), text: draft.value, done: false })
  draft.value = ''
}
</script>

<template>
  <form @submit.prevent="add">
    <input v-model.trim="draft" placeholder="What needs doing?">
    <label v-for="todo in todos" :key="todo.id" :class="{ done: todo.done }">
      <input v-model="todo.done" type="checkbox"> {{ todo.text }}
    </label>
  </form>
</template>
