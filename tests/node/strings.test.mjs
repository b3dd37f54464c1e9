// Any JavaScript string survives the way into C and back.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { compile } from '../../node/index.js'

const PIECES = ['a', 'sixteen letters!', 'é', 'ÿ', '語', '\uffff', '😀', '\ud83d', '\ude00', '\0']

function* texts(count) {
  let seed = 1
  const below = limit => (seed = (seed * 48271) % 2147483647) % limit
  while (count-- > 0) {
    const variety = 1 + below(PIECES.length)
    yield Array.from({ length: 1 + below(40) }, () => PIECES[below(variety)]).join('')
  }
}

test('text comes back unchanged, lone surrogates included', () => {
  for (const text of texts(2000)) {
    // Unlike text nodes, expressions are copied without escapes.
    const { code } = compile(`<p :a="'${text}'"></p>`, { target: 'vue3' })
    assert.ok(code.includes(`'${text}'`), JSON.stringify(text))
  }
})

test('the text of an option comes back unchanged', () => {
  const long = 'é'.repeat(70000)
  for (const name of [...texts(200), long]) {
    const { code } = compile('<p></p>', { target: 'vue3', runtimeGlobalName: `_${name}` })
    assert.ok(code.includes(`_${name}`), JSON.stringify(name))
  }
})

test('positions count UTF-16 units', () => {
  for (const text of texts(500)) {
    const [{ start }] = compile(`\n${text}<p>`, { target: 'vue3' }).errors
    assert.deepEqual(start, { line: 2, column: text.length + 1, offset: text.length + 1 })
  }
})
