// Writes the benchmark's inputs as folders of files, which every contender then reads.
import fs from 'node:fs'
import path from 'node:path'
import { PACKAGES, components, templates } from '../parity/corpus.mjs'
import { product, reference } from '../parity/packages.mjs'
import { BINDINGS } from './features.mjs'

/** Keep these out of tests and profiles: they show the speed on code that nobody tuned for. */
const UNSEEN_PACKAGES = {
  2: ['buefy@0.9.29', 'vue-material@1.0.0-beta-15'],
  3: ['@oruga-ui/oruga-next@0.13.5', '@slidev/client@52.20.1'],
}

export const INPUTS = {
  tiny: '100 bytes',
  corpus: 'Corpus',
  unseen: 'Unseen',
  unicode: 'Non-ASCII',
  large: '10 MB',
}

const TINY =
  '<li class="item" :class="{ done: item.done }" @click="toggle(item)">{{ item.label }} ({{ n }})</li>\n'

const SENTENCES = [
  '模板在构建时被编译成渲染函数，浏览器不再需要编译器。',
  'Шаблон превращается в функцию ещё во время сборки.',
  'テンプレートはビルド時にコンパイルされます 🎉',
  'Το πρότυπο μεταγλωττίζεται πριν από την εκτέλεση.',
]

function article(index) {
  const text = offset => SENTENCES[(index + offset) % SENTENCES.length]
  const paragraphs = Array.from({ length: 12 }, (_, line) =>
    line % 2
      ? `  <p v-if="shown > ${line}" title="${text(line)}">${text(line + 1).repeat(3)}</p>`
      : `  <p>${text(line).repeat(2)} {{ user.name }} ${text(line + 2)}</p>`,
  )
  return `<article id="a${index}">\n${paragraphs.join('\n')}\n</article>`
}

/** A refusal is quicker than an answer, so only what compiles in every mode is timed. */
function compiles(vue, { template }) {
  const modes = [
    { format: 'function' },
    { format: 'esm' },
    { format: 'esm', ssr: true },
    { format: 'esm', inline: true, bindings: BINDINGS },
  ]
  const { compile } = product('vuec')
  const common = { target: `vue${vue}`, parseTypeScript: true }
  return modes.every(mode => !compile(template, { ...common, ...mode }).errors.length)
}

function large(items) {
  const pieces = items.filter(({ ts }) => !ts).map(({ template }) => `<div>${template}</div>\n`)
  let template = ''
  for (let index = 0; template.length < 10e6; index++) template += pieces[index % pieces.length]
  return `<main>${template}</main>`
}

function templatesOf(vue, input) {
  if (input === 'tiny') return [{ template: TINY }]
  if (input === 'unicode') return Array.from({ length: 200 }, (_, n) => ({ template: article(n) }))
  if (input === 'large') return [{ template: large(templatesOf(vue, 'corpus')) }]
  const packages = input === 'unseen' ? UNSEEN_PACKAGES : PACKAGES
  return templates(vue, packages[vue]).filter(item => compiles(vue, item))
}

const templateFiles = (vue, input) =>
  templatesOf(vue, input).map(({ template, ts }) => [ts ? 'ts.html' : 'html', template])

function realComponents(input) {
  const { parse } = reference('@vue/compiler-sfc')
  return components(3, (input === 'unseen' ? UNSEEN_PACKAGES : PACKAGES)[3])
    .map(({ source }) => ({ source, ...parse(source, { sourceMap: false }) }))
    .filter(({ errors }) => !errors.length)
}

const isReal = input => input === 'corpus' || input === 'unseen'

function componentFiles(input) {
  if (isReal(input)) return realComponents(input).map(({ source }) => ['vue', source])
  return templatesOf(3, input).map(({ template }) => ['vue', `<template>${template}</template>`])
}

/** Each script ends in a component with a template. Real ones have their own code before that. */
function scriptFiles(input) {
  const script = (template, code = '') => [
    'js',
    `${code}\nexport default { template: ${JSON.stringify(template)}, props: [] }\n`,
  ]
  if (!isReal(input)) return templatesOf(3, input).map(({ template }) => script(template))
  return realComponents(input)
    .map(({ descriptor }) => [descriptor.template, descriptor.script ?? descriptor.scriptSetup])
    .filter(([template, code]) => template && !template.lang && !code?.lang)
    .filter(([template]) => compiles(3, { template: template.content }))
    .map(([template, code]) =>
      script(template.content, code?.content.replace('export default', 'export const base =')),
    )
}

const KIND_NAMES = {
  vue2: 'Vue 2 templates',
  vue3: 'Vue 3 templates',
  components: '.vue files',
  scripts: 'scripts',
}

const MAKERS = {
  vue2: input => templateFiles(2, input),
  vue3: input => templateFiles(3, input),
  components: componentFiles,
  scripts: scriptFiles,
}

/** Makes the input if it is not there yet. */
export function inputFolder(parent, kind, input) {
  const folder = path.join(parent, `${kind}-${input}`)
  if (!fs.existsSync(folder)) {
    const files = MAKERS[kind](input)
    if (!files.length) throw new Error(`nothing compiles for ${folder}`)
    fs.mkdirSync(folder, { recursive: true })
    for (const [index, [extension, text]] of files.entries()) {
      fs.writeFileSync(path.join(folder, `${String(index).padStart(4, '0')}.${extension}`), text)
    }
  }
  const sizes = fs.readdirSync(folder).map(name => fs.statSync(path.join(folder, name)).size)
  return { kind: KIND_NAMES[kind], name: input, folder, count: sizes.length, bytes: sizes.reduce((a, b) => a + b) }
}
