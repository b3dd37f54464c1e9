// Seeded random templates give the reference's output, or a named correction.
import test from 'node:test'
import { assertParity } from '../compare.mjs'
import { countOr, generated } from '../random.mjs'
import { randomTemplate } from './generator.mjs'
import { modes } from './modes.mjs'

for (const [name, mode] of Object.entries(modes)) {
  test(`Vue 3 ${name}: generated templates`, context => {
    const items = generated(countOr(400), randomTemplate)
    context.diagnostic(JSON.stringify(assertParity(items, { ...mode, mostCorrected: 0.1 })))
  })
}
