// Real templates as the `template` options of modules. ESLint's scope analysis says which names
// `with` had to find, and exactly those must have gained an owner.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Linter } from 'eslint'
import { compile, precompile } from '../../node/index.js'
import { templates } from '../parity/corpus.mjs'
import { countOr } from '../parity/random.mjs'

const VERSIONS = {
  vue2: { vue: 2, owned: /(?:_vmOrGlobal\("[^"]+"\)\)?|\b_vm)\.([\w$]+)/g, stays: /^$/ },
  vue3: { vue: 3, owned: /\b(?:_vm|globalThis)\.([\w$]+)/g, stays: /^_/ },
}
const NEEDS_NO_OWNER = /^(undefined|arguments|Vue)$/

const linter = new Linter()

function freeNames(code, sourceType) {
  const problems = linter.verify(code, { languageOptions: { sourceType } })
  assert.deepEqual(problems, [])
  const { globalScope } = linter.getSourceCode().scopeManager
  return [...globalScope.through, ...globalScope.variables.flatMap(each => each.references)]
    .map(({ identifier }) => identifier)
    .sort((a, b) => a.range[0] - b.range[0])
    .map(({ name }) => name)
    .filter(name => !NEEDS_NO_OWNER.test(name))
}

for (const [target, { vue, owned, stays }] of Object.entries(VERSIONS)) {
  test(`${target}: every free name of a real template gains an owner`, () => {
    const all = templates(vue).filter(({ ts }) => !ts)
    const stride = Math.ceil(all.length / countOr(150))
    assert.ok(all.length > 100)
    for (const { name, template } of all.filter((_, index) => index % stride === 0)) {
      const source = `export default { data() {}, template: ${JSON.stringify(template)} }`
      const { code, templatesCompiled } = precompile(source, { target })
      assert.equal(templatesCompiled, 1, name)

      const runtime = compile(template, { target, hoistStatic: true, skipStringify: true })
      const bodies = [runtime.code, ...runtime.staticRenderFns].join(';')
      const expected = freeNames(
        `function f() { ${bodies.replace(/\bwith ?\(\w+\)/g, '')} }`,
        'script',
      )
      const withOwner = [...code.matchAll(owned)].map(match => match[1])
      const stillFree = freeNames(code, 'module').filter(
        each => !/^(globalThis|Object)$/.test(each),
      )
      assert.deepEqual(
        withOwner,
        expected.filter(each => !stays.test(each)),
        name,
      )
      assert.deepEqual(
        stillFree,
        expected.filter(each => stays.test(each)),
        name,
      )
    }
  })
}
