// `make install` into a temporary folder, and the main job from there.
import assert from 'node:assert/strict'
import fs from 'node:fs'
import { test } from 'node:test'
import { GOOD, Project, repository } from './project.mjs'

const build = process.env.VUEC_BUILD ?? 'build'

function succeed(project, line, env) {
  const { status, stdout, stderr } = project.execute(['sh', '-ec', line], { env: { ...env, repository, build } })
  assert.equal(status, 0, stderr)
  return stdout
}

function install(t) {
  const project = new Project(t, { 'src/a.html': GOOD })
  succeed(project, 'make -C "$repository" BUILD="$build" PREFIX="$PWD/prefix" install')
  return project
}

test('DESTDIR stages the files, and uninstall removes them', t => {
  const project = new Project(t)
  const make = goal => succeed(project, `make -C "$repository" BUILD="$build" PREFIX=/usr DESTDIR="$PWD/a stage" ${goal}`)
  make('install')
  assert.deepEqual(project.list('a stage/usr').map(name => name.replace(/\.so\..*/, '.so')), [
    'bin/vuec',
    'include/vuec.h',
    'lib/libvuec.a',
    'lib/libvuec.so',
    'lib/pkgconfig/vuec.pc',
    'share/man/man1/vuec.1',
  ])
  assert.match(project.read('a stage/usr/lib/pkgconfig/vuec.pc'), /^libdir=\/usr\/lib$/m)
  make('uninstall')
  assert.equal(succeed(project, 'find . ! -type d'), '')
})

test('the installed command compiles, and its man page has every flag', t => {
  const project = install(t)
  succeed(project, 'prefix/bin/vuec -o out src')
  assert.match(project.read('out/a.render.js'), /staticRenderFns/)
  const page = project.read('prefix/share/man/man1/vuec.1').replaceAll('\\-', '-')
  const flags = succeed(project, 'prefix/bin/vuec --help').match(/--[a-z-]+/g)
  assert.deepEqual(flags.filter(flag => !page.includes(flag)), [])
})

test('the example builds with pkg-config against either library', t => {
  const project = install(t)
  const env = { PKG_CONFIG_PATH: project.path('prefix/lib/pkgconfig') }
  const compile = 'cc -std=c99 -Wall -Wextra -pedantic -Werror "$repository/examples/c/compile.c"'
  succeed(project, `${compile} $(pkg-config --cflags --libs vuec) -o shared`, env)
  succeed(project, `${compile} -static $(pkg-config --static --cflags --libs vuec) -o static`, env)
  const expected = succeed(project, 'echo "<b>{{ a }}</b>" | prefix/bin/vuec --target vue3 -')
  assert.equal(succeed(project, 'LD_LIBRARY_PATH=prefix/lib ./shared "<b>{{ a }}</b>"'), expected)
  assert.equal(succeed(project, './static "<b>{{ a }}</b>"'), expected)
})

test('both libraries export what the header declares and nothing else', t => {
  const project = install(t)
  const header = fs.readFileSync(`${repository}/api/vuec.h`, 'utf8').replace(/#ifdef __wasm__.*?#endif/s, '')
  const declared = header.match(/(?<=^VUEC_API [^(]*)\bvuec_\w+(?=\()/gm).sort()
  for (const library of ['--dynamic prefix/lib/libvuec.so', '--extern-only prefix/lib/libvuec.a'])
    assert.deepEqual(succeed(project, `nm --defined-only ${library}`).match(/(?<= [A-Za-z] ).+/g).sort(), declared)
})

test('the library never prints, exits or aborts', t => {
  const imports = succeed(install(t), 'nm --dynamic --undefined-only prefix/lib/libvuec.so')
  assert.match(imports, /realloc/)
  assert.doesNotMatch(imports, /\b_*(abort|exit|assert_fail|f?printf|f?puts|fwrite|write|perror)\b/)
})

test('the demonstration runs', t => {
  const shown = succeed(new Project(t), 'out=$PWD; cd "$repository"; examples/demo.sh "$build/vuec" "$out"')
  assert.match(shown, /staticRenderFns.*export function render/s)
})
