import assert from 'node:assert/strict'
import fs from 'node:fs'
import { test } from 'node:test'
import { CODES_PAGE, withCurrentCodes } from './codes.mjs'
import { BAD, GOOD, Project, command } from './project.mjs'

const ESCAPE = '\x1b'

function frameOf(t, input) {
  const { stderr } = new Project(t).run('--target vue3 -', { input })
  return stderr.split('\n').filter(line => /^ *\d* \| /.test(line))
}

test('a report has a code, a place, a frame and a hint', t => {
  for (const target of ['vue2', 'vue3']) {
    const { status, stdout, stderr } = new Project(t, { 'a.html': BAD }).run(`--target ${target} a.html`)
    assert.deepEqual([status, stdout], [1, ''])
    assert.match(stderr, /^error\[[a-z-]+\]: .+\n --> a\.html:2:\d+\n {2}\|\n2 \| {3}<p v-else>.*\n {2}\| +\^+\n {2}= hint: .+\n\n$/)
  }
})

test('carets line up under tabs, wide characters and combining marks', t => {
  assert.deepEqual(frameOf(t, '\t日本😀e\u0301</b>'), [
    '1 |     日本😀e\u0301</b>',
    '  |            ^',
  ])
})

test('a long line is cut around the fault', t => {
  const [line, carets] = frameOf(t, `${'é'.repeat(5000)}</b>${'x'.repeat(5000)}`)
  assert.match(line, /^1 \| \.\.\.é+<\/b>x+\.\.\.$/)
  assert.ok(line.length < 250)
  assert.equal(carets.indexOf('^'), line.indexOf('</b>'))
})

test('neither a file nor its name can send commands to the terminal', t => {
  const project = new Project(t, { [`a${ESCAPE}[2J.html`]: `<p :a="${ESCAPE}[31m">` })
  const { status, stderr } = project.run('--check .')
  assert.equal(status, 1)
  assert.ok(!stderr.includes(ESCAPE))
})

test('colour is for terminals', t => {
  const project = new Project(t, { 'a.html': BAD })
  const line = [...command, 'a.html'].map(word => `'${word}'`).join(' ')
  const onTerminal = env => project.execute(['script', '-qec', line, '/dev/null'], { env }).stdout
  assert.ok(onTerminal({}).includes(ESCAPE))
  assert.match(onTerminal({ NO_COLOR: '1' }), /^error\[/)
  assert.match(onTerminal({ TERM: 'dumb' }), /^error\[/)
  assert.match(project.run('a.html').stderr, /^error\[/)
  assert.ok(project.run('--color always a.html').stderr.includes(ESCAPE))
})

test('--json lists every error of every file in order', t => {
  const project = new Project(t, {
    'src/b.vue': '<script>\n</script>\n<template>\n  😀<p v-else/>\n</template>',
    'src/a "1".html': '<p v-else/>\n</b>',
    'src/c.html': GOOD,
  })
  const { status, diagnostics, summary } = project.report('--target vue3 -o out src')
  assert.equal(status, 1)
  assert.deepEqual(
    diagnostics.map(({ file, severity, number, start }) => [file, severity, number, start.line, start.column]),
    [
      ['src/a "1".html', 'error', 30, 1, 1],
      ['src/a "1".html', 'error', 23, 2, 1],
      ['src/b.vue', 'error', 30, 4, 5],
    ],
  )
  assert.deepEqual([summary.files, summary.failed, summary.errors, summary.written], [3, 2, 3, 1])
})

test('--json carries the code that would go to standard output', t => {
  const project = new Project(t, { 'a.html': GOOD })
  assert.equal(project.report('a.html').code, project.compile('a.html'))
})

test('the manual lists every code (`make docs` updates it)', t => {
  const page = fs.readFileSync(CODES_PAGE, 'utf8')
  assert.equal(page, withCurrentCodes(page, new Project(t).compile('--list-codes')))
})
