// Text stays text: wherever random text stands, the template is refused or shows it unchanged.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { container } from '../dom.mjs'
import { reference } from '../../parity/packages.mjs'
import { countOr, generated } from '../../parity/random.mjs'
import { FORMATS, Vue, compile, errorsOf, load, renderOnServer } from './mount.mjs'

const acorn = reference('acorn')

const PIECES = [
  ...'"\'`\\/<>&=$%@#;:,(){}[]*+-.!?|~ \n\taxué😀\u2028\u2029\u00a0\ufeff\u0001\ud800',
  ...'${a} \\u \\x \\n */ /* // </script> <!-- --> &amp; &copy &#39; "+a+" __render__ %0'.split(
    ' ',
  ),
]
const randomText = random => `x${random.several(1, 6, () => random.pick(PIECES)).join('')}x`

const inValue = text => text.replaceAll('&', '&amp;').replaceAll('"', '&quot;')
const inText = text => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')
const asName = text => text.replace(/[\s"'<>/=.:[\]]/g, '')
const asWords = text => text.replace(/\s+/g, ' ')
const unchanged = text => text
const inLiteral = text => JSON.stringify(text).replace(/[\u2028\u2029{}]/g, escapeUnit)
const escapeUnit = unit => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`

const textOf = vnode => vnode.children[0].text
const attribute = name => element => element.getAttribute(name)

/** `fit` drops what a place cannot hold. `client` reads a vnode, and `server` an element. */
const PLACES = {
  text: {
    fit: text => text.replaceAll('{{', '{'),
    write: text => `<p>${inText(text)}</p>`,
    client: textOf,
    server: element => element.textContent,
  },
  'text beside an interpolation': {
    fit: text => text.replaceAll('{', ''),
    write: text => `<p>${inText(text)}{{ '' }}</p>`,
    client: textOf,
    server: element => element.textContent,
  },
  'text under v-pre': {
    write: text => `<p v-pre>${inText(text)}</p>`,
    client: textOf,
    server: element => element.textContent,
  },
  'filtered string': {
    write: text => `<p>{{ ${inText(inLiteral(text))} | same }}</p>`,
    client: textOf,
    server: element => element.textContent,
  },
  comment: {
    fit: text => text.replaceAll('>', ''),
    write: text => `<p><!--${text}--></p>`,
    client: textOf,
  },
  'attribute value': {
    write: text => `<p title="${inValue(text)}"/>`,
    client: vnode => vnode.data.attrs.title,
    server: attribute('title'),
  },
  'bound string': {
    write: text => `<p :title="${inValue(inLiteral(text))}"/>`,
    client: vnode => vnode.data.attrs.title,
    server: attribute('title'),
  },
  class: {
    fit: asWords,
    write: text => `<p class="${inValue(text)}"/>`,
    client: vnode => vnode.data.staticClass,
    server: attribute('class'),
  },
  style: {
    fit: text => `top:${text.replace(/[;\n\u2028\u2029]/g, '')}`,
    write: text => `<p style="${inValue(text)}"/>`,
    client: vnode => `top:${vnode.data.staticStyle.top}`,
    server: attribute('style'),
  },
  'attribute name': {
    fit: asName,
    write: text => `<p ${text}="1"/>`,
    client: vnode => Object.keys(vnode.data.attrs)[0],
    server: element => element.attributes[0].name,
  },
  'event name': {
    fit: asName,
    write: text => `<p @${text}="same"/>`,
    client: vnode => Object.keys(vnode.data.on)[0],
  },
  'directive argument': {
    fit: asName,
    write: text => `<p v-a:${text}/>`,
    client: vnode => vnode.data.directives[0].arg,
  },
  modifier: {
    fit: asName,
    write: text => `<p v-a.${text}/>`,
    client: vnode => Object.keys(vnode.data.directives[0].modifiers)[0],
  },
  'slot name': {
    fit: asName,
    write: text => `<my-card><template #${text}></template></my-card>`,
    client: vnode => Object.keys(vnode.data.scopedSlots)[1],
  },
  'model key': {
    write: text => `<my-card v-model="$data[${inValue(inLiteral(text))}]"/>`,
    client(vnode) {
      const written = []
      vnode.context.$set = (_object, key) => written.push(key)
      vnode.data.model.callback()
      return written[0]
    },
  },
  'asset path': {
    fit: text => `./${text.replaceAll('#', '')}`,
    write: text => `<img src="${inValue(text)}">`,
    client: vnode => vnode.data.attrs.src,
    formats: ['cjs'],
  },
}

const OPTIONS = { comments: 'keep', transformAssetUrls: true }

async function check({ write, client, server, formats = FORMATS }, text) {
  const template = `<div>${write(text)}</div>`
  for (const ssr of [false, true]) {
    const result = compile(template, { ...OPTIONS, format: 'esm', ssr })
    if (errorsOf(result).length) return false
    acorn.parse(result.code, { ecmaVersion: 'latest', sourceType: 'module' })
  }
  const extra = { filters: { same: unchanged }, methods: { same: unchanged } }
  for (const format of formats) {
    const vm = new Vue({ ...extra, ...load(template, { ...OPTIONS, format }) })
    assert.equal(client(vm._render().children[0]), text, template)
  }
  if (server) {
    const html = await renderOnServer(template, OPTIONS, extra)
    assert.equal(server(container(html).firstChild.firstChild), text, template)
  }
  return true
}

for (const [name, place] of Object.entries(PLACES)) {
  test(name, async () => {
    const count = countOr(150)
    let compiled = 0
    for (const { template: text } of generated(count, randomText)) {
      if (await check(place, (place.fit ?? unchanged)(text))) compiled++
    }
    assert.ok(compiled > count * 0.9, `only ${compiled} of ${count} compiled`)
  })
}
