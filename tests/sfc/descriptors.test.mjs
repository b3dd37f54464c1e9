// `parse`, `parseComponent` and `compileScript` against the references', on real and made-up files.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { attempt, difference } from '../parity/compare.mjs'
import { components } from '../parity/corpus.mjs'
import { product, reference } from '../parity/packages.mjs'
import { countOr, generated } from '../parity/random.mjs'
import { componentFile } from './component-generator.mjs'
import { standIn } from './stand-ins.mjs'

const sorted = (_key, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value
const plain = value => JSON.parse(JSON.stringify(value, sorted))

/** Asserts that `describe(compiler, file, index)` gives the same for both compilers. */
function assertSame(files, [official, native], describe) {
  const failures = []
  let compared = 0
  for (const [index, file] of files.entries()) {
    const [expected, actual] = [official, native].map(compiler =>
      attempt(() => describe(compiler, file, index)),
    )
    if (expected.threw) continue
    compared++
    const differs = difference(plain(expected), plain(actual))
    if (differs)
      failures.push(`${file.name} ${JSON.stringify(file.source.slice(0, 400))}: ${differs}`)
  }
  const shortest = failures.sort((left, right) => left.length - right.length).slice(0, 5)
  assert.equal(failures.length, 0, `${failures.length} differ:\n${shortest.join('\n')}`)
  assert.ok(compared > files.length * 0.7, `only ${compared} of ${files.length} were compared`)
}

const generatedFiles = [...generated(countOr(3000), componentFile)].map(({ name, template }) => ({
  name,
  source: template,
}))
const VUE2 = [reference('compiler-sfc2'), standIn(2)]
const VUE3 = [reference('vue/compiler-sfc'), standIn(3)]
const PADDINGS = [false, true, 'space', 'line', false]

function describeVue3(compiler, { source }, index) {
  const options = { filename: 'a\\b.vue', pad: PADDINGS[index % 5], ignoreEmpty: index % 7 > 0 }
  const { descriptor, errors } = compiler.parse(source, options)
  const { template } = descriptor
  return {
    ...descriptor,
    template: template && { ...template, ast: 'ast' in template },
    errors: errors.map(({ code, loc }) => (typeof code === 'number' ? [code, loc.start] : 'block')),
  }
}

/** Vue 2 gives what it had read of a block that is never closed, or that HTML's rules imply. */
function hasWholeBlocks({ source }) {
  const { customBlocks } = VUE2[0].parseComponent(`${source}<end/>`)
  return (
    customBlocks.at(-1)?.type === 'end' &&
    !customBlocks.some(block => /^p$/i.test(block.type)) &&
    !source.includes('<sTyle')
  )
}

function describeVue2(compiler, { source }, index) {
  const deindent = [undefined, true, false][index % 3]
  const compilerParseOptions = { pad: PADDINGS[index % 5], deindent, outputSourceRange: true }
  const descriptor = compiler.parse({ source, filename: 'a.vue', compilerParseOptions })
  // Vue 2 maps a text to wherever it first occurs, even if that is in another block.
  function placed(block) {
    const first = block ? source.indexOf(block.content) : -1
    return first >= 0 && (first < block.start || first > block.end)
      ? { ...block, map: null }
      : block
  }
  const [script, styles] = [placed(descriptor.script), descriptor.styles.map(placed)]
  return { ...descriptor, script, styles, errors: descriptor.errors.map(error => error.start) }
}

test('Vue 3 files split alike', () => {
  // vuec accepts some handlers that the reference refuses.
  const files = generatedFiles.filter(({ source }) => !/@|v-on/.test(source))
  assertSame([...components(3), ...files], VUE3, describeVue3)
})

test('Vue 2 files split alike', () =>
  assertSame([...components(2), ...generatedFiles.filter(hasWholeBlocks)], VUE2, describeVue2))

test('`parseComponent` stands in for that of vue-template-compiler', () => {
  const compilers = [reference('vue-template-compiler/build.js'), product('vuec/vue2')]
  assertSame(generatedFiles.filter(hasWholeBlocks), compilers, (compiler, { source }) => {
    const descriptor = compiler.parseComponent(source, { pad: 'line' })
    return { ...descriptor, errors: descriptor.errors.map(error => typeof error) }
  })
})

/** Makes each word of a template an import of its script, so that every use shows. */
function importingEveryWord(vue, lang) {
  const isName = word =>
    !attempt(() => reference('acorn').parse(`import ${word} from ''`, MODULE)).threw
  const MODULE = { ecmaVersion: 'latest', sourceType: 'module' }
  return components(vue).flatMap(({ name, source }, index) => {
    const template = source.match(/^<template>.*^<\/template>/ms)?.[0]
    if (!template || index % 4) return []
    const words = [...new Set(template.match(/[a-z$][\w$]*/gi))].filter(isName)
    const imports = [...new Set([...words, 'vFocus', 'vTooltip', 'ElButton', 'RouterLink'])]
    return {
      name,
      source: `${template}<script setup${lang}>import { ${imports} } from 'a'</script>`,
    }
  })
}

const importsInUse = ({ imports }) => ({
  used: Object.keys(imports).filter(name => imports[name].isUsedInTemplate),
})

test('a Vue 3 template uses the same imports', () =>
  assertSame(importingEveryWord(3, ' lang="ts"'), VUE3, (compiler, { source }) => {
    // The reference remembers what a template uses by the template's text.
    const unique = source.replace('<template>', compiler === VUE3[0] ? '$& ' : '$&')
    return importsInUse(compiler.compileScript(compiler.parse(unique).descriptor, { id: 'a' }))
  }))

for (const lang of ['', ' lang="ts"']) {
  test(`a Vue 2 template uses the same imports of <script setup${lang}>`, () =>
    assertSame(importingEveryWord(2, lang), VUE2, (compiler, { source }) => {
      const unique = source.replace('<template>', `$&<!--${lang}-->`)
      return importsInUse(compiler.compileScript(compiler.parse({ source: unique }), { id: 'a' }))
    }))
}
