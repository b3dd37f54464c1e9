// The ways of calling a Vue 3 compiler that the tests compare, each for vuec and the reference.
import { bindingsOf } from '../compare.mjs'
import { isProduction, product, reference } from '../packages.mjs'

const BINDING_TYPES = [
  ...['setup-let', 'setup-ref', 'props', 'setup-maybe-ref', 'setup-const', 'data', 'setup-let'],
  ...['literal-const', 'options', 'setup-reactive-const', 'setup-maybe-ref'],
]

const typescript = item => (item.ts ? { expressionPlugins: ['typescript'] } : {})
const bindings = item => ({ bindingMetadata: bindingsOf(item.template, BINDING_TYPES) })
const isCustomElement = tag => tag.startsWith('x-')
const place = ({ loc }) => loc?.start.offset

function outcome({ code, preamble, map, corrections }, errors, warnings) {
  if (errors.length) return { rejected: `${errors[0].code} at ${place(errors[0])}`, corrections }
  const warned = [...new Set(warnings.map(place))]
  return { code, preamble, mappings: map?.mappings, names: map?.names, warned, corrections }
}

function collecting(run) {
  const errors = []
  const warnings = []
  const result = run({ onError: fault => errors.push(fault), onWarn: fault => warnings.push(fault) })
  return outcome(result, errors, warnings)
}

const sides = (theirs, ours, run) => ({
  expected: item => run(reference(theirs), item),
  actual: item => run(product(ours), item),
})

const compiling = options => (compiler, item) =>
  collecting(hooks =>
    compiler.compile(item.template, { ...typescript(item), ...options(item), ...hooks }),
  )

const client = options => sides('@vue/compiler-dom', 'vuec/vue3', compiling(options))
const server = options => sides('@vue/compiler-ssr', 'vuec/vue3/ssr', compiling(options))

const component = (outer, options) =>
  sides('@vue/compiler-sfc', 'vuec/vue3/sfc', (compiler, item) =>
    collecting(hooks =>
      compiler.compileTemplate({
        source: item.template,
        filename: 'src/tree-item.vue',
        id: 'data-v-1a2b',
        isProd: isProduction,
        ssrCssVars: [],
        ...outer,
        compilerOptions: { sourceMap: false, ...typescript(item), ...options(item), ...hooks },
      }),
    ),
  )

const inline = item => ({ ...bindings(item), inline: true, isTS: item.ts })

export const modes = {
  function: client(() => ({ hoistStatic: true, isCustomElement })),
  prefixed: client(() => ({
    prefixIdentifiers: true,
    whitespace: 'preserve',
    comments: true,
    sourceMap: true,
  })),
  module: component({ scoped: true, slotted: false }, () => ({
    isCustomElement,
    optimizeImports: true,
  })),
  setup: component({ transformAssetUrls: { base: '/base/' } }, item => ({
    ...bindings(item),
    sourceMap: true,
  })),
  inline: component({ transformAssetUrls: { includeAbsolute: true } }, item => ({
    ...inline(item),
    sourceMap: true,
  })),
  server: server(() => ({ mode: 'function', isCustomElement, comments: true })),
  serverInline: component({ ssr: true, scoped: true, ssrCssVars: ['a', 'o.x'] }, item => ({
    ...inline(item),
    sourceMap: true,
  })),
}
