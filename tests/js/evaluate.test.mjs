import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Random } from '../parity/random.mjs'
import { anyDouble, constantExpression } from './constants.mjs'
import { probe } from './probe.mjs'

const evaluate = (texts, typescript) => probe(texts.map((text) => ({ text, goal: 'expression', typescript })))

function assertSameAsNode(texts) {
  for (const [index, { string, json }] of evaluate(texts).entries()) {
    const text = texts[index]
    const value = new Function(`return ${text}`)()
    assert.deepEqual({ text, string, json }, { text, string: String(value), json: JSON.stringify(value, null, 2) })
  }
}

test('constant expressions have the values that Node gives them', () => {
  const random = new Random()
  assertSameAsNode(Array.from({ length: 20000 }, () => constantExpression(random)))
})

test('numbers print with the digits that Node prints', () => {
  const random = new Random()
  const powersOfTwo = Array.from({ length: 2098 }, (_, index) => 2 ** (index - 1074))
  const powersOfTen = Array.from({ length: 60 }, (_, index) => 1.25 * 10 ** (index - 30))
  const others = Array.from({ length: 5000 }, () => anyDouble(random))
  assertSameAsNode([...powersOfTwo, ...powersOfTen, ...others].map((number) => number.toExponential(20)))
})

test('a branch that is not taken may hold anything', () => {
  assertSameAsNode(['true ? 1 : f()', '0 && a.b', '1 ?? null.a', 'null?.a'])
})

test('types are looked through', () => {
  const answers = evaluate(['(1 as number) + 2!', '<string>"a"'], true)
  assert.deepEqual(answers.map((answer) => answer.string), ['3', 'a'])
})

test('what would run code, throw or read the environment has no value', () => {
  const texts = ['(() => 1)()', 'a', 'Math.PI', 'null.a', '[].map', '({}).constructor', "'a'.at", '1n', '/a/', 'this']
  texts.push('({ toString: 1 })', '({ __proto__: null })', '({ get a() {} })', '[...1]', '(f(), 1)', 'f`a`', '1 in 2')
  for (const [index, answer] of evaluate(texts).entries()) {
    assert.equal(answer.error, undefined, texts[index])
    assert.equal(answer.string, undefined, texts[index])
  }
})

test('a very long chain needs no deep stack', () => {
  const [answer] = evaluate([`'a'${" + ('b' + 1)".repeat(100000)}`])
  assert.equal(answer.string, `a${'b1'.repeat(100000)}`)
})
