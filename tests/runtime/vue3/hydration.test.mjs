// The server's markup is what the client expects to find.
import assert from 'node:assert/strict'
import test from 'node:test'
import { fire } from '../dom.mjs'
import { Vue, componentOf, htmlOf, hydrate } from './harness.mjs'

const components = {
  Card: componentOf('<section><slot name="head" :size="2"/><slot>empty</slot></section>'),
  // Renders its slot as vnodes, on the server too.
  Plain: (_, { slots }) => Vue.h('u', slots.default()),
}

const expectations = {
  '<p id="x" :title="t" :class="[s]" class="c" v-show="no">{{ a }} &amp; `$`</p>':
    '<p id="x" title="a/b" class="str c" style="display:none;">6 &amp; `$`</p>',
  '<b v-for="i in n">{{ i }}</b><i v-if="no"/><template v-else>a<br></template>':
    '<b>1</b><b>2</b>a<br>',
  '<Card class="c"><template #head="{ size }">{{ size }}</template></Card>':
    '<section class="c">2empty</section>',
  '<Plain><Card><i v-for="x in arr">{{ x }}</i></Card></Plain>': '<u><section><i>u</i></section></u>',
  '<div><input v-model="s"><input type="checkbox" v-model="yes"><textarea v-model="t"/></div>':
    '<div><input value="str"><input type="checkbox" checked=""><textarea>a/b</textarea></div>',
  '<Transition><p v-if="yes">a</p></Transition>': '<p>a</p>',
  '<TransitionGroup tag="ul"><li v-for="x in arr" :key="x">{{ x }}</li></TransitionGroup>':
    '<ul><li>u</li></ul>',
  '<Suspense><p v-html="s"/></Suspense>': '<p>str</p>',
  '<component is="p" v-bind="{ [k]: a }">b</component>': '<p title="6">b</p>',
}

for (const [template, expected] of Object.entries(expectations)) {
  test(`hydrates ${template}`, async () => {
    const { root } = await hydrate(template, { components })
    assert.equal(htmlOf(root), expected)
  })
}

test('a hydrated page responds', async () => {
  const { root } = await hydrate('<Card><a @click="a++">{{ a }}</a></Card>', { components })
  fire(root.querySelector('a'), 'click')
  await Vue.nextTick()
  assert.equal(root.textContent, '7')
})
