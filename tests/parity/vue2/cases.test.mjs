// Small templates that pin the reference's oddities, its options and the places of its errors.
import assert from 'node:assert/strict'
import fs from 'node:fs'
import { test } from 'node:test'
import { assertParity, itemsOf } from '../compare.mjs'
import { isProduction, product, reference } from '../packages.mjs'
import { MODES, functionMode, moduleMode } from './modes.mjs'

const edgeCases = JSON.parse(fs.readFileSync(new URL('edge-cases.json', import.meta.url), 'utf8'))

const ODDITIES = itemsOf([
  '',
  '<!-- only a comment -->',
  '<!DOCTYPE html><p>a<![if IE]>b<!DOCTYPE c></p>',
  '<p>a<!-->b<!--->c<!-- --></p>',
  '<p a="1""b=\'2\'\'c=3 d = "4"e></p>',
  '<div><p a="1" "></p>b</div>',
  '<div><textarea>\n\n\na</textareas><pre>\n\nb</pre><pre/>\nc</div>',
  '<div><script type="text/x">a &lt; <b></script><Switch :a="b"/><a:b/><a:1/></div>',
  '<script type="text/x">a</script>',
  '<table><tr><td>a<td>b</td></tr></table>',
  '<p class="" class="a" b b></p>',
  '<p :key="" key="a" v-bind:ref="" :class=" " v-if="" v-for=""></p>',
  '<p>{{ }} {{ a, }} {{}}} {{ a <br> b }} {{ "<b>c</b>" }}</p>',
  '<p v-a..b v-c: v-d.e:f v-on="" :="g" @="h"></p>',
  '<p @1="a" @b="b" @0="c" @keyup.-3.007x.0="d" v-e.9.1></p>',
  '<p @a="f(g(1))" @b="f(1);;" @c="function(){}.bind(this)" @d="{a:1}" @e="a // b\n c"></p>',
  '<div><p v-for="(a, b,) in c"></p><p v-for="(a, a) in c"></p></div>',
  '<div><input v-model="a && a.b"><input v-model="a ? b : c"><p v-model="d"/><C :e.sync="f?.g.h"/></div>',
  '<div><input v-model.lazy=" a "><input type="radio" v-model=" b[0]"><u<!DOCTYPE c></div>',
  '<div><input v-model="a" :type=" "><input v-model="a" v-bind="b" v-once v-for="c in d"></div>',
  '<C><p slot-scope="a" :slot="2"/><p slot-scope="a" :slot="1"/><p slot-scope="b" :slot="2"/></C>',
  '<C><template #a v-if="b">c</template><template v-else>d</template></C>',
  '<div :is="a"><p slot-scope="b" v-once>c</p><p><b>d</b></p></div>',
  '<div v-if="a"><C><template #b>é😀{{ { c } }}<D inline-template><p><b/><b/></p></D></template></C></div>',
  '<div v-pre><p><C><D/></C></p><template><b/></template><slot name="a"/></div>',
  '<div><img :src=\'"./" + a + ".png"\'><img :src=\'"~b/c.png"\' srcset=""></div>',
  '<div><p style=" " class=" " draggable disabled="no" :id="\'a\'" title="b&amp;c"></p></div>',
])

for (const [name, mode] of Object.entries(MODES)) {
  test(`edge cases: ${name}`, () => void assertParity(edgeCases, { ...mode, mostCorrected: 0.1 }))

  test(`oddities: ${name}`, () => {
    const mostCorrected = /setup|server/.test(name) ? 0.1 : 0
    assertParity(ODDITIES, { ...mode, mostCorrected })
  })
}

test('custom delimiters', () => {
  const items = itemsOf(['<p a="{{ b }}">${ c } {{ d }} ${e|f}${\r\ng}</p>', '<p a="${ b }"></p>'])
  assertParity(items, functionMode('compile', { delimiters: ['${', '}'] }))
  assertParity(itemsOf(['<p>%a% % %b%%</p>']), functionMode('compile', { delimiters: ['%', '%'] }))
})

test('line feeds in links are decoded by their own option', () => {
  const items = itemsOf(['<a href="a&#10;b" title="c&#9;d"></a>'])
  assertParity(items, functionMode('compile', { shouldDecodeNewlinesForHref: true }))
  assertParity(items, functionMode('compile', { shouldDecodeNewlines: true }))
})

test('bindings', () => {
  const items = itemsOf(['<my-card :a="{ b }"><Map/><c v-for="c in d"/></my-card>'])
  const types = { MyCard: 'setup-const', myCard: 'setup-ref', b: 'setup-let', c: 'setup-const' }
  for (const bindings of [types, { ...types, __isScriptSetup: false }, {}]) {
    assertParity(items, functionMode('compile', { bindings }))
    assertParity(
      items,
      moduleMode(() => ({ bindings })),
    )
  }
})

test('asset rules for every tag', () => {
  const items = itemsOf(['<p a="./b"><img src="./c" a="./d"><video src="./e" poster="./f"/></p>'])
  assertParity(
    items,
    moduleMode(() => ({ transformAssetUrls: { '*': 'a', video: [] } })),
  )
})

const FAULTS = [
  '\n <div><p></div>',
  '<p a="1" a="2"></p>',
  '<p :[a b]="c"></p>',
  '<div><style></style></div>',
  '<p></p> text',
  '<p></p><b></b>',
  '<slot></slot>',
  '<p v-for="a in b"></p>',
  '<p a="{{ b }}" class="{{ c }}" style="{{ d }}"></p>',
  '<p :a="b +" @c="d e" v-f="if">é {{ g h }} i</p>',
  '<p @a="delete(b)"></p>',
  '<div><p v-for="a"></p><p v-for="1 in b"></p><p v-for="(a,) in b"></p></div>',
  '<div><p v-else></p><p v-else-if="a"></p></div>',
  '<div><p v-if="a"></p> text <p v-else></p></div>',
  '<div><template key="a"></template><slot :key="b"></slot></div>',
  '<div><p v-for="a in b"><i v-once></i></p></div>',
  '<C><template #a slot="b">c</template></C>',
  '<div><template #a>b</template><p #c></p></div>',
  '<C #a><template #b></template></C>',
  '<C #></C>',
  '<C v-slot="a b"></C>',
  '<C inline-template><p></p><p></p></C>',
  '<p @a.passive.prevent="b"></p>',
  '<div><input v-for="a in b" v-model="a"></div>',
  '<div><input type="file" v-model="a"><input v-model="b" :value="c"></div>',
  '<div><C v-for="a in b"/></div>',
  '<transition-group><p v-for="(a, b) in c" :key="b"/></transition-group>',
  '<C><template scope="a"></template><p slot-scope="b" slot="c" v-for="d in e"/></C>',
]

// In production the reference reports nothing.
test('errors and tips have the places that the reference gives', { skip: isProduction }, () => {
  for (const template of FAULTS) {
    const [expected, actual] = [
      reference('vue-template-compiler/build.js'),
      product('vuec/vue2'),
    ].map(compiler => compiler.compile(template, { outputSourceRange: true }))
    assert.ok(expected.errors.length + expected.tips.length > 0, template)
    for (const kind of ['errors', 'tips']) {
      const starts = result => new Set(result[kind].map(({ start }) => start))
      assert.deepEqual(starts(actual), starts(expected), template)
      for (const { start, end } of expected[kind].filter(message => message.end)) {
        assert.ok(
          actual[kind].some(message => message.start === start && message.end === end),
          template,
        )
      }
    }
    assert.equal(actual.render, expected.render, template)
  }
})
