// Templates that the reference miscompiles. Each must name its correction and do the right thing.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { enter, fire } from '../dom.mjs'
import { FORMATS, compile, complaints, errorsOf, mount } from './mount.mjs'

const shows =
  text =>
  ({ element }) =>
    assert.equal(element.textContent, text)
const has =
  (name, value) =>
  ({ element }) =>
    assert.equal(element.getAttribute(name), value)
const styles =
  expected =>
  ({ vm }) =>
    assert.deepEqual(vm._vnode.data.staticStyle, expected)

const records =
  (expected, type = 'click', properties = {}) =>
  ({ element, calls }) => {
    fire(element, type, properties)
    const shown = calls.map(values => values.map(value => value?.type ?? value))
    assert.deepEqual(shown, expected)
  }

// Vue itself mistakes `constructor` for a listener that it has, so these are called on the vnode.
const hears =
  (...names) =>
  ({ vm, calls }) => {
    for (const name of names) vm._render().componentOptions.listeners[name](name)
    assert.deepEqual(calls.flat(), names)
  }

const writes =
  expected =>
  ({ vm, element }) => {
    enter(element, 'typed')
    assert.deepEqual({ ...vm.o }, expected)
  }

const passes =
  expected =>
  ({ vm }) => {
    const directives = vm._vnode.data.directives.map(({ name, arg, value }) => [name, arg, value])
    assert.deepEqual(directives, expected)
  }

const receives =
  attributes =>
  ({ vm }) =>
    assert.deepEqual(vm.$children[0].$attrs, attributes)

const CASES = {
  splitting: [
    ['<p>{{ a<b }}</p>', shows('false')],
    ['<p>{{ b<a && a>n }}, {{ a<b | bang }}</p>', shows('true, false!')],
    ["<p>{{ s + '\\\\' | up }}</p>", shows('STR\\')],
    ['<p>{{ t.split(/[/]/).length | bang }}</p>', shows('2!')],
    ['<p>{{ { 価格: 6 }.価格 / 3 | bang }}</p>', shows('2!')],
    ['<p>{{ a\n / b | bang }}</p>', shows('2!')],
    ["<p>{{ '6' / b | bang }}</p>", shows('2!')],
    ["<p>{{ s /* it's */ | up }}</p>", shows('STR')],
    ['<p>{{ `x${ yes ? `a|b` : s }` }}</p>', shows('xa|b')],
    ['<input v-model="(o.x)">', writes({ x: 'typed' })],
    ['<input v-model="o.\n  x">', writes({ x: 'typed' })],
    ['<input v-model="o. x">', writes({ x: 'typed' })],
    ['<input v-model="o.x /* c */">', writes({ x: 'typed' })],
    ['<input v-model="o[`a]`]">', writes({ x: 1, 'a]': 'typed' })],
    ['<div><p v-for="{ v = \'out of stock\' } in list">{{ v }}</p></div>', shows('xout of stock')],
    [
      '<p style="margin:1px\n 2px;color:\n red"></p>',
      styles({ margin: '1px\n 2px', color: 'red' }),
    ],
    ['<p style="/* x */color:red;top:0"></p>', styles({ color: 'red', top: '0' })],
    ['<p style="content:\'a;b\';color:red"></p>', styles({ content: "'a;b'", color: 'red' })],
    [
      '<img srcset="https://example.com/w_2,h_2/b.png 2x">',
      has('srcset', 'https://example.com/w_2,h_2/b.png 2x'),
    ],
    [
      '<img srcset="data:image/png;base64,AA== 1x">',
      has('srcset', 'data:image/png;base64,AA== 1x'),
    ],
  ],
  'handler-form': [
    ['<p @click="async () => f(1)"></p>', records([[1]])],
    ['<p @click.stop="async function () { f(1) }"></p>', records([[1]])],
    ['<p @click="(e = id(1)) => f(1)"></p>', records([[1]])],
    ['<p @click="() => f(1);"></p>', records([[1]])],
    ['<p @click="é"></p>', records([['click']])],
    ['<p @click="$options.methods?.f"></p>', records([['click']])],
    ['<p @click="[f][n - 2]"></p>', records([['click']])],
  ],
  'line-comment': [
    ['<p :title="s // why\n"></p>', has('title', 'str')],
    ['<p @click="f(1) // why"></p>', records([[1]])],
    ['<p v-if="yes // why">{{ s // why\n | up }}{{ a // why }}</p>', shows('STR6')],
    ['<input v-model="o.x // why">', writes({ x: 'typed' })],
  ],
  escaping: [
    ['<input v-pre v-model="s" :type="k">', has(':type', 'k')],
    ['<Bare a\\x="1" a\\b="2"/>', receives({ 'a\\x': '1', 'a\\b': '2' })],
    ['<C @a\\u="f"/>', hears('a\\u')],
    ['<p v-foo:a\\u="a"></p>', passes([['foo', 'a\\u', 6]])],
    ['<C><template #a\\u="{ x }">{{ x }}</template></C>', shows('a\\u')],
  ],
  parentheses: [
    ['<p :title="a, b"></p>', has('title', '3')],
    ['<p>{{ a, b }}<b v-text="b, a"></b></p>', shows('36')],
  ],
  scope: [['<C v-slot="{ x }"><p v-once>{{ x }}</p></C>', shows('default')]],
  'lost-slot': [
    [
      '<C><template v-for="k in arr" #[k]>1{{ k }}</template><template v-for="k in [\'w\']" #[k]>2{{ k }}</template></C>',
      shows('1u2w'),
    ],
    ['<C><template v-if="yes" #a>1</template><template v-if="no" #a>2</template></C>', shows('1')],
  ],
  'name-clash': [
    ['<C @constructor="f" @toString="f"/>', hears('constructor', 'toString')],
    ['<p @click.constructor="f(1)"></p>', records([[1]])],
    ['<p constructor="c"></p>', has('constructor', 'c')],
    [
      '<p v-constructor="a" v-valueOf="b"></p>',
      passes([
        ['constructor', undefined, 6],
        ['valueOf', undefined, 3],
      ]),
    ],
    ['<p @[k]="f(1)" @[k].prevent="f(2)" @k="f(3)"></p>', records([[1], [2]], 'title')],
  ],
  'false-error': [
    ['<p @click="if (yes) f(1)"></p>', records([[1]])],
    ['<p @click="const z = a; f(z)"></p>', records([[6]])],
    ['<p @click="f(new Set([1]).delete(1))"></p>', records([[true]])],
    ['<p v-pre v-a="b c"></p>', has('v-a', 'b c')],
  ],
  'invalid-code': [
    [
      '<p @click.ctrl.shift.alt.meta.exact="f(1)"></p>',
      records([[1]], 'click', { ctrlKey: true, shiftKey: true, altKey: true, metaKey: true }),
    ],
  ],
}

/** These are right in the reference's code as long as it keeps `with`. */
const WITHOUT_WITH = [
  [
    '<p @click="() => { for (const q of arr) f(q); try { nil.x } catch (e) { f(e.name) } }"></p>',
    records([['u'], ['TypeError']]),
  ],
  ['<p>{{ (function go(i) { return i ? i + go(i - 1) : 0 })(n) }}</p>', shows('3')],
  ['<p>{{ BigInt(a) + 1n }}</p>', shows('7')],
  ['<p @click="[a, ...arr] = [1, 2]; ({ b = 4 } = o); f(a, arr[0], b)"></p>', records([[1, 2, 4]])],
]

const EXTRAS = {
  components: { Bare: { inheritAttrs: false, render: h => h('p') } },
  directives: { foo: {}, constructor: {}, valueOf: {} },
  methods: {
    é(event) {
      this.f(event)
    },
  },
}

function check(correction, template, verify, format) {
  const options = { format, transformAssetUrls: true }
  assert.ok(compile(template, options).corrections?.includes(correction))
  verify(mount(template, options, EXTRAS))
  assert.deepEqual(complaints, [])
}

for (const [correction, cases] of Object.entries(CASES)) {
  for (const [template, verify] of cases) {
    test(`${correction}: ${JSON.stringify(template)}`, () => {
      for (const format of FORMATS) check(correction, template, verify, format)
    })
  }
}

for (const [template, verify] of WITHOUT_WITH) {
  test(`scope: ${template}`, () => check('scope', template, verify, 'cjs'))
}

const REFUSED = [
  ['<input v-model="o?.x">', 'unassignable', 'invalid-code'],
  ['<C :x.sync="o?.x"/>', 'unassignable', 'invalid-code'],
  ['<input v-model="a + b">', 'unassignable', 'invalid-code'],
  ['<input v-model="">', 'missing-expression', 'invalid-code'],
  ['<p :title="s;"></p>', 'invalid-expression', 'invalid-code'],
  ['<p v-if="a"></p><p v-else>{{ a b }}</p>', 'invalid-expression', 'invalid-code'],
  ['<div><p v-for="_c in arr"><b>{{ _c }}</b></p></div>', 'reserved-name', 'name-clash'],
  ['<C v-slot="{ _s }">{{ a }}</C>', 'reserved-name', 'name-clash'],
]

for (const [template, code, correction] of REFUSED) {
  test(`${code}: ${template}`, () => {
    for (const format of FORMATS) {
      const result = compile(template, { format })
      assert.deepEqual([errorsOf(result), result.corrections], [[code], [correction]])
    }
  })
}
