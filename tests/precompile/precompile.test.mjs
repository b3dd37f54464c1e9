// `precompile` from the package: source maps, pages, and scripts that have no components.
import assert from 'node:assert/strict'
import fs from 'node:fs'
import path from 'node:path'
import { test } from 'node:test'
import { TraceMap, originalPositionFor } from '@jridgewell/trace-mapping'
import { precompile } from '../../node/index.js'
import { findScripts } from '../js/installed-scripts.mjs'
import { createApplication } from './bundlers.mjs'

function positionOf(text, part) {
  assert.ok(text.includes(part), part)
  const lines = text.slice(0, text.indexOf(part)).split('\n')
  return { line: lines.length, column: lines.at(-1).length }
}

for (const target of ['vue2', 'vue3']) {
  test(`${target}: the map leads from expressions and from the code around them`, () => {
    const source = `export default {
      before: '😀', template: '<p title="\\u00e9 😀">' +
        \`{{ answer }}</p>\`, after() {},
      data() {} }`
    const { code, map } = precompile(source, { target, sourceMap: true })
    for (const word of ['before', 'answer)', 'after', 'data()']) {
      const { line, column } = originalPositionFor(new TraceMap(map), positionOf(code, word))
      assert.deepEqual({ line, column }, positionOf(source, word.replace('r)', 'r')), word)
    }
  })
}

test('the target is the installed Vue, and pages are read by name', () => {
  const { root } = createApplication('vue2', {
    'a.html': '<p class="a b" data-root>{{ first }}</p>',
  })
  const options = { filename: `${root}/main.js`, pages: [`${root}/a.html`] }
  assert.match(precompile("new Vue({ el: 'p.b[data-root]' })", options).code, /_s\(first\)/)
  assert.equal(precompile("new Vue({ el: 'body > p' })", options).templatesLeft, 1)
})

test('isCustomElement is asked', () => {
  const compilerOptions = { isCustomElement: tag => tag === 'x-a' }
  const source = "Vue.h({ template: '<x-a><x-b /></x-a>' })"
  const { code } = precompile(source, { target: 'vue3', compilerOptions })
  assert.deepEqual(code.match(/resolveComponent\(".*?"/g), ['resolveComponent("x-b"'])
})

test("a .vue file's scripts are modules in their own language", () => {
  const source = `<template><Item /></template>
    <script setup lang="ts">const Item: object = { template: '<p>{{ a }}</p>' }</script>`
  const { code, templatesCompiled } = precompile(source, { filename: 'A.vue', target: 'vue3' })
  assert.equal(templatesCompiled, 1)
  assert.match(code, /lang="ts">import \{.*from "vue"/)
})

test('installed packages without components come back as they are', () => {
  const scripts = findScripts(path.join(import.meta.dirname, '../node_modules'))
  assert.ok(scripts.length > 1000)
  for (const filename of scripts) {
    const source = fs.readFileSync(filename, 'utf8')
    const { code, errors } = precompile(source, { filename, target: 'vue2' })
    assert.ok(code === source, filename)
    assert.deepEqual(errors, [], filename)
  }
})
