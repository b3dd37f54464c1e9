import assert from 'node:assert/strict'
import fs from 'node:fs'
import { test } from 'node:test'
import { BAD, GOOD, Project } from './project.mjs'

const COMPONENT = `<template>${GOOD}</template>`
const manifest = version => JSON.stringify({ name: 'vue', version }, null, 2)

test('a folder is mirrored, without what is hidden, installed or excluded', t => {
  const project = new Project(t, {
    'src/Card.html': GOOD,
    'src/deep/er/List.vue': COMPONENT,
    'src/Logic.vue': '<script>export default {}</script>',
    'src/OLD.HTM': GOOD,
    'src/my files/名前 é.html': GOOD,
    'src/notes.txt': BAD,
    'src/._Card.html': BAD,
    'src/node_modules/a/a.html': BAD,
    'src/vendor/a.html': BAD,
    'src/deep/a.draft.html': BAD,
  })
  const { status, stderr } = project.run('-o out/nested src/ --exclude vendor --exclude *.draft.*')
  assert.equal(status, 0, stderr)
  assert.match(stderr, /^Compiled 5 files for vue2 in \d+ ms: 4 written\n$/)
  assert.deepEqual(project.list('out'), [
    'nested/Card.render.js',
    'nested/OLD.render.js',
    'nested/deep/er/List.render.js',
    'nested/my files/名前 é.render.js',
  ])
})

test('several inputs keep their places below the folder that they share', t => {
  const project = new Project(t, { 'src/a/x.html': GOOD, 'src/b/x.html': GOOD })
  project.compile(['-o', 'out', 'src/a', 'src/b/x.html', project.path('src/b/../a/x.html')])
  assert.deepEqual(project.list('out'), ['a/x.render.js', 'b/x.render.js'])
})

test('outputs among the inputs are not compiled again', t => {
  for (const out of ['src/out', 'src']) {
    const project = new Project(t, { 'src/a.html': GOOD, 'src/b.js': 'b()' })
    project.compile(`-o ${out} src`)
    const files = project.list()
    project.write('src/a.html', '<p>changed</p>')
    assert.equal(project.report(`-o ${out} src`).summary.files, 2)
    assert.deepEqual(project.list(), files)
    assert.match(project.read(`${out}/a.render.js`), /changed/)
  }
})

test('the output folder is skipped even if a wildcard names it', t => {
  const project = new Project(t, { 'src/a.html': GOOD, 'out/src/a.render.js': 'old()' })
  project.compile('-o out out src')
  assert.deepEqual(project.list('out'), ['src/a.render.js'])
})

test('only outputs that differ are rewritten', t => {
  const project = new Project(t, { 'src/a.html': GOOD, 'src/b.html': '<p>one</p>' })
  project.compile('-o out src')
  fs.utimesSync(project.path('out/a.render.js'), 1, 1)
  project.write('src/b.html', '<p>two</p>')
  const { summary } = project.report('-o out src')
  assert.deepEqual([summary.written, summary.unchanged], [1, 1])
  assert.equal(fs.statSync(project.path('out/a.render.js')).mtimeMs, 1000)
  assert.match(project.read('out/b.render.js'), /two/)
})

test('a long output is rewritten when only its end differs', t => {
  const template = end => `<p>${'long '.repeat(50_000)}${end}</p>`
  const project = new Project(t, { 'src/a.html': template('one') })
  project.compile('-o out src')
  assert.equal(project.report('-o out src').summary.unchanged, 1)
  project.write('src/a.html', template('two'))
  project.compile('-o out src')
  assert.match(project.read('out/a.render.js'), /long two/)
})

test('--check writes nothing', t => {
  const project = new Project(t, { 'src/a.html': GOOD })
  assert.equal(project.compile('--check src/a.html'), '')
  project.write('src/b.html', BAD)
  assert.equal(project.run('--check -o out src').status, 1)
  assert.deepEqual(project.list(), ['src/a.html', 'src/b.html'])
})

test('a folder with nothing to compile is an error', t => {
  const { status, codes } = new Project(t, { 'src/a.txt': '' }).report('-o out src')
  assert.deepEqual([status, codes], [2, ['no-inputs']])
})

test('a component without a template says why there is no output', t => {
  const { status, codes, code } = new Project(t, { 'a.vue': '<script>a()</script>' }).report('a.vue')
  assert.deepEqual([status, codes, code], [0, ['no-template'], undefined])
})

test('each file is compiled for the Vue nearest to it', t => {
  const project = new Project(t, {
    'node_modules/vue/package.json': manifest('3.5.0'),
    'apps/new/node_modules/other/index.js': '',
    'apps/new/a.html': GOOD,
    'apps/old/node_modules/vue/package.json': manifest('2.7.16'),
    'apps/old/src/a.html': GOOD,
  })
  assert.deepEqual(project.report('-o out apps').summary.targets, ['vue2', 'vue3'])
  assert.match(project.read('out/new/a.render.js'), /from "vue"/)
  assert.match(project.read('out/old/src/a.render.js'), /staticRenderFns/)
  assert.deepEqual(project.report('apps/old/src/a.html').summary.targets, ['vue2'])
  assert.deepEqual(project.report('-', { input: GOOD }).summary.targets, ['vue3'])
  assert.deepEqual(project.report('--check --target vue2 apps').summary.targets, ['vue2'])
})

test('standard input takes its kind and its name from --filename', t => {
  const project = new Project(t, { 'a.html': GOOD })
  assert.equal(project.compile('-', { input: GOOD }), project.compile('a.html'))
  assert.equal(project.shell('cat a.html | "$@" /dev/stdin').stdout, project.compile('a.html'))
  project.compile('-o out --filename Card.vue -', { input: COMPONENT })
  assert.equal(project.read('out/Card.render.js'), project.compile('--as component -', { input: COMPONENT }))
})
