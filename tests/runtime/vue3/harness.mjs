// Runs vuec's Vue 3 modules on the real runtime and the real server renderer.
import '../dom.mjs'
import assert from 'node:assert/strict'
import { product, reference } from '../../parity/packages.mjs'
import { container } from '../dom.mjs'
import { sampleComponent } from '../sample.mjs'

export const Vue = reference('vue')
const serverRenderer = reference('vue/server-renderer')
const MODULES = { vue: Vue, 'vue/server-renderer': serverRenderer }

export function compile(source, { ssr = false, ...compilerOptions } = {}) {
  return product('vuec/vue3/sfc').compileTemplate({
    source,
    filename: 'Sample.vue',
    id: 'data-v-1',
    ssr,
    ssrCssVars: [],
    compilerOptions,
  })
}

/** Turns a module's imports into declarations. An asset's value is its path in angle brackets. */
export function withoutImports(code) {
  return code
    .replace(/^import (\{.*\}) from (".*")$/gm, (_, names, from) => {
      return `const ${names.replaceAll(' as ', ': ')} = modules[${from}];`
    })
    .replace(/^import (\w+) from ('.*')$/gm, 'const $1 = "<" + $2 + ">";')
}

export const evaluate = body => new Function('modules', `"use strict";${body}`)(MODULES)

export function load(template, options) {
  const { code, errors } = compile(template, options)
  assert.deepEqual(errors, [])
  return evaluate(withoutImports(code).replace(/^export (?=function (ssrR|r)ender)/m, 'return '))
}

function createApp(create, template, extra = {}, options = {}) {
  const sample = sampleComponent()
  const name = options.ssr ? 'ssrRender' : 'render'
  const app = create({ ...sample.options, ...extra, [name]: load(template, options) })
  const warnings = []
  app.config.warnHandler = message => warnings.push(message)
  app.config.errorHandler = error => assert.fail(error)
  return { app, calls: sample.calls, warnings }
}

/** Mounts the sample component with this template. */
export function mount(template, extra, options) {
  const { app, calls, warnings } = createApp(Vue.createApp, template, extra, options)
  const root = container()
  return { vm: app.mount(root), root, calls, warnings }
}

export function renderOnServer(template, extra) {
  const { app } = createApp(Vue.createSSRApp, template, extra, { ssr: true })
  return serverRenderer.renderToString(app)
}

/** Renders on the server and hydrates, which must find no mismatch. */
export async function hydrate(template, extra, serverExtra = extra) {
  const html = await renderOnServer(template, serverExtra)
  const root = container(html)
  const { app, calls, warnings } = createApp(Vue.createSSRApp, template, extra)
  const vm = app.mount(root)
  assert.deepEqual(warnings, [], html)
  return { vm, root, calls, html }
}

/** A component for both sides. */
export const componentOf = (template, options) => ({
  ...options,
  render: load(template),
  ssrRender: load(template, { ssr: true }),
})

export const htmlOf = root => root.innerHTML.replace(/<!--.*?-->/g, '')
