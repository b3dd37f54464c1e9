// Long use of the compiler does not make the process grow. Needs --expose-gc.
import assert from 'node:assert/strict'
import { once } from 'node:events'
import { test } from 'node:test'
import { Worker } from 'node:worker_threads'
import { compile, compileBatch } from '../../node/index.js'
import * as vue2 from '../../node/vue2.js'
import * as vue3 from '../../node/vue3.js'

const MEGABYTE = 1 << 20

/** The resident memory outside the JavaScript heap, whose size follows its own rules. */
function nativeMemory() {
  globalThis.gc()
  const { rss, heapTotal } = process.memoryUsage()
  return rss - heapTotal
}

async function growthOver(rounds, work) {
  await work()
  await work()
  const before = nativeMemory()
  for (let round = 0; round < rounds; round++) await work()
  return (nativeMemory() - before) / MEGABYTE
}

test('a million calls', async context => {
  const options = { isCustomElement: tag => tag === 'x-a', onError() {} }
  const growth = await growthOver(10, () => {
    for (let index = 0; index < 25000; index++) {
      vue2.compile(`<p :a="b${index}">é</p>`)
      vue3.compile(`<x-a>{{ b${index} }}</x-a>`, options)
      vue3.compile('<b :a="b"/>', { mode: 'module', bindingMetadata: { b: 'setup-ref' } })
      compile('<p>', { target: 'vue3' })
    }
  })
  context.diagnostic(`grew by ${growth.toFixed(1)} MB`)
  assert.ok(growth < 4)
})

test('many batches', async () => {
  const items = Array.from({ length: 200 }, () => ({ source: `<p>${'text '.repeat(200)}</p>` }))
  const growth = await growthOver(10, async () => {
    for (let round = 0; round < 10; round++) await compileBatch(items)
  })
  assert.ok(growth < 10, `grew by ${growth} MB`)
})

test('workers that come and go', async () => {
  const script = `
    const { compile, compileBatch } = require(${JSON.stringify(import.meta.dirname)} + '/../../node')
    const source = '<div>' + '<p :a="b">text</p>'.repeat(5000) + '</div>'
    require('node:worker_threads').parentPort.postMessage(compile(source).code.length)
    compileBatch([{ source }, { source }])`
  const lengths = new Set()
  const growth = await growthOver(20, async () => {
    const worker = new Worker(script, { eval: true })
    lengths.add((await once(worker, 'message'))[0])
    await worker.terminate()
  })
  assert.equal(lengths.size, 1)
  assert.ok(growth < 15, `grew by ${growth} MB`)
})
