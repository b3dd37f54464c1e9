// Also run under ThreadSanitizer.
import assert from 'node:assert/strict'
import { once } from 'node:events'
import fs from 'node:fs'
import { test } from 'node:test'
import { BAD, Project } from './project.mjs'

function manyFiles(word) {
  const files = { 'src/index.html': '<!doctype html><script type="text/x-template" id="a"><b/></script>' }
  for (let index = 0; index < 400; index++) {
    const name = `src/${index % 7}/${index % 3}/f${index}`
    const template = `<p v-for="a in b" :key="a">${word} ${index} {{ a }}</p>`.repeat(1 + (index % 9))
    if (index % 17 === 0) files[`${name}.html`] = BAD
    else if (index % 5 === 0) files[`${name}.js`] = `Vue.component('${word}', { template: '#a' })`
    else if (index % 2 === 0) files[`${name}.vue`] = `<template><div>${template}</div></template>`
    else files[`${name}.html`] = `<div>${template}</div>`
  }
  return files
}

for (const target of ['vue2', 'vue3']) {
  test(`${target}: any number of threads gives the same files and the same report`, t => {
    const project = new Project(t)
    for (const word of ['new', 'replaced']) {
      Object.entries(manyFiles(word)).forEach(([name, text]) => project.write(name, text))
      const [first, ...others] = [1, 2, 16].map(jobs => {
        const { status, stderr } = project.run(`--target ${target} --source-map -j${jobs} -o out${jobs} src`)
        return { status, report: stderr.replace(/\d+ ms/, ''), files: project.contents(`out${jobs}`) }
      })
      assert.equal(first.status, 1)
      assert.match(first.report, /Compiled 377 of 401 files/)
      others.forEach(other => assert.deepEqual(other, first))
    }
  })
}

test('runs that share a new output folder lose nothing', async t => {
  const project = new Project(t, manyFiles('a'))
  const runs = ['*.vue', '*.js', 'f*.html'].map(part => project.start(`-q -o out src --exclude ${part}`))
  runs.forEach(child => child.stderr.resume())
  const statuses = await Promise.all(runs.map(async child => (await once(child, 'exit'))[0]))
  assert.deepEqual(statuses, [1, 1, 0])
  project.run('-o alone src')
  assert.deepEqual(project.contents('out'), project.contents('alone'))
  assert.deepEqual(fs.readdirSync(project.root).sort(), ['alone', 'out', 'src'])
})
