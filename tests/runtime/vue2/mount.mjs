// Runs compiled templates on Vue 2's runtime-only build.
import assert from 'node:assert/strict'
import { container } from '../dom.mjs'
import { product, reference } from '../../parity/packages.mjs'
import { sampleComponent } from '../sample.mjs'

export const Vue = reference('vue2/dist/vue.runtime.common.dev.js')
const renderer = reference('vue-server-renderer/build.dev.js').createRenderer()
Object.assign(Vue.config, { productionTip: false, devtools: false })

/** What the runtime has warned of or caught since the last `mount` began. */
export const complaints = []
Vue.config.warnHandler = message => complaints.push(message)
Vue.config.errorHandler = error => complaints.push(String(error))

/** With `with`, and without it. */
export const FORMATS = ['function', 'cjs']

export const compile = (template, options) =>
  product('vuec').compile(template, { target: 'vue2', format: 'cjs', ...options })

export const errorsOf = result => result.errors.map(({ code }) => code)

/** The `render` and `staticRenderFns` of a template. An asset's module is its own path. */
export function load(template, options = {}) {
  const result = compile(template, options)
  assert.deepEqual(errorsOf(result), [], template)
  if (options.format === 'function') {
    const staticRenderFns = result.staticRenderFns.map(body => new Function(body))
    return { render: new Function(result.code), staticRenderFns }
  }
  const exports = {}
  new Function('exports', 'require', `'use strict'\n${result.code}`)(exports, path => path)
  return exports
}

/** Shows all its slots in order, and passes each `x`. */
const C = {
  props: ['value', 'x'],
  render(h) {
    const names = Object.keys(this.$scopedSlots)
    return h(
      'section',
      names.map(name => this.$scopedSlots[name]({ x: name })),
    )
  },
}

function instantiate(template, options, extra) {
  const { options: sample, calls } = sampleComponent()
  const filters = { up: text => text.toUpperCase(), bang: text => `${text}!` }
  const mixins = [sample, { filters, components: { C } }]
  return { vm: new Vue({ mixins, ...extra, ...load(template, options) }), calls }
}

/** Mounts the template in the sample component, with `extra` component options. */
export function mount(template, options, extra) {
  complaints.length = 0
  const { vm, calls } = instantiate(template, options, extra)
  vm.$mount(container('<div></div>').firstChild)
  assert.deepEqual(complaints, [], template)
  return { vm, calls, element: vm.$el }
}

export const renderOnServer = (template, options, extra) =>
  renderer.renderToString(instantiate(template, { ...options, ssr: true }, extra).vm)

/** Takes over the server's HTML with the client's code. */
export function hydrate(html, template, options, extra) {
  complaints.length = 0
  const served = container(html).firstChild
  const { vm, calls } = instantiate(template, options, extra)
  vm.$mount(served)
  assert.deepEqual(complaints, [], template)
  assert.equal(vm.$el, served, `${template} was rendered again instead of hydrated`)
  return { vm, calls, element: vm.$el }
}
