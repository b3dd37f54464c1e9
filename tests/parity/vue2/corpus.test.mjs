import { test } from 'node:test'
import { assertParity } from '../compare.mjs'
import { templates } from '../corpus.mjs'
import { isProduction } from '../packages.mjs'
import { MODES } from './modes.mjs'

// The flavours differ only in a module's last line, so one mode is enough for the second run.
const items = templates(2)
const names = isProduction ? ['module with assets'] : Object.keys(MODES)

for (const name of names) {
  test(`real templates: ${name}`, context => {
    context.diagnostic(JSON.stringify(assertParity(items, { ...MODES[name], mostCorrected: 0.02 })))
  })
}
