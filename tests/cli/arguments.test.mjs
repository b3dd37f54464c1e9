import assert from 'node:assert/strict'
import fs from 'node:fs'
import { test } from 'node:test'
import { product } from '../parity/packages.mjs'
import { GOOD, Project, repository } from './project.mjs'

test('--version agrees with the npm package', t => {
  assert.equal(new Project(t).compile('--version'), `vuec ${product('./package.json').version}\n`)
})

test("--help fits a terminal, and the manual has each of the command's own flags", t => {
  const help = new Project(t).compile('--help')
  assert.deepEqual(help.split('\n').filter(line => line.length > 80), [])
  const manual = fs.readFileSync(`${repository}/docs/cli.md`, 'utf8')
  const flags = help.split('Compiler options:')[0].match(/(?<=^ {2}(-\w, )?)--[a-z-]+/gm)
  assert.ok(flags.includes('--out-dir'))
  assert.deepEqual(flags.filter(flag => !manual.includes(flag)), [])
})

test('a mistyped flag gets a suggestion', t => {
  const project = new Project(t, { 'a.html': GOOD })
  const meant = {
    '--tagret=vue3': '--target',
    '--sourcemap': '--source-map',
    '--hoistStatic': '--hoist-static',
    '--out': '--out-dir',
    '--chec': '--check',
    '--development': '--dev',
    '-ssr': '--ssr',
  }
  for (const [typed, flag] of Object.entries(meant)) {
    const { status, stdout, stderr } = project.run([typed, 'a.html'])
    assert.deepEqual([status, stdout], [2, ''], typed)
    assert.ok(stderr.includes(`did you mean \`${flag}\`?`), stderr)
  }
  assert.doesNotMatch(project.run('--zzzzzz a.html').stderr, /did you mean/)
})

test('wrong use is explained, with the status 2', t => {
  const project = new Project(t, { 'a.html': GOOD, 'b.html': GOOD })
  const explanations = {
    '': /no input/,
    'a.html b.html': /several inputs/,
    '.': /folder `.` cannot go to standard output/,
    'a.html -o': /`-o` needs a value/,
    'a.html --out-dir=': /a path is empty/,
    'a.html --target 3': /vue2, vue3/,
    'a.html --whitespace condence': /did you mean `condense`/,
    'a.html --ssr=maybe': /cannot be `maybe`/,
    'a.html -j 0': /not a number of threads/,
    'a.html -j two': /not a number of threads/,
    'a.html --delimiters [[': /opening and a closing/,
    'a.html --bind a:reff': /not a binding/,
    '- --watch': /cannot watch standard input/,
  }
  for (const [args, explanation] of Object.entries(explanations)) {
    const { status, stdout, stderr } = project.run(args)
    assert.deepEqual([status, stdout], [2, ''], args)
    assert.match(stderr, explanation)
  }
})

test('flags may follow inputs, and -- ends them', t => {
  const project = new Project(t, { '-a.html': GOOD })
  assert.equal(project.compile('./-a.html --target=vue3'), project.compile('--target vue3 -- -a.html'))
})

test("the compiler's options have flags", t => {
  const project = new Project(t)
  const compile = (flags, input) => project.compile(['--target', 'vue3', ...flags, '-'], { input })
  for (const pair of [['[[,]]'], ['[[ ]]'], ['[[', '--delimiters', ']]']])
    assert.match(compile(['--delimiters', ...pair], '<p>[[ a ]] {{ b }}</p>'), /_ctx\.a.*\{\{ b \}\}/)

  const tags = compile(['--custom-elements', 'ion-*,x-y'], '<ion-icon/><x-y/><my-card/>')
  assert.deepEqual(tags.match(/(?<=resolveComponent\(")[\w-]+/g), ['my-card'])
  assert.doesNotMatch(compile(['--strip-attributes', 'data-test*'], '<p data-testid="a"/>'), /data-/)

  const fixed = '<div><p>a</p>{{ b }}</div>'
  assert.match(compile([], fixed), /_cache\[0\]/)
  assert.doesNotMatch(compile(['--no-hoist-static'], fixed), /_cache\[0\]/)

  const bound = compile(['--bind', 'a:setup-ref,b:props-aliased:c'], '{{ a }}{{ b }}')
  assert.match(bound, /\$setup\.a.*\$props\['c'\]/)
})
