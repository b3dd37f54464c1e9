// The bindings that the command line works out for a .vue file, against `compileScript`.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { isDeepStrictEqual } from 'node:util'
import { components } from '../parity/corpus.mjs'
import { reference } from '../parity/packages.mjs'
import { probe } from './probe.mjs'

// In the order of BindingType.
const TYPES = ['', 'data', 'props', 'props-aliased', 'options', 'setup-let', 'setup-const']
TYPES.push('setup-reactive-const', 'setup-maybe-ref', 'setup-ref', 'literal-const')

const compiler = (vue) => reference(vue === 2 ? 'compiler-sfc2' : '@vue/compiler-sfc')

/** Stands in for every other file: it exports whatever is asked of it, as an empty type. */
function emptyTypesFor(source) {
  const names = new Set(source.match(/\b[A-Z]\w*/g))
  const text = [...names].map((name) => `export interface ${name} {}`).join('\n')
  return { fileExists: () => true, readFile: () => `${text}\nexport default interface _ {}` }
}

let fileCount = 0

function compileScript(vue, source) {
  if (vue === 2) return compiler(2).compileScript(compiler(2).parse({ source, sourceMap: false }), { sourceMap: false })
  // The reference caches other files by name, and finds packages only through TypeScript.
  const relative = source.replace(/(from\s*['"])(?!vue['"])/g, `$1./${fileCount++}/x`)
  const { descriptor } = compiler(3).parse(relative, { filename: '/a/A.vue', sourceMap: false })
  return compiler(3).compileScript(descriptor, { id: 'a', sourceMap: false, fs: emptyTypesFor(source) })
}

/** Undefined where the reference refuses the file. */
function expectedBindings(vue, source) {
  let bindings
  try {
    bindings = compileScript(vue, source).bindings
  } catch {
    return undefined
  }
  if (!bindings) return undefined
  const { __propsAliases, __isScriptSetup = true, ...types } = bindings
  const entries = Object.entries(types).map(([name, type]) => [
    name,
    type === 'props-aliased' ? `prop ${__propsAliases[name]}` : type,
  ])
  return { ...Object.fromEntries(entries), __isScriptSetup }
}

function actualBindings(vue, sources) {
  const spell = (value) => (typeof value === 'string' ? `prop ${value}` : (TYPES[value] ?? value))
  return probe(sources.map((text) => ({ text, goal: 'component', vue }))).map(
    (answer) => answer && Object.fromEntries(Object.entries(answer).map(([name, value]) => [name, spell(value)])),
  )
}

const setup = (code) => `<script setup lang="ts">${code}</script>`
const BOTH_VERSIONS = [
  `<script>export default { props: ['a'], inject: { b: 1 }, data() { return { c, 'd-e': 1, ...f } },
     computed: { g() {}, [h]: 1 }, methods: { i: j }, setup() { return { k } }, watch: { l() {} } }</script>`,
  '<script>export default defineComponent({ props: ["a"] })</script>',
  setup(`import { ref, reactive as r, computed, type Ref } from 'vue'; import A, { b } from './A.vue'
     import * as c from 'c'; import d from 'd'; import type E from 'e'; import 'f'
     const g = ref(1), h = r({}), i = computed(f), j = f(), k = () => {}, l = 1 + 2, m = g || h, n = (f(), [])
     let o = r({}), p; var q = 1; function s() {} class T {} enum U { A = 1 } enum V { A = f() }
     declare const w: 1; const x = 1 as const, y = ref<string>()!, z = \`\${l}\``),
  setup('const { a, b: [c, , d = 1, ...e], f = 1, ...g } = h(); let { i, ...j } = k'),
  setup('const props = defineProps({ a: String, "b-c": {} }), emit = defineEmits([]); const d = 1'),
  setup('interface P { a: 1; b?(): void } const p = withDefaults(defineProps<P>(), {}); const a = f()'),
  `<script lang="ts">import { ref } from 'vue'; export const a = 1, b = ref(); let c
     export default { props: { d: {} } }</script>${setup('const e = 1, f = ref()')}`,
]
const VUE_3_ONLY = [
  setup('const { a, b: c = 1, "d-e": f, g = 2, ...rest } = defineProps<{ a: 1; b: 1; "d-e": 1; g: 1 }>()'),
  setup('const { a, b: { c } } = withDefaults(defineProps<{ a: 1; b: any; d: 1 }>(), {})'),
  setup('const a = defineModel(), [b, c] = defineModel<1>("d"); defineModel(`e`); const { f } = defineSlots()'),
  setup(`type K = 'a' | 'b' | 'c'; interface A { a: 1; b: 1 } interface A { c: 1 } interface B extends A { d: 1 }
     type C = { inner: { e: 1 } }; interface D extends /* @vue-ignore */ C { 1: 1 }
     defineProps<Omit<Partial<B>, Exclude<K, 'a'>> & (C['inner'] | D) & { [P in 'f' | 'g']: 1 } & Pick<A, 'c'>>()`),
]

for (const vue of [2, 3]) {
  test(`Vue ${vue}: each kind of declaration gets the reference's binding`, () => {
    const sources = vue === 2 ? BOTH_VERSIONS : [...BOTH_VERSIONS, ...VUE_3_ONLY]
    assert.deepEqual(actualBindings(vue, sources), sources.map((source) => expectedBindings(vue, source)))
  })

  test(`Vue ${vue}: the corpus gets the reference's bindings`, (context) => {
    const files = components(vue)
    const actual = actualBindings(vue, files.map((file) => file.source))
    const compared = files
      .map(({ name, source }, index) => ({ name, actual: actual[index], expected: expectedBindings(vue, source) }))
      .filter(({ expected }) => expected)
    const differing = compared.filter((file) => !isDeepStrictEqual(file.actual, file.expected))
    context.diagnostic(`${compared.length} of ${files.length} files compared`)
    for (const { name, actual, expected } of differing) assert.deepEqual(actual, expected, name)
    assert.ok(compared.length > files.length * 0.9)
  })
}

test('types that refer to themselves or keep doubling are given up on', () => {
  const doubling = Array.from({ length: 50 }, (_, index) => `type T${index} = T${index + 1} & T${index + 1}`)
  const source = setup(`${doubling.join(';')}; type A = A & { a: 1 }; defineProps<T0 & A>()`)
  assert.deepEqual(actualBindings(3, [source]), [{ a: 'props', __isScriptSetup: true }])
})
