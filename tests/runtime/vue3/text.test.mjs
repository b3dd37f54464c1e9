// Whatever a user's text holds, it stays text: in strings, static markup, names, paths and on the
// server.
import assert from 'node:assert/strict'
import test from 'node:test'
import { reference } from '../../parity/packages.mjs'
import { Random, countOr } from '../../parity/random.mjs'
import { container } from '../dom.mjs'
import { compile, mount, renderOnServer } from './harness.mjs'

const PIECES = [
  ...['a', 'é', '😀', '"', "'", '`', '\\', '\\u', '${f()}', '$', '<', '>', '&', '&amp;', '*/', '//'],
  ...['</script>', '-->', '\u2028', '\u00a0', '{', '}', ')', '+f()+', '__VUE_EXP_START__f()'],
  ...['__VUE_EXP_END__', '#', '%', ',', ';', '.', '→', '[', ']', '__proto__', '__self'],
]

const randomText = random => random.several(1, 5, () => random.pick(PIECES)).join('')
const escaped = text => text.replace(/[&<>"{]/g, sign => `&#${sign.charCodeAt(0)};`)

function eachText(name, check) {
  test(name, async () => {
    for (let index = 0; index < countOr(150); index++) await check(randomText(new Random(index)))
  })
}

eachText('text and attribute values render unchanged', async text => {
  const element = `<p title="${escaped(text)}">${escaped(text)}</p>`
  for (const template of [element, `<div>${element.repeat(5)}</div>`]) {
    const { root, calls } = mount(template)
    assert.deepEqual(calls, [])
    for (const parent of [root, container(await renderOnServer(template))]) {
      const paragraph = parent.querySelector('p')
      assert.deepEqual([paragraph.title, paragraph.textContent], [text, text])
    }
  }
})

const PLACES = [
  text => `<x${text} />`,
  text => `<p><a${text} is="a" /></p>`,
  text => `<Comp.${text} />`,
  text => `<p ${text}="a" :a${text}="b" @a${text}.a${text}="c" />`,
  text => `<p v-a${text}:a${text}.a${text} />`,
  text => `<C v-model:a${text}.a${text}="a"><template #a${text} /></C>`,
  text => `<slot name="${escaped(text)}" a${text}="b" />`,
  text => `<img src="./${escaped(text)}" srcset="./${escaped(text)} ${escaped(text)}, ${escaped(text)}">`,
  text => `<p style="${escaped(text)}:${escaped(text)}" ref="${escaped(text)}"><!--${text}--></p>`,
  text => `<TransitionGroup tag="${escaped(text)}" />`,
]

function callsIn(node) {
  if (typeof node !== 'object' || !node) return []
  const inner = Object.values(node).flatMap(callsIn)
  return node.type === 'CallExpression' ? [node.callee.name ?? node.callee.property?.name, ...inner] : inner
}

eachText('names and paths give an error, or valid code that runs none of them', text => {
  const bindingMetadata = { Comp: 'setup-const' }
  const isCustomElement = tag => tag.startsWith('a')
  for (const place of PLACES) {
    for (const ssr of [false, true]) {
      const { code, errors } = compile(place(text), { ssr, bindingMetadata, isCustomElement })
      if (errors.length) continue
      const tree = reference('acorn').parse(code, { ecmaVersion: 'latest', sourceType: 'module' })
      assert.ok(!callsIn(tree).includes('f'), `${place(text)}\n${code}`)
    }
  }
})
