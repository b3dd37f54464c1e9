// Finds which releases of Vue run vuec's code: node tests/sfc/vue-versions.mjs 2.7.0 3.5.0 ...
// Each is installed in a temporary folder. Its runtime then mounts and updates each sample, and
// Vue 3 also hydrates it, as compiled by that release and by vuec. The two must agree.
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import { createRequire } from 'node:module'
import os from 'node:os'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { difference } from '../parity/compare.mjs'
import { product } from '../parity/packages.mjs'
import { container, enter } from '../runtime/dom.mjs'

const SCRIPT = `<script setup>
import { h, ref } from 'vue'
const [count, text, list, none] = [ref(0), ref('a'), ref([1, 2]), ref()]
const Box = { setup: (_props, { slots }) => () => h('section', [slots.default?.({ n: 1 }), slots.a?.()]) }
const vMark = (element, { value }) => (element.title = value)
</script>`

const SAMPLES = {
  conditions: '<b v-if="count">1</b><template v-else><i/>2</template>',
  loops:
    '<b v-for="n in list" :key="n" v-memo="[count]">{{ n + count }}</b><i v-for="n in count" ref="none"/>',
  once: '<b v-once>{{ count }}</b><Box v-if="!count" v-once>{{ text }}</Box>',
  statics: `<p v-if="!count">${'<b class="a">b</b>'.repeat(
    30,
  )}</p><i>a</i><p v-for="n in 2"><b/><i/></p>`,
  slots:
    '<Box v-slot="{ n }">{{ n + count }}</Box><Box><template #a v-if="count">a</template></Box>',
  outlets: '<slot :a="count" name="b">c{{ count }}</slot><Box><slot/></Box>',
  bindings:
    '<p v-bind="{ id: text }" :class="[text]" :style="{ top: count }" :[text]="count" hidden/>',
  models:
    '<textarea v-model.trim="text"/><select v-model="text"><option value="a">a</option></select>',
  directives:
    '<p v-show="count" v-mark="text" v-text="none"/><p v-html="text" @[text].stop="count++"/>',
  builtIns:
    '<Transition><b v-if="count"/></Transition><TransitionGroup tag="p"><b v-for="n in list" :key="n"/></TransitionGroup><component :is="text"/><Suspense><b/></Suspense>',
  cssVariables:
    '</div></template><style scoped>a { color: v-bind(text); top: v-bind(none) }</style>',
}

function fileOf(sample) {
  const controls = '<div><button @click="count++; list.reverse()"/><input v-model="text">'
  return `${SCRIPT}<template>${controls}${sample}${
    sample.includes('</style>') ? '' : '</div></template>'
  }`
}

async function importCode(folder, code) {
  const file = path.join(fs.mkdtempSync(`${folder}/module-`), 'component.mjs')
  fs.writeFileSync(file, code)
  return import(pathToFileURL(file))
}

async function useControls(element, seen) {
  const click = () => element.querySelector('button').click()
  for (const act of [() => {}, click, () => enter(element.querySelector('input'), 'b')]) {
    act()
    await new Promise(setImmediate)
    seen.push(element.innerHTML)
  }
}

const runVue3 = inlineTemplate => async (compiler, source, folder, element, seen) => {
  const installed = createRequire(`${folder}/`)
  const { createApp, createSSRApp } = installed('vue')
  const { renderToString } = installed('vue/server-renderer')
  async function load(ssr) {
    const { descriptor } = compiler.parse(source, { filename: 'A.vue' })
    const script = compiler.compileScript(descriptor, {
      id: 'a',
      inlineTemplate,
      templateOptions: { ssr },
    })
    const component = (await importCode(folder, script.content)).default
    if (inlineTemplate) return component
    const { code } = compiler.compileTemplate({
      ...{ id: 'a', filename: 'A.vue', source: descriptor.template.content },
      ...{
        ssr,
        ssrCssVars: descriptor.cssVars,
        compilerOptions: { bindingMetadata: script.bindings },
      },
    })
    return { ...component, ...(await importCode(folder, code)) }
  }
  // The client hydrates what the server has rendered, and then starts afresh.
  seen.push((element.innerHTML = await renderToString(createSSRApp(await load(true)))))
  for (const create of [createSSRApp, createApp]) {
    const application = create(await load(false))
    application.config.warnHandler = application.config.errorHandler = fault =>
      seen.push(String(fault))
    application.mount(element)
    await useControls(element, seen)
    application.unmount()
  }
}

async function runVue2(compiler, source, folder, element, seen) {
  const Vue = createRequire(`${folder}/`)('vue')
  Vue.config.productionTip = Vue.config.devtools = false
  const descriptor = compiler.parse({ source, filename: 'A.vue' })
  const { content, bindings } = compiler.compileScript(descriptor, { id: 'a' })
  const { code } = compiler.compileTemplate({
    source: descriptor.template.content,
    bindings,
    prettify: false,
  })
  const script = content.replace(
    /import (.*) from 'vue'/g,
    (_, names) => `const ${names.replace(' as', ':')} = Vue;`,
  )
  const { default: component } = await importCode(
    folder,
    `import Vue from 'vue/dist/vue.runtime.common.js'\n${script}`,
  )
  const renderers = await importCode(folder, `${code}\nexport { render, staticRenderFns }`)
  Vue.config.warnHandler = Vue.config.errorHandler = fault => seen.push(String(fault))
  element.append(new Vue({ ...component, ...renderers }).$mount().$el)
  await useControls(element, seen)
}

async function behaviourOf(compiler, version, source, folder) {
  const seen = []
  for (const run of version.startsWith('2') ? [runVue2] : [true, false].map(runVue3)) {
    await run(compiler, source, folder, container(), seen)
  }
  return seen.join('\n')
}

for (const version of process.argv.slice(2)) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'vuec-vue-'))
  fs.writeFileSync(`${folder}/package.json`, '{}')
  execFileSync('npm', ['install', '--silent', '--ignore-scripts', `vue@${version}`], {
    cwd: folder,
  })
  const official = createRequire(`${folder}/`)('vue/compiler-sfc')
  const native = product(`./node/sfc/vue${version[0]}-stand-in.js`).createStandIn(() => ({
    load: () => official,
  }))
  const failures = []
  for (const [name, sample] of Object.entries(SAMPLES)) {
    const expected = await behaviourOf(official, version, fileOf(sample), folder)
    const actual = await behaviourOf(native, version, fileOf(sample), folder).catch(String)
    if (actual === expected) continue
    failures.push(name)
    if (process.env.SHOW) console.log(difference({ [name]: expected }, { [name]: actual }))
  }
  console.log(`${version}: ${failures.length ? `differs in ${failures.join(', ')}` : 'same'}`)
  fs.rmSync(folder, { recursive: true })
}
