import assert from 'node:assert/strict'
import fs from 'node:fs'
import { test } from 'node:test'
import { GOOD, Project } from './project.mjs'

const page = text => `<!-- A page -->\n<!DOCTYPE html>\n<script type="text/x-template" id="card"><p>${text}</p></script>\n`
const USES_PAGE = "Vue.component('card', { template: '#card' })\n"

test("a script's other bytes stay as they were", t => {
  const [before, after] = ["\ufeff// é\r\nVue.component('a', {\r\n  ", '\r\n})']
  const project = new Project(t, { 'a.js': `${before}template: '<p>a</p>'${after}` })
  const code = project.compile('a.js')
  assert.ok(code.startsWith(`${before}render`) && code.endsWith(after), code)
})

test('scripts find x-templates in the pages among the inputs, or named by --page', t => {
  const project = new Project(t, { 'src/a.js': USES_PAGE, 'src/z.html': page('from the page') })
  assert.equal(project.report('--strict -o out src').summary.templatesPrecompiled, 1)
  assert.deepEqual(project.list('out'), ['a.js', 'z.html'])
  assert.match(project.read('out/a.js'), /from the page/)
  assert.equal(project.compile('--page src/z.html src/a.js'), project.read('out/a.js'))
  assert.equal(project.run('--page missing.html src/a.js').status, 2)
})

test('an imported template is read from beside the script', t => {
  const project = new Project(t, {
    'src/a/a.js': "import template from '../card.html?raw'\nVue.component('a', { template })",
    'src/card.html': '\ufeff<p>from the file</p>\r\n',
  })
  assert.match(project.compile('--strict src/a/a.js'), /render.*from the file/s)
})

test('a template that has to be left is a warning, or with --strict an error', t => {
  const source = "Vue.component('a', { template: makeTemplate() })\n"
  const project = new Project(t, { 'a.js': source })
  const { status, code, codes, summary } = project.report('a.js')
  assert.deepEqual([status, code, codes, summary.templatesLeft], [0, source, ['dynamic-template'], 1])
  assert.equal(project.run('--quiet -o quiet a.js').stderr, '')
  assert.equal(project.run('--strict -o out a.js').status, 1)
  assert.ok(!project.has('out'))
})

test("an application's own compiler options have to be given as flags too", t => {
  const project = new Project(t, {
    'src/main.js': "const app = Vue.createApp({})\napp.config.compilerOptions.delimiters = ['[[', ']]']",
    'src/card.js': "export default Vue.defineComponent({ template: '<p>[[ a ]]</p>' })",
  })
  const { status, codes } = project.report('--target vue3 --check src')
  assert.deepEqual([status, codes.at(-1)], [1, 'missing-option'])
  project.compile('--target vue3 --check --delimiters [[,]] src')
})

test('--copy makes the output folder a whole application', t => {
  const project = new Project(t, {
    'src/Card.html': GOOD,
    'src/logo.png': Buffer.from([0, 255, 13, 10]),
    'src/tool.js': '#!/usr/bin/env node\n',
  })
  project.compile('--copy --source-map -o out src')
  assert.deepEqual(project.list('out'), ['Card.html', 'Card.render.js', 'Card.render.js.map', 'logo.png', 'tool.js'])
  for (const name of project.list('src'))
    assert.deepEqual(fs.readFileSync(project.path(`out/${name}`)), fs.readFileSync(project.path(`src/${name}`)))
  fs.accessSync(project.path('out/tool.js'), fs.constants.X_OK)
})
