// What is timed. Each feature says how vuec, the reference and Vize are asked for the same work.
import { createRequire } from 'node:module'
import { product, reference } from '../parity/packages.mjs'

const vize = () => createRequire(import.meta.url)('@vizejs/native')

/** What a <script setup> typically provides. */
export const BINDINGS = {
  ...{ props: 'setup-reactive-const', emit: 'setup-const', t: 'setup-maybe-ref' },
  ...{ value: 'props', label: 'props', disabled: 'props', mode: 'props', size: 'props' },
  ...{ items: 'setup-ref', open: 'setup-ref', loading: 'setup-ref', ui: 'setup-ref' },
}

const vue2Function = (api, call) => item => api[call](item.source)

const vue2Module = api => item =>
  api.compileTemplate({ source: item.source, filename: 'A.vue', prettify: false })

const vue3Function = api => item => api.compile(item.source, { hoistStatic: true })

const vue3Module =
  (api, { ssr = false, sourceMap = false, inline = false }) =>
  item =>
    api.compileTemplate({
      source: item.source,
      filename: 'A.vue',
      id: 'data-v-1',
      isProd: true,
      ssr,
      ssrCssVars: [],
      compilerOptions: {
        sourceMap,
        inline,
        bindingMetadata: inline ? BINDINGS : undefined,
        expressionPlugins: item.ts ? ['typescript'] : [],
      },
    })

/** The reference remembers its results by source and filename, so no name comes twice. */
function vue3Split(api) {
  let count = 0
  return item => api.parse(item.source, { filename: `${count++}.vue`, sourceMap: false })
}

/** There is no official precompiler. This is the least that one would do: no splicing. */
function parseAndCompile() {
  const [babel, compiler] = [reference('@babel/parser'), reference('@vue/compiler-dom')]
  return item => {
    const { body } = babel.parse(item.source, { sourceType: 'module' }).program
    const template = body.at(-1).declaration.properties[0].value.value
    return compiler.compile(template, { mode: 'module', hoistStatic: true })
  }
}

/** Vize's entry points for a feature. The report shows the fastest. */
function vizeCalls({ ssr = false, sourceMap = false }, mode = 'module') {
  const api = vize()
  const isModule = mode === 'module'
  const compile = ({ source, ts }) =>
    api.compile(source, {
      mode,
      prefixIdentifiers: isModule,
      cacheHandlers: isModule,
      hoistStatic: true,
      isTs: ts,
      ssr,
      sourceMap,
    })
  const compileSfc = item =>
    api.compileSfc((item.wrapped ??= `<template>${item.source}</template>`), {
      filename: 'A.vue',
      isTs: item.ts,
      isProd: true,
      templateCacheHandlers: true,
      templateSourceMap: sourceMap,
      ssr,
      sourceMap,
    })
  return isModule ? [compile, compileSfc] : [compile]
}

const VUE3_MODULE = {
  target: 'vue3',
  format: 'esm',
  hoistStatic: true,
  cacheHandlers: true,
  transformAssetUrls: true,
  parseTypeScript: true,
}

const vue3Feature = (title, options) => ({
  title,
  inputs: 'vue3',
  options: { ...VUE3_MODULE, ...options },
  entry: () => vue3Module(product('vuec/vue3/sfc'), options),
  reference: () => vue3Module(reference('@vue/compiler-sfc'), options),
  vize: () => vizeCalls(options),
})

const vue2Feature = (title, call, options) => ({
  title,
  inputs: 'vue2',
  options: { target: 'vue2', ...options },
  entry: () => vue2Function(product('vuec/vue2'), call),
  reference: () => vue2Function(reference('vue-template-compiler/build.js'), call),
})

/**
 * `options` and `job` are for the C library, the batch call and the command line; `only` narrows
 * the interfaces to those that offer the feature. The calls are made on demand, so that a process
 * loads only what it times.
 */
export const FEATURES = {
  'vue2-function': vue2Feature('Vue 2 function', 'compile', { format: 'function' }),
  'vue2-module': {
    title: 'Vue 2 module',
    inputs: 'vue2',
    options: { target: 'vue2', format: 'esm' },
    entry: () => vue2Module(product('vuec/vue2/sfc')),
    reference: () => vue2Module(reference('compiler-sfc2')),
  },
  'vue2-ssr': vue2Feature('Vue 2 server', 'ssrCompile', { format: 'function', ssr: true }),
  'vue3-function': {
    title: 'Vue 3 function',
    inputs: 'vue3',
    options: { target: 'vue3', format: 'function', hoistStatic: true },
    entry: () => vue3Function(product('vuec/vue3')),
    reference: () => vue3Function(reference('@vue/compiler-dom')),
    vize: () => vizeCalls({}, 'function'),
  },
  'vue3-module': vue3Feature('Vue 3 module', {}),
  'vue3-inline': {
    ...vue3Feature('Vue 3 inline', { inline: true }),
    bindings: BINDINGS,
    vize: undefined,
  },
  'vue3-map': vue3Feature('Vue 3 with maps', { sourceMap: true }),
  'vue3-ssr': vue3Feature('Vue 3 server', { ssr: true }),
  'split': {
    title: 'Splitting .vue files',
    inputs: 'components',
    job: 'split',
    options: { target: 'vue3' },
    entry: () => vue3Split(product('vuec/vue3/sfc')),
    reference: () => vue3Split(reference('@vue/compiler-sfc')),
    only: ['reference', 'library', 'addon', 'wasm'],
  },
  'precompile': {
    title: 'Precompiling scripts',
    inputs: 'scripts',
    job: 'script',
    options: { target: 'vue3' },
    entry() {
      const { precompile } = product('vuec')
      return item => precompile(item.source, { target: 'vue3' })
    },
    reference: parseAndCompile,
  },
  'check': { ...vue3Feature('`--check`', {}), isCheck: true, only: ['reference', 'cli'] },
}
