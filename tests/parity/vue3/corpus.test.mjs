// The templates of published component libraries give the reference's output.
import test from 'node:test'
import { assertParity } from '../compare.mjs'
import { templates } from '../corpus.mjs'
import { modes } from './modes.mjs'

const items = templates(3)

for (const name of ['function', 'module', 'inline', 'serverInline']) {
  test(`Vue 3 ${name}: real templates`, () => {
    assertParity(items, { ...modes[name], mostCorrected: 0.02 })
  })
}
