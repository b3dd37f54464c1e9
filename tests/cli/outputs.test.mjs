// What the command writes, run on the real runtimes.
import assert from 'node:assert/strict'
import fs from 'node:fs'
import { createRequire } from 'node:module'
import { test } from 'node:test'
import { pathToFileURL } from 'node:url'
import { reference } from '../parity/packages.mjs'
import { Project, repository } from './project.mjs'

const TEMPLATE = '<div>\n  <ul><li>fixed</li></ul><p v-if="name">{{ name }}</p></div>'
const data = () => ({ name: 'Ada' })

async function renderWith(target, component) {
  const Vue = reference(target === 'vue2' ? 'vue2' : 'vue')
  const html = await (target === 'vue2'
    ? reference('vue-server-renderer/basic')
    : reference('vue/server-renderer').renderToString(Vue.createSSRApp({ ...component, data })))
  if (target === 'vue3') return html
  return new Promise((resolve, reject) =>
    html(new Vue({ ...component, data }), (error, text) => (error ? reject(error) : resolve(text))),
  )
}

function projectWithVue(t, files) {
  const project = new Project(t, files)
  fs.symlinkSync(`${repository}/tests/node_modules`, project.path('node_modules'))
  return project
}

const LOADERS = {
  esm(project, code) {
    project.write('a.mjs', code)
    return import(pathToFileURL(project.path('a.mjs')))
  },
  cjs(project, code) {
    project.write('a.cjs', code)
    return createRequire(project.path('.'))(project.path('a.cjs'))
  },
  script(_project, code) {
    const exported = 'typeof staticRenderFns === "object" ? { render, staticRenderFns } : { render }'
    return new Function('Vue', `${code}\nreturn ${exported}`)(reference('vue'))
  },
  function(_project, code) {
    const result = new Function('Vue', code)(reference('vue'))
    return typeof result === 'function' ? { render: result } : result
  },
}

test('a bare template is TypeScript only where its Vue says so', t => {
  const compile = (flags, code) => new Project(t).compile(`${flags} -`, { input: `<p :a="${code}"/>` })
  assert.match(compile('--target vue2', 'f(a < b, c > (d))'), /_vm\.a < _vm\.b, _vm\.c > \(_vm\.d\)/)
  assert.doesNotMatch(compile('--target vue3', 'a as Kind'), /Kind/)
  assert.match(compile('--target vue3 --is-ts', 'a as Kind'), /as Kind/)
})

for (const target of ['vue2', 'vue3']) {
  for (const [format, load] of Object.entries(LOADERS)) {
    test(`${target}: the format ${format} renders`, async t => {
      const project = projectWithVue(t, { 'a.html': TEMPLATE })
      const code = project.compile(`--target ${target} --format ${format} a.html`)
      const html = await renderWith(target, await load(project, code))
      assert.match(html, /<ul><li>fixed<\/li><\/ul><p>Ada<\/p><\/div>$/)
    })
  }

  test(`${target}: --ssr renders`, async t => {
    const project = projectWithVue(t, { 'a.html': TEMPLATE })
    const code = project.compile(`--target ${target} --ssr a.html`)
    assert.match(code, target === 'vue2' ? /_ssrNode/ : /export function ssrRender/)
    assert.match(await renderWith(target, await LOADERS.esm(project, code)), /<p>Ada<\/p>/)
  })

  test(`${target}: a map leads from the code to the .vue file`, t => {
    const source = `<script>export default {}</script>\n<template>\n${TEMPLATE}\n</template>\n`
    const project = new Project(t, { 'src/a b/My Card.vue': source })
    project.compile(`--target ${target} --source-map -o out src`)
    const code = project.read('out/a b/My Card.render.js')
    const map = JSON.parse(project.read('out/a b/My Card.render.js.map'))
    assert.match(code, /\n\/\/# sourceMappingURL=My%20Card\.render\.js\.map\n$/)
    assert.deepEqual([map.sources, map.sourcesContent], [['../../src/a b/My Card.vue'], [source]])

    const { TraceMap, originalPositionFor } = reference('@jridgewell/trace-mapping')
    const before = code.slice(0, code.lastIndexOf('.name') + 1).split('\n')
    const { line, column } = originalPositionFor(new TraceMap(map), { line: before.length, column: before.at(-1).length })
    assert.equal(source.split('\n')[line - 1].slice(column, column + 7), 'name }}')

    const printed = project.compile(['--target', target, '--source-map', 'src/a b/My Card.vue'])
    assert.equal(JSON.parse(Buffer.from(printed.split('base64,')[1], 'base64')).mappings, map.mappings)
  })

  test(`${target}: --emit gives each stage's tree`, t => {
    const project = new Project(t, { 'src/a.html': TEMPLATE, 'src/b.js': 'b()' })
    project.compile(`--target ${target} --emit ast -o out src`)
    assert.deepEqual(project.list('out'), ['a.ast.json'])
    const parsed = JSON.parse(project.read('out/a.ast.json'))
    const optimized = JSON.parse(project.compile(`--target ${target} --emit optimized-ast src/a.html`))
    for (const tree of [parsed, optimized]) assert.match(JSON.stringify(tree), /fixed/)
    assert.notDeepEqual(parsed, optimized)
    assert.deepEqual(project.report('--emit ast src/b.js').codes, ['no-tree'])
  })

  test(`${target}: a TypeScript component gives JavaScript that uses its bindings`, t => {
    const project = new Project(t, {
      'a.vue': '<script setup lang="ts">const count: number = 1</script><template><p>{{ (count as number)! }}</p></template>',
    })
    const code = project.compile(`--target ${target} a.vue`)
    assert.match(code, /[$_]setup\.count/)
    reference('acorn').parse(code, { ecmaVersion: 'latest', sourceType: 'module' })
  })
}
