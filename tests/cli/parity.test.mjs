// The command against the references, on the corpus as files.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Project } from './project.mjs'

process.env.NODE_ENV = 'production'
const { templates } = await import('../parity/corpus.mjs')
const { product, reference } = await import('../parity/packages.mjs')

// Vue 2 has no module form of its own: the module is `compileTemplate`'s code and an export.
const MODES = {
  vue2: {
    vue: 2,
    flags: '--target vue2 --format sfc',
    entries: [reference('compiler-sfc2'), product('vuec/vue2/sfc')],
    compile: (api, source, filename) => api.compileTemplate({ source, filename, isProduction: true, prettify: false }),
  },
  vue3: {
    vue: 3,
    flags: '--target vue3',
    entries: [reference('@vue/compiler-dom'), product('vuec/vue3')],
    compile: (api, source, filename) => api.compile(source, { mode: 'module', hoistStatic: true, filename }),
  },
  'vue3 on the server': {
    vue: 3,
    flags: '--target vue3 --ssr',
    entries: [reference('@vue/compiler-ssr'), product('vuec/vue3/ssr')],
    compile: (api, source, filename) => api.compile(source, { mode: 'module', filename }),
  },
}

const STRIDE = Number(process.env.STRIDE ?? 4)

for (const [name, { vue, flags, entries, compile }] of Object.entries(MODES)) {
  test(`${name}: the same bytes as the reference`, t => {
    const sources = templates(vue)
      .filter(({ ts }, index) => !ts && index % STRIDE === 0)
      .map(({ template }) => template.replace(/\r\n?/g, '\n'))
    const project = new Project(t, Object.fromEntries(sources.map((text, index) => [`src/t${index}.html`, text])))
    project.run(`${flags} -o out src`)

    let same = 0
    sources.forEach((source, index) => {
      const [expected, native] = entries.map(api => attempt(() => compile(api, source, `t${index}.html`)))
      if (native?.corrections) return
      const output = `out/t${index}.render.js`
      assert.equal(project.has(output) ? project.read(output).trimEnd() : null, expected?.code.trimEnd() ?? null, source)
      same += expected ? 1 : 0
    })
    t.diagnostic(`${same} of ${sources.length} templates are the same; the rest are corrected or refused`)
    assert.ok(same > sources.length * 0.95)
  })
}

function attempt(compile) {
  try {
    const result = compile()
    return result.errors?.length ? null : result
  } catch {
    return null
  }
}
