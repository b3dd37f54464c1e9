import assert from 'node:assert/strict'
import { once } from 'node:events'
import fs from 'node:fs'
import readline from 'node:readline'
import { test } from 'node:test'
import { BAD, GOOD, Project } from './project.mjs'

const page = text => `<!doctype html><script type="text/x-template" id="a"><p>${text}</p></script>`

test('--watch compiles what changes, however it is saved', { timeout: 120_000 }, async t => {
  const project = new Project(t, {
    'src/a.html': GOOD,
    'src/b.html': GOOD,
    'src/app.js': "Vue.component('a', { template: '#a' })",
    'src/index.html': page('first'),
  })
  const child = project.start('--watch --json -o src/out src')
  const lines = readline.createInterface(child.stdout)[Symbol.asyncIterator]()
  async function runWhere(isAwaited) {
    for (;;) {
      const { summary } = JSON.parse((await lines.next()).value)
      if (isAwaited(summary)) return summary
    }
  }
  const runThatWrites = (name, text) => runWhere(() => project.has(name) && project.read(name).includes(text))

  await runWhere(({ written }) => written === 4)

  project.write('src/c.vue', '<template><p>new</p></template>')
  assert.equal((await runThatWrites('src/out/c.render.js', 'new')).files, 1)

  project.write('src/a.html', '<p>in place</p>')
  await runThatWrites('src/out/a.render.js', 'in place')

  for (const text of ['renamed 1', 'renamed 2']) {
    project.write('src/a.html~', `<p>${text}</p>`)
    fs.renameSync(project.path('src/a.html~'), project.path('src/a.html'))
    await runThatWrites('src/out/a.render.js', text)
  }

  project.write('src/index.html', page('second'))
  await runThatWrites('src/out/app.js', 'second')

  project.write('src/a.html', BAD)
  await runWhere(({ errors }) => errors > 0)
  assert.match(project.read('src/out/a.render.js'), /renamed 2/)
  project.write('src/new/d.html', '<p>deep</p>')
  assert.equal((await runThatWrites('src/out/new/d.render.js', 'deep')).failed, 1)
  fs.rmSync(project.path('src/a.html'))
  await runWhere(({ errors }) => errors === 0)

  child.kill('SIGINT')
  assert.deepEqual(await once(child, 'exit'), [null, 'SIGINT'])
})
