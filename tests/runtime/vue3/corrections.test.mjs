// Templates that the official compiler gets wrong do the right thing, and name the correction.
import assert from 'node:assert/strict'
import test from 'node:test'
import { container, fire } from '../dom.mjs'
import * as harness from './harness.mjs'

const { Vue, compile, evaluate, htmlOf, hydrate, mount, renderOnServer, withoutImports } = harness

function corrects(correction, template, check, options) {
  test(`${correction}: ${template}`, async () => {
    const { corrections = [] } = compile(template, options)
    assert.ok(corrections.includes(correction), `names [${corrections}]`)
    await check(template, options)
  })
}

const calls = expected => template => {
  const mounted = mount(template)
  fire(mounted.root.firstChild, 'click')
  assert.deepEqual(mounted.calls, expected)
}
const renders = (expected, extra) => template => assert.equal(htmlOf(mount(template, extra).root), expected)
const shows = expected => template => assert.equal(mount(template).root.textContent, expected)
const fails = id => (template, options) => assert.equal(compile(template, options).errors[0]?.id, id)
const button = handler => `<a @click="${handler}"/>`

corrects('scope', button('const z = a; f(z)'), calls([[6]]))
corrects('scope', button('function g() { f(1) }; g()'), calls([[1]]))
corrects('scope', button('() => { if (yes) { var z = 1 } f(z) }'), calls([[1]]))
corrects('scope', button("({ s = 'd' } = o); f(s)"), calls([['d']]))
corrects('scope', button('[...arr] = [1]; f(arr[0])'), calls([[1]]))
corrects('scope', '{{ (function go(i) { return i ? i + go(i - 1) : 0 })(n) }}', shows('3'))
corrects('scope', '{{ new (class Q { z = a; m() { return Q.name } })().m() }}', shows('Q'))
corrects('scope', '<p v-for="({ id }, i, j = id) in list">{{ j }}</p>', shows('12'))

corrects('line-comment', button('f(a); // why'), calls([[6]]))
corrects('line-comment', '<p :title="s // why">{{ a // why\n }}</p>', renders('<p title="str">6</p>'))

corrects('handler-form', button('() => f(a);'), calls([[6]]))
corrects('handler-form', button('function () { f(a); }'), calls([[6]]))
corrects('handler-form', button('if (yes) f(a)'), calls([[6]]))

corrects('parentheses', '<p :title="a, b">{{ a, b }}</p>', renders('<p title="3">3</p>'))
corrects('parentheses', button('f as Handler'), template => {
  assert.match(compile(template).code, /\(_ctx\.f as Handler\)\(\.\.\.args\)/)
})
const listsProps = { components: { C: (_, { attrs }) => Object.keys(attrs).join() } }
corrects('parentheses', `<C v-model:[yes?'a':'b']="s"/>`, renders('a,onUpdate:a', listsProps))
corrects(
  'parentheses',
  '<C v-model:[no||k].trim="s"/>',
  renders('title,onUpdate:title,titleModifiers', listsProps),
)

const inline = { inline: true, bindingMetadata: { m: 'setup-let', out: 'setup-const' } }
const leaves = expected => (template, options) => {
  const { preamble, code } = compile(template, options)
  const setup = `let m = 1; const out = []; return [${code}, () => [out, m]]`
  const [render, state] = evaluate(withoutImports(preamble) + setup)
  const root = container()
  Vue.createApp({ setup: () => render }).mount(root)
  fire(root.firstChild, 'click')
  assert.deepEqual(state(), expected)
}
corrects('parentheses', button('out.push(10 + m++)'), leaves([[11], 2]), inline)
corrects('parentheses', button('false && m++'), leaves([[], 1]), inline)

const named = (...names) => ({ components: Object.fromEntries(names.map(name => [name, () => name])) })
corrects('name-clash', '<foo-bar/><foo_bar/>', renders('foo-barfoo_bar', named('foo-bar', 'foo_bar')))
corrects('name-clash', '<Foo__self/>', renders('Foo__self', named('Foo__self')))
corrects('name-clash', '<p v-for="(, _) in o">{{ _ }}</p>', shows('x'))
corrects('name-clash', '<p v-for="_ctx in arr">{{ s }}</p>', fails('reserved-name'))
corrects('name-clash', '<C v-slot="{ x: _push }">{{ a }}</C>', fails('reserved-name'), { ssr: true })
corrects('name-clash', '<p v-a-b v-a_b/>', template => {
  const seen = []
  const directives = { 'a-b': () => seen.push(1), a_b: () => seen.push(2) }
  mount(template, { directives })
  assert.deepEqual(seen, [1, 2])
})

corrects('escaping', `<img src="./it's.png">`, renders(`<img src="<./it's.png>">`))
corrects('escaping', '<C a→b="2" :c…="a" ⚡ @😀="f"/>', renders('a→b,c…,⚡,on😀', listsProps))
corrects('escaping', '<p v-foo.a→b/>', template => {
  const seen = []
  mount(template, { directives: { foo: (_, binding) => seen.push(binding.modifiers) } })
  assert.deepEqual(seen, [{ 'a→b': true }])
})

corrects('splitting', `<p v-for="{ v = 'out of stock' } in list">{{ v }}</p>`, shows('xout of stock'))
corrects('splitting', `<p style="font-family:'a;b';color:red"/>`, template => {
  assert.equal(mount(template).vm.$.subTree.props.style['font-family'], "'a;b'")
})
corrects(
  'splitting',
  '<img srcset="./a.png 1x, https://e.example/w_2,h_2/b.png 2x">',
  renders('<img srcset="<./a.png> 1x, https://e.example/w_2,h_2/b.png 2x">'),
)

corrects('invalid-code', '<p :title="a) + (b"/>', fails('invalid-expression'))
corrects('invalid-code', '<template v-for="i in n" :key=""><p/></template>', fails('blank-expression'))
corrects('invalid-code', '<input v-model="o?.x">', fails('unassignable'))
corrects('invalid-code', `<p :title="'\\1' + 010"/>`, fails('invalid-expression'))
corrects('invalid-code', '<p v-for="package in arr"/>', fails('invalid-expression'))
corrects('invalid-code', '<C v-slot="interface">x</C>', fails('invalid-expression'))
corrects('invalid-code', '<template v-for="i in n"><p v-once>{{ i }}</p></template>', shows('11'))

const hydratesTo = (read, expected) => async template => {
  assert.deepEqual(read(container(await renderOnServer(template)).firstChild), expected)
  await hydrate(template)
}
const server = { ssr: true }
const value = element => element.value
corrects('server-content', '<textarea>Hello {{ s }}!</textarea>', hydratesTo(value, 'Hello str!'), server)
corrects(
  'server-content',
  `<select v-model="s"><option>z</option><option> str </option></select>`,
  hydratesTo(value, 'str'),
  server,
)
corrects(
  'server-content',
  `<select v-model="t"><option>z</option><option> {{ t }} </option></select>`,
  hydratesTo(value, 'a/b'),
  server,
)
corrects('server-content', '<pre>\n\nx</pre>', hydratesTo(pre => pre.textContent, '\nx'), server)
corrects(
  'server-content',
  '<p><b class="" :class="s"/></p>',
  hydratesTo(paragraph => paragraph.firstChild.className, 'str'),
  server,
)

const inStaticRun = markup => `<div :id="s">${markup}${'<i class="p"></i>'.repeat(5)}</div>`
const first = (read, expected) => template =>
  assert.deepEqual(read(mount(template).root.firstChild.firstChild), expected)
const text = element => element.textContent
corrects('static-html', inStaticRun('<pre>\n\nx</pre>'), first(text, '\nx'))
corrects('static-html', inStaticRun('<textarea>\n\ny</textarea>'), first(value, '\ny'))
corrects('static-html', inStaticRun('<textarea value="v"></textarea>'), first(value, 'v'))
corrects('static-html', inStaticRun('<iframe title="x">a & b</iframe>'), first(text, 'a & b'))
const marked = '__VUE_EXP_START__1+1__VUE_EXP_END__'
corrects('escaping', inStaticRun(`<b>${marked}</b>`), first(text, marked))

const keepsForRunTime = expression => template => assert.ok(compile(template).code.includes(expression))
for (const expression of [
  `''['constructor']['constructor']('return typeof process')()`,
  `(1234.5)['toLocaleString']()`,
  `null['x']`,
  `this['s']`,
]) {
  corrects('constant-folding', inStaticRun(`<b>{{ ${expression} }}</b>`), keepsForRunTime(expression))
}
corrects('constant-folding', inStaticRun('<b>{{ undefined + 1 }}</b>'), first(text, 'NaN'))

corrects('entity', '<a href="?a&eta=1"/>', renders('<a href="?a&amp;eta=1"></a>'))

corrects(
  'shifted-map',
  '{{ a }}',
  (template, options) => {
    const { code, map } = compile(template, options)
    const line = code.split('\n').findIndex(text => text.includes('_ctx.a'))
    assert.notEqual(map.mappings.split(';')[line] ?? '', '')
  },
  { optimizeImports: true },
)

test('what crashes the official compiler compiles', () => {
  const seen = []
  mount('<p v-valueOf="a"/>', { directives: { valueOf: (_, binding) => seen.push(binding.value) } })
  assert.deepEqual(seen, [6])
  shows('6')('<template v-if="yes"><p v-once>{{ a }}</p></template>')
})
