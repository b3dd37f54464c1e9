// The ways to call Vue 2's compiler, each as a pair of functions for `assertParity`.
import { bindingsOf } from '../compare.mjs'
import { isProduction, product, reference } from '../packages.mjs'

const BINDING_TYPES = ['data', 'props', 'setup-const', 'setup-ref', 'setup-let', 'setup-maybe-ref']

function outcomeOf({ code, render, staticRenderFns, errors, tips, corrections }) {
  if (errors.length) return { rejected: true, corrections }
  return { code: code ?? [render, ...staticRenderFns].join('\n'), tips: tips.length, corrections }
}

/** The reference finds faults only in development, while vuec always does. */
function withChecks(compile) {
  if (!isProduction) return compile()
  process.env.NODE_ENV = 'development'
  let checked
  try {
    checked = compile()
  } finally {
    process.env.NODE_ENV = 'production'
  }
  return checked.rejected ? checked : { ...compile(), tips: checked.tips }
}

function mode(referenceName, entry, run) {
  return {
    expected: item => withChecks(() => outcomeOf(run(reference(referenceName), item))),
    actual: item => outcomeOf(run(product(entry), item)),
  }
}

/** `compile` or `ssrCompile`. The reference's main file refuses to load beside Vue 3. */
export const functionMode = (call, options) =>
  mode('vue-template-compiler/build.js', 'vuec/vue2', (compiler, { template }) =>
    compiler[call](template, { ...options }),
  )

export const moduleMode = (optionsFor = () => ({})) =>
  mode('compiler-sfc2', 'vuec/vue2/sfc', (compiler, { template, ts }) =>
    compiler.compileTemplate({
      source: template,
      filename: 'Sample.vue',
      prettify: false,
      isProduction,
      isTS: ts,
      ...optionsFor(template),
    }),
  )

export const MODES = {
  function: functionMode('compile'),
  'condensed, with comments': functionMode('compile', { whitespace: 'condense', comments: true }),
  'unoptimised, without blanks': functionMode('compile', {
    optimize: false,
    preserveWhitespace: false,
    shouldDecodeNewlines: true,
  }),
  server: functionMode('ssrCompile', { scopeId: 'data-v-7' }),
  'module with assets': moduleMode(() => ({ transformAssetUrls: true })),
  'module with setup': moduleMode(template => ({
    bindings: bindingsOf(template, BINDING_TYPES),
    compilerOptions: { whitespace: 'condense' },
    transformAssetUrls: { img: 'title', 'my-card': ['src'] },
    transformAssetUrlsOptions: { base: 'https://example.com/base/' },
  })),
  'functional module': moduleMode(() => ({
    isFunctional: true,
    transformAssetUrls: true,
    transformAssetUrlsOptions: { includeAbsolute: true },
  })),
  'server module': moduleMode(() => ({ optimizeSSR: true, transformAssetUrls: true })),
}
