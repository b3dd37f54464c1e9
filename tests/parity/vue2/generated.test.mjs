// Each mode gets its own share of the random templates. COUNT sets how many there are in all.
import { test } from 'node:test'
import { assertParity } from '../compare.mjs'
import { countOr, generated } from '../random.mjs'
import { damagedTemplate, template } from './generator.mjs'
import { MODES } from './modes.mjs'

const modes = Object.entries(MODES)
const count = Math.ceil(countOr(2400) / modes.length)

modes.forEach(([name, mode], place) => {
  test(`random templates: ${name}`, context => {
    const items = generated(count, template, place * count)
    context.diagnostic(JSON.stringify(assertParity(items, { ...mode, mostCorrected: 0.25 })))
  })

  test(`damaged templates: ${name}`, context => {
    const items = generated(count / 2, damagedTemplate, place * count)
    context.diagnostic(JSON.stringify(assertParity(items, { ...mode, mostCorrected: 0.25 })))
  })
})
