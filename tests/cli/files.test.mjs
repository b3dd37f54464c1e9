// Files as people save them, and disks that fail.
import assert from 'node:assert/strict'
import fs from 'node:fs'
import { test } from 'node:test'
import { BAD, GOOD, Project, command, program } from './project.mjs'

const LINES = '<div title="a\nb">\n  <pre>\né\n\ny</pre>\n  {{ a +\n b }}\n</div>\n'
const SCRIPT = "Vue.component('a', { template: '<p>a</p>' })\n"

test('a byte order mark and other line ends change nothing', t => {
  const project = new Project(t)
  const samples = { 'a.html': LINES, 'a.vue': `<template>\n${LINES}</template>\n`, 'bad.html': BAD }
  for (const [name, text] of Object.entries(samples)) {
    for (const target of ['vue2', 'vue3']) {
      const forms = [text, `\ufeff${text}`, text.replaceAll('\n', '\r\n'), text.replaceAll('\n', '\r')]
      const [clean, ...others] = forms.map(form => {
        project.write(name, form)
        const { status, stdout, stderr } = project.run(`--target ${target} --source-map ${name}`)
        return { status, stdout, stderr }
      })
      assert.equal(clean.status, name === 'bad.html' ? 1 : 0)
      others.forEach(other => assert.deepEqual(other, clean))
    }
  }
})

test('other encodings are named, with the place', t => {
  const project = new Project(t, {
    'latin.html': Buffer.from('<p>\n  café</p>', 'latin1'),
    'marked.html': Buffer.from(`\ufeff${GOOD}`, 'utf16le'),
    'unmarked.html': Buffer.from(GOOD, 'utf16le').swap16(),
  })
  const { status, codes, diagnostics } = project.report('-o out .')
  assert.deepEqual([status, codes], [1, Array(3).fill('invalid-encoding')])
  assert.deepEqual(diagnostics[0].start, { line: 2, column: 6 })
  diagnostics.slice(1).forEach(({ message }) => assert.match(message, /UTF-16/))
  assert.ok(!project.has('out'))
})

test("a file's name need not be UTF-8", t => {
  const project = new Project(t)
  const name = suffix => Buffer.concat([Buffer.from(`${project.root}/`), Buffer.from(`é${suffix}`, 'latin1')])
  fs.writeFileSync(name('.html'), GOOD)
  project.compile('--target vue3 --source-map -o . .')
  assert.equal(JSON.parse(fs.readFileSync(name('.render.js.map'))).sources[0], '\ufffd.html')
})

test('endless input is refused at the limit', t => {
  const { status, stderr } = new Project(t).shell('yes "<p>" | "$@" -')
  assert.equal(status, 1)
  assert.match(stderr, /input-limit/)
})

test('a file with errors keeps its old output and stops no other', t => {
  const project = new Project(t, { 'src/a.html': BAD, 'src/b.html': GOOD, 'out/a.render.js': 'old' })
  assert.equal(project.run('-o out src').status, 1)
  assert.equal(project.read('out/a.render.js'), 'old')
  assert.deepEqual(project.list('out'), ['a.render.js', 'b.render.js'])
})

test('an input is never replaced, by any name', t => {
  const project = new Project(t, { 'src/app.js': SCRIPT, 'src/other.js': 'other()' })
  fs.symlinkSync('src', project.path('link'))
  for (const args of ['-o src src', '-o src src/app.js', '-o link src', '-o new/../src src']) {
    const { status, codes } = project.report(args)
    assert.deepEqual([status, codes], [2, ['overwrites-input']], args)
  }
  assert.equal(project.shell('"$@" -o src --filename app.js - < src/app.js').status, 2)
  assert.deepEqual(project.contents('src'), { 'app.js': SCRIPT, 'other.js': 'other()' })
})

test('two inputs with one output are an error', t => {
  const project = new Project(t, {
    'src/a.html': GOOD,
    'src/a.vue': `<template>${GOOD}</template>`,
    'src/b.html': GOOD,
    'src/b.render.js': 'handWritten()',
    'src/index.html': '<!DOCTYPE html><p>A page keeps its name.',
    'src/index.vue': `<template>${GOOD}</template>`,
    'src/split.html': GOOD,
    'src/split.vue': '<template src="./split.html"></template><script>export default {}</script>',
  })
  const { status, diagnostics } = project.report('-o out src')
  assert.equal(status, 2)
  assert.deepEqual(
    diagnostics.filter(({ code }) => code === 'output-collision').map(({ file }) => file),
    ['src/a.html', 'src/a.vue', 'src/b.html', 'src/b.render.js'],
  )
  assert.deepEqual(project.list('out'), ['index.html', 'index.render.js', 'split.render.js'])
})

test('a write that fails halfway loses nothing', t => {
  const large = `<div>${GOOD.repeat(2000)}</div>`
  const project = new Project(t, { 'src/a.html': large, 'src/b.html': large, 'src/c.html': GOOD, 'out/a.render.js': 'old' })
  for (const out of ['out', 'new']) {
    const { status, stderr } = project.shell(`ulimit -f 8; "$@" -o ${out} src`)
    assert.equal(status, 2)
    assert.equal(stderr.match(/cannot-write/g).length, 2)
  }
  assert.equal(project.read('out/a.render.js'), 'old')
  assert.deepEqual(project.list().filter(name => !name.startsWith('src')), ['new/c.render.js', 'out/a.render.js', 'out/c.render.js'])
})

test('a full disk behind standard output is reported', t => {
  const { status, stderr } = new Project(t, { 'a.html': GOOD }).shell('"$@" a.html > /dev/full')
  assert.equal(status, 2)
  assert.match(stderr, /No space left/)
})

test('something else in the way of an output is left alone', t => {
  const project = new Project(t, { 'a.html': GOOD, 'out/a.render.js/kept': '', taken: 'kept' })
  assert.deepEqual(project.report('-o out a.html').codes, ['cannot-write'])
  assert.deepEqual(project.report('-o taken a.html').codes, ['cannot-write'])
  assert.deepEqual(project.list(), ['a.html', 'out/a.render.js/kept', 'taken'])
})

test('what cannot be read stops no other file', t => {
  const project = new Project(t, { 'src/a.html': GOOD, 'src/b/c.html': GOOD, 'src/d.html': GOOD })
  // Root may read anything, so then a copy of the program runs as nobody.
  const user = process.getuid() === 0 ? { uid: 65534, gid: 65534 } : {}
  fs.copyFileSync(program, project.path('vuec'))
  fs.chmodSync(project.root, 0o777)
  fs.chmodSync(project.path('src/a.html'), 0)
  fs.chmodSync(project.path('src/b'), 0)
  const args = [...command.slice(0, -1), './vuec', '-o', 'out', 'src', 'src/missing.html']
  const { status, stderr } = project.execute(args, user)
  fs.chmodSync(project.path('src/b'), 0o700)
  assert.equal(status, 2)
  assert.deepEqual(stderr.match(/(?<=cannot-read.*\n --> ).*/g), ['src/a.html', 'src/b', 'src/missing.html'])
  assert.deepEqual(project.list('out'), ['d.render.js'])
})

test('links are followed, but not in circles', t => {
  const project = new Project(t, { 'src/a/a.html': GOOD, 'shared/b.html': GOOD })
  fs.symlinkSync('../shared', project.path('src/shared'))
  fs.symlinkSync('..', project.path('src/a/up'))
  fs.symlinkSync('self.html', project.path('src/self.html'))
  project.shell('mkfifo src/pipe.html')
  assert.deepEqual(project.report('-o out src').codes, ['folder-loop', 'cannot-read'])
  assert.deepEqual(project.list('out'), ['a/a.render.js', 'shared/b.render.js'])
})
