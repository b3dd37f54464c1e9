// Each entry as a TypeScript user calls it. The wrong calls show that no type has decayed to `any`.
import { compile, compileBatch, precompile } from 'vuec'
import * as vue2 from 'vuec/vue2'
import * as vue3 from 'vuec/vue3'
import * as vue3Sfc from 'vuec/vue3/sfc'
import * as vue3Ssr from 'vuec/vue3/ssr'
import esbuild from 'vuec/esbuild'
import rollup from 'vuec/rollup'
import rspack from 'vuec/rspack'
import vite from 'vuec/vite'
import webpack from 'vuec/webpack'

export const line: number = compile('', { target: 'vue3' }).errors[0].start.line
export const batch: Promise<{ code: string }[]> = compileBatch([{ source: '' }], { threads: 2 })
export const codes: string[] = [
  precompile('', { target: 'vue3' }).code,
  vue2.compile('', { whitespace: 'condense' }).render,
  vue3.compile('', { mode: 'module', onError: error => error.loc?.start.offset }).code,
  vue3Sfc.compileTemplate({ source: '', filename: 'A.vue', id: 'a' }).code,
  vue3Ssr.compile('').code,
]
export const plugins = [esbuild(), rollup(), rspack(), vite(), webpack()]

// @ts-expect-error There is no Vue 4.
compile('', { target: 'vue4' })
// @ts-expect-error The option is `hoistStatic`.
compile('', { hoist: true })
// @ts-expect-error An item needs a source.
compileBatch([{}])
// @ts-expect-error The source is a string.
precompile(1)
// @ts-expect-error There is no such mode.
vue2.compile('', { whitespace: 'tidy' })
// @ts-expect-error There is no such mode.
vue3.compile('', { mode: 'esm' })
// @ts-expect-error The source is a string.
vue3Sfc.compileTemplate({ source: 1, filename: 'A.vue', id: 'a' })
// @ts-expect-error There is no such mode.
vue3Ssr.compile('', { mode: 'esm' })
// @ts-expect-error The options are an object.
vite('vue3')
