// The manual and the types name the options that the library has.
import assert from 'node:assert/strict'
import fs from 'node:fs'
import { test } from 'node:test'
import { optionList } from '../../node/core/settings.js'

const read = name => fs.readFileSync(new URL(`../../${name}`, import.meta.url), 'utf8')

test('docs/options.md has a row for each option, and for no other', () => {
  const rows = [...read('docs/options.md').matchAll(/^\| `(\w+)` \|/gm)].map(([, name]) => name)
  assert.deepEqual(rows.sort(), optionList.map(({ name }) => name).sort())
})

test('node/core/options.js gives each option its type', () => {
  const types = { flag: 'boolean', text: 'string', list: 'string[]' }
  const expected = optionList.map(
    ({ name, kind, choices }) => `{${types[kind] ?? `'${choices.join("' | '")}'`}} [${name}]`,
  )
  const declared = read('node/core/options.js').match(/(?<=@property ).*(?<!\[bindings)\]$/gm)
  assert.deepEqual(declared.sort(), expected.sort())
})
