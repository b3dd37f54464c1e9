// Compiled templates render, update and respond on Vue 3's runtime.
import assert from 'node:assert/strict'
import test from 'node:test'
import { enter, fire } from '../dom.mjs'
import { Vue, componentOf, htmlOf, mount } from './harness.mjs'

test('bindings, branches and loops follow the data', async () => {
  const { vm, root } = mount(`
    <p v-if="a > 5" :class="{ big: yes }" class="x">{{ a }} of {{ b }}</p>
    <p v-else-if="a" :style="{ top: a + 'px' }">small</p>
    <template v-else>none</template>
    <i v-for="({ id }, index) in list" :key="id">{{ index }}:{{ id }}</i>`)
  assert.equal(htmlOf(root), '<p class="big x">6 of 3</p><i>0:1</i><i>1:2</i>')
  const second = root.querySelectorAll('i')[1]
  vm.a = 2
  vm.list.reverse()
  await Vue.nextTick()
  assert.equal(htmlOf(root), '<p style="top: 2px;">small</p><i>0:2</i><i>1:1</i>')
  assert.equal(root.querySelector('i'), second)
})

test('listeners honour their modifiers, and v-model writes back', async () => {
  const { vm, root, calls } = mount(`
    <div @click="f('outer')">
      <a @click.stop="f" @keyup.enter="n++; f(n)"/>
      <input v-model.trim="s">
    </div>`)
  const link = root.querySelector('a')
  const click = fire(link, 'click')
  fire(link, 'keyup', { key: 'x' })
  fire(link, 'keyup', { key: 'Enter' })
  assert.deepEqual(calls, [[click], [3]])
  enter(root.querySelector('input'), ' typed ')
  assert.equal(vm.s, 'typed')
})

test('v-once and v-memo skip updates, and static markup mounts', async () => {
  const { vm, root } = mount(
    `<div><b v-once>{{ a }}</b><b v-memo="[n]">{{ a }}</b>${'<i class="p">&lt;</i>'.repeat(5)}</div>`,
  )
  vm.a = 7
  await Vue.nextTick()
  assert.equal(root.textContent, '66<<<<<')
  vm.n = 3
  await Vue.nextTick()
  assert.equal(root.textContent, '67<<<<<')
})

test('slots pass props, come and go, and fall back', async () => {
  const Card = componentOf('<h1><slot name="head" :size="2">no head</slot></h1><slot/>')
  const { vm, root } = mount(
    '<Card><template #head="{ size }" v-if="yes">{{ size * a }}</template>body</Card>',
    { components: { Card } },
  )
  assert.equal(htmlOf(root), '<h1>12</h1>body')
  vm.yes = false
  await Vue.nextTick()
  assert.equal(htmlOf(root), '<h1>no head</h1>body')
})
