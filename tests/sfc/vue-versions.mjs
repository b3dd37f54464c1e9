// Finds which releases of Vue 3 run vuec's code: node tests/sfc/vue-versions.mjs 3.4.38 3.5.0 ...
// Each is installed in a temporary folder. Its runtime then mounts, updates and server-renders each
// sample twice, compiled by that release and by vuec, and the two must agree.
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import { createRequire } from 'node:module'
import os from 'node:os'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { product } from '../parity/packages.mjs'
import { container, enter } from '../runtime/dom.mjs'

const SCRIPT = `<script setup>
import { h, ref } from 'vue'
const [count, text, list, none] = [ref(0), ref('a'), ref([1, 2]), ref()]
const Box = (_props, { slots }) => h('section', [slots.default?.({ n: 1 }), slots.a?.()])
const vMark = { mounted: (element, { value }) => (element.title = value), getSSRProps: () => ({}) }
</script>`

const SAMPLES = {
  conditions: '<b v-if="count">1</b><template v-else><i/>2</template>',
  loops: '<b v-for="n in list" :key="n" v-memo="[count]">{{ n + count }}</b><i v-for="n in count" ref="none"/>',
  once: '<b v-once>{{ count }}</b><Box v-if="!count" v-once>{{ text }}</Box>',
  statics: `<p v-if="!count">${'<b class="a">b</b>'.repeat(30)}</p><i>a</i><p v-for="n in 2"><b/><i/></p>`,
  slots: '<Box v-slot="{ n }">{{ n + count }}</Box><Box><template #a v-if="count">a</template></Box>',
  outlets: '<slot :a="count" name="b">c{{ count }}</slot><Box><slot/></Box>',
  bindings: '<p v-bind="{ id: text }" :class="[text]" :style="{ top: count }" :[text]="count" hidden/>',
  models: '<textarea v-model.trim="text"/><select v-model="text"><option value="a">a</option></select>',
  directives: '<p v-show="count" v-mark="text" v-text="none"/><p v-html="text" @[text].stop="count++"/>',
  builtIns: '<Transition><b v-if="count"/></Transition><TransitionGroup tag="p"><b v-for="n in list" :key="n"/></TransitionGroup><component :is="text"/><Suspense><b/></Suspense>',
  cssVariables: '</div></template><style scoped>a { color: v-bind(text); top: v-bind(none) }</style>',
}

function fileOf(sample) {
  const controls = '<div><button @click="count++; list.reverse()"/><input v-model="text">'
  return `${SCRIPT}<template>${controls}${sample}${sample.includes('</style>') ? '' : '</div></template>'}`
}

async function behaviourOf(compiler, source, folder) {
  const installed = createRequire(`${folder}/`)
  const vue = installed('vue')
  async function load(ssr) {
    const { descriptor } = compiler.parse(source, { filename: `${ssr}.vue` })
    const options = { id: 'a', inlineTemplate: true, templateOptions: { ssr } }
    const file = path.join(fs.mkdtempSync(`${folder}/module-`), 'component.mjs')
    fs.writeFileSync(file, compiler.compileScript(descriptor, options).content)
    return (await import(pathToFileURL(file))).default
  }
  const seen = [await installed('vue/server-renderer').renderToString(vue.createSSRApp(await load(true)))]
  const element = container()
  const application = vue.createApp(await load(false))
  application.config.warnHandler = application.config.errorHandler = fault => seen.push(String(fault))
  application.mount(element)
  for (const act of [() => {}, () => element.querySelector('button').click(), () => enter(element.querySelector('input'), 'b')]) {
    act()
    await vue.nextTick()
    seen.push(element.innerHTML)
  }
  application.unmount()
  return seen.join('\n')
}

for (const version of process.argv.slice(2)) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'vuec-vue-'))
  fs.writeFileSync(`${folder}/package.json`, '{}')
  execFileSync('npm', ['install', '--silent', '--ignore-scripts', `vue@${version}`], { cwd: folder })
  const official = createRequire(`${folder}/`)('vue/compiler-sfc')
  const native = product('./node/sfc/vue3-stand-in.js').createStandIn(() => ({ load: () => official }))
  const failures = []
  for (const [name, sample] of Object.entries(SAMPLES)) {
    const expected = await behaviourOf(official, fileOf(sample), folder)
    const actual = await behaviourOf(native, fileOf(sample), folder).catch(String)
    if (actual === expected) continue
    failures.push(name)
    if (process.env.SHOW) console.log(`${name}\n${expected}\n${actual}`)
  }
  console.log(`${version}: ${failures.length ? `differs in ${failures.join(', ')}` : 'same'}`)
  fs.rmSync(folder, { recursive: true })
}
