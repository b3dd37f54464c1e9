// Components mount, update and respond on the runtime-only build.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { enter, fire } from '../dom.mjs'
import { reference } from '../../parity/packages.mjs'
import { FORMATS, Vue, compile, complaints, errorsOf, load, mount } from './mount.mjs'

for (const format of FORMATS) {
  test(`${format}: lists and branches follow the data, and static trees stay`, async () => {
    const { vm, element } = mount(
      `<div><h1><b>title</b></h1><i v-once>{{ a }}</i><p v-if="a > 6">big</p><p v-else>small</p>` +
        `<u v-for="({ id, v = '-' }, index) in list" :key="id">{{ index }}{{ v | up }}</u></div>`,
      { format },
    )
    const heading = element.firstChild
    assert.equal(element.textContent, 'title6small0X1-')
    vm.a++
    vm.list.reverse()
    await vm.$nextTick()
    assert.equal(element.textContent, 'title6big0-1X')
    assert.equal(element.firstChild, heading)
  })

  test(`${format}: modifiers filter events`, () => {
    const { element, calls } = mount(
      '<p @keyup.enter.exact="f($event.key)" @click.once.prevent="f(a++)"></p>',
      { format },
    )
    fire(element, 'keyup', { key: 'a' })
    fire(element, 'keyup', { key: 'Enter', ctrlKey: true })
    fire(element, 'keyup', { key: 'Enter' })
    assert.ok(fire(element, 'click').defaultPrevented)
    fire(element, 'click')
    assert.deepEqual(calls, [['Enter'], [6]])
  })

  test(`${format}: v-model and .sync write back`, () => {
    const { vm, element } = mount(
      `<div><input v-model.number="o.y"><input :type="'checkbox'" value="w" v-model="arr">
        <select v-model="s"><option>str</option><option>other</option></select>
        <C v-model.trim="t" :x.sync="list[1].v"/></div>`,
      { format },
    )
    const [field, box, select] = element.children
    enter(field, '12')
    box.click()
    select.value = 'other'
    fire(select, 'change')
    vm.$children[0].$emit('input', ' given ').$emit('update:x', 'synced')
    assert.deepEqual(
      [vm.o.y, [...vm.arr], vm.s, vm.t, vm.list[1].v],
      [12, ['u', 'w'], 'other', 'given', 'synced'],
    )
  })

  test(`${format}: slots see their props and the component's data`, async () => {
    const { vm, element } = mount(
      '<C><template #[k]="{ x }">{{ x }}{{ a }}</template><b slot="old" slot-scope="a">{{ a.x }}</b></C>',
      { format },
    )
    assert.equal(element.textContent, 'title6old')
    vm.k = 'other'
    await vm.$nextTick()
    assert.equal(element.textContent, 'other6old')
  })
}

test('a functional component reads its context', () => {
  const compiled = load('<p>{{ props.x }}<b><i>static</i></b><slot/></p>', { isFunctional: true })
  const F = { functional: true, _compiled: true, ...compiled }
  assert.equal(mount('<F :x="a">!</F>', {}, { components: { F } }).element.textContent, '6static!')
})

test('bindings of <script setup> are read from the setup state', () => {
  const setup = () => ({ __sfc: true, count: Vue.ref(4), MyTag: { render: h => h('hr') } })
  const bindings = { count: 'setup-ref', MyTag: 'setup-const' }
  const { element } = mount('<p>{{ count + a }}<my-tag/></p>', { bindings }, { setup })
  assert.equal(element.innerHTML, '10<hr>')
})

test('named globals keep their meaning without `with`', () => {
  const { element } = mount('<p>{{ document.nodeType }}</p>', { globals: ['document'] })
  assert.equal(element.textContent, '9')
})

test('stripped attributes are gone, bound or not', () => {
  const template = '<p data-test="a" :data-test-id="a" v-bind:data-tests="a" id="b"></p>'
  const { element } = mount(template, { stripAttributes: ['data-test*'] })
  assert.equal(element.outerHTML, '<p id="b"></p>')
})

test('types are erased on request', () => {
  const template =
    '<p v-if="o!.x" @click="(e: Event) => f(a as number)">{{ s satisfies string }}</p>'
  const { element, calls } = mount(template, { eraseTypes: true })
  fire(element, 'click')
  assert.deepEqual([element.textContent, calls], ['str', [[6]]])
})

test('an ES module loads, and holds only strict code', async () => {
  const { code } = compile('<p>{{ package }}<b><i/></b></p>', { format: 'esm', dev: true })
  const module = await import(`data:text/javascript,${encodeURIComponent(code)}`)
  const vm = new Vue({ ...module, data: { package: 'vuec' } }).$mount()
  assert.equal(vm.$el.innerHTML, 'vuec<b><i></i></b>')
  for (const template of ['<p :a="010"/>', '<C v-slot="{ package }"/>']) {
    assert.deepEqual(errorsOf(compile(template, { format: 'esm' })), ['sloppy-code'])
  }
})

test('an error that is thrown while rendering maps back to the template', () => {
  const { TraceMap, originalPositionFor } = reference('@jridgewell/trace-mapping')
  const places = [
    ['<div>\n  <p :a="b &amp;&amp; s">é😀</p>\n  {{ a +\n  boom() | up }}\n</div>', 4, 2],
    ['<div>\n  <p v-once\n    :title="a + boom()"><b/></p>\n</div>', 3, 16],
    ['<C>\n  <template #x>\n    <input v-model="o[boom()]">\n  </template>\n</C>', 3, 22],
  ]
  for (const [template, line, column] of places) {
    const options = { sourceMap: true, whitespace: 'condense' }
    let stack
    const boom = () => {
      stack ??= new Error().stack
      return 'x'
    }
    mount(template, options, { methods: { boom } })
    // `load` puts three lines before the code: two of `new Function`, and the strict directive.
    const [, row, offset] = /<anonymous>:(\d+):(\d+)/.exec(stack).map(Number)
    const map = new TraceMap(compile(template, options).map)
    const found = originalPositionFor(map, { line: row - 3, column: offset - 1 })
    assert.deepEqual([found.line, found.column, found.name], [line, column, 'boom'])
  }
  assert.deepEqual(complaints, [])
})
