// The server's HTML shows what the client would, and the client takes it over without a mismatch.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { container, fire } from '../dom.mjs'
import { FORMATS, compile, hydrate, mount, renderOnServer } from './mount.mjs'

/** What a visitor gets from a node, however its attributes are ordered and spelled. */
function describe(node) {
  if (node.nodeType !== node.ELEMENT_NODE) return [node.nodeName, node.data]
  const isField = node.matches('input, textarea, select')
  const shownOtherwise = /^(style|value|checked|selected|data-server-rendered)$/
  const attributes = [...node.attributes].filter(({ name }) => !shownOtherwise.test(name))
  node.normalize()
  return {
    tag: node.tagName,
    attributes: Object.fromEntries(attributes.map(({ name, value }) => [name, value])),
    style: node.style.cssText,
    state: isField && [node.value, node.checked],
    children: node.matches('textarea') ? [] : [...node.childNodes].map(describe),
  }
}

const CASES = [
  ['<p>a &lt; b &amp; "c" {{ s }} {{ "<" + a }}</p>'],
  ['<p class="c" :class="{ yes, no }" style="top:0" :style="{ left: a + \'px\' }" v-show="no"/>'],
  ['<p v-if="no">a</p><p v-else-if="yes" :title="t">b</p><p v-if="no">c</p>'],
  ['<ul><li v-for="{ id, v } in list" :key="id" :id="id">{{ id }}{{ v }}</li></ul>'],
  ['<template v-for="x in arr"><b>{{ x }}</b><C>{{ x }}</C></template>'],
  ['<p v-html="\'<b>\' + s + \'</b>\'"></p><p v-text="\'<b>\'"></p><p v-bind="{ id: s }"></p>'],
  ['<input v-model="s"><input type="checkbox" v-model="yes"><textarea v-model="t"></textarea>'],
  ['<select v-model="s"><option>other</option><option>str</option></select>'],
  ['<div v-mark><b>a</b><C #default="{ x }">{{ x }}</C></div><svg><path d="M0"/></svg>'],
  ['<p title=\'say "hi"\' class=\'a"b\' id="&amp;copy;"></p>', 'escaping'],
  ['<p style=\'top: 0;\n font-family: "A B"\'></p>', 'escaping'],
  ['<p v-pre v-text="s">a</p>', 'escaping'],
  ['<textarea v-model.trim="s"></textarea>', 'server-content'],
  ['<p :[k]="s">a</p>', 'server-content'],
  ['<p contenteditable="plaintext-only">a</p>', 'server-content'],
  ['<p v-if="no" v-html="s"></p><C v-else>a</C>', 'server-content'],
  ['<C v-if="no"/><template v-else>a<!--b--></template>', 'server-content'],
  ['<template v-if="yes"></template>', 'invalid-code'],
]

for (const [content, correction] of CASES) {
  test(content, async () => {
    const template = `<div @click="f(1)">${content}</div>`
    const extra = { directives: { mark: {} } }
    for (const format of FORMATS) {
      const options = { format, comments: 'keep' }
      const { corrections } = compile(template, { ...options, ssr: true })
      assert.deepEqual(corrections ?? [], correction ? [correction] : [])

      const html = await renderOnServer(template, options, extra)
      const served = describe(container(html).firstChild)
      assert.deepEqual(served, describe(mount(template, options, extra).element))
      const { element, calls } = hydrate(html, template, options, extra)
      fire(element, 'click')
      assert.deepEqual(calls, [[1]])
    }
  })
}
