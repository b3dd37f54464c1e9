// Scripts that must behave the same before and after precompiling. `ROOT(options)` mounts an
// application on #app. `shows` is what the page holds after each button has been clicked.
const raw = String.raw

export const BOTH_VERSIONS = {
  'quotes and escapes': {
    script: raw`ROOT({ template: '<p title=\'a"b\'>\u00e9\x41\\n \u{1F600} <\/p>' })`,
    shows: 'éA\\n 😀',
  },
  'constants, sums and joins': {
    script: `const TAG = 'b', ONE = 1; var rest = ['<i>', 'y', '</i>'].join('')
      ROOT({ template: \`<p><\${TAG}>x\${ONE}</\${TAG}>\` + rest + '</p>' })`,
    shows: '<b>x1</b><i>y</i>',
  },
  'an html tag': {
    script: 'const html = String.raw; ROOT({ template: html`<p>\\d</p>`.trim() })',
    shows: '<p>\\d</p>',
  },
  whitespace: {
    script: 'ROOT({ template: `<p>\n  <b>a</b>\n  <b>b</b>  c   d\n<!-- e --></p>` })',
    shows: '<b>b</b>',
  },
  'handlers, loops and shorthand properties': {
    script: `ROOT({ data: () => ({ count: 0, on: true, rows: [{ id: 1 }, { id: 2 }] }),
      template: \`<p :class="{ on }"><button v-for="({ id }, i) in rows" :key="id"
        @click="count += id; on = !on">{{ i }}</button>={{ count }}</p>\` })`,
    shows: '=3',
  },
  'a method that uses this': {
    script: `ROOT({ data: () => ({ n: 1 }), methods: { twice() { return this.n * 2 } },
      template: '<button @click="n = twice()">{{ twice() }} {{ this.n }}</button>' })`,
    shows: '4 2',
  },
  "the script's own variables stay hidden": {
    script: `{ const Math = null, Date = null, name = 'script', _vm = null, _ctx = null
      ROOT({ data: () => ({ name: 'data' }),
        template: '<p>{{ name }} {{ Math.max(1, 2) }} {{ new Date(0).getTime() }}</p>' }) }`,
    shows: 'data 2 0',
  },
  lodash: {
    script: `window._ = { upper: text => text.toUpperCase() }
      ROOT({ template: '<p>{{ _.upper("a") }}</p>' })`,
    shows: '<p>A</p>',
  },
  'a loop variable called _vm': {
    script: `ROOT({ data: () => ({ a: 'x' }), template: '<p><i v-for="_vm in 2">{{ _vm }}{{ a }}</i></p>' })`,
    shows: '<i>2x</i>',
  },
  'a name that strict code reserves': {
    script: `ROOT({ data: () => ({ package: 'box' }), template: '<p>{{ package }}</p>' })`,
    shows: 'box',
  },
  delimiters: {
    script: `ROOT({ delimiters: ['[[', ']]'], template: '<p>[[ 1 + 1 ]] {{ a }}</p>' })`,
    shows: '2 {{ a }}',
  },
  'a child overrides the template of its base': {
    script: `const Base = { data: () => ({ a: 1 }), template: '<p><b><i>base</i></b></p>' }
      ROOT({ extends: Base, template: '<p>child {{ a }}</p>' })`,
    shows: 'child 1',
  },
  'a mixin brings the template': {
    script: `const look = { template: '<p>mixed {{ a }}</p>' }
      ROOT({ components: { Item: { mixins: [look], data: () => ({ a: 1 }) } }, template: '<item />' })`,
    shows: 'mixed 1',
  },
  'a spread base': {
    script: `const Base = { props: ['a'], template: '<b>base</b>' }
      ROOT({ components: { Base1: Base, Child: { ...Base, template: '<i>child</i>' } },
        template: '<p><base1 /><child /></p>' })`,
    shows: '<b>base</b><i>child</i>',
  },
  'a template that other code reads': {
    script: `const Item = { template: '<b>item</b>' }
      ROOT({ components: { Item }, data: () => ({ text: Item.template }),
        template: '<p><item />{{ text }}</p>' })`,
    shows: '<b>item</b>&lt;b&gt;item',
  },
  'data that is called template': {
    script: `ROOT({ data() { return { template: '<b v-if="a">text</b>' } },
      template: '<p>{{ template }}</p>' })`,
    shows: '&lt;b v-if',
  },
  slots: {
    script: `const List = { template: '<ul><li v-for="n in 2"><slot :n="n" /></li></ul>' }
      ROOT({ components: { List }, data: () => ({ by: 1 }),
        template: '<div><list v-slot="{ n }">{{ n * by }}</list><button @click="by++" /></div>' })`,
    shows: '<li>4</li>',
  },
  'a long static run': {
    script: `ROOT({ template: '<div>' + '${'<p class="a"><b>x</b></p>'.repeat(25)}' + '</div>' })`,
    shows: '<b>x</b>',
  },
  'an end tag that is missing': {
    script: `ROOT({ template: '<div><span>a<b>c</div>' })`,
    shows: '<b>c</b>',
    warns: true,
  },
  'a repeated attribute': {
    script: `ROOT({ template: '<p v-on="{}" v-on="{}" id="a" id="b">text</p>' })`,
    shows: 'text',
    warns: true,
  },
  'text that would end the script element': {
    script: `ROOT({ template: '<p title="<' + '/script><!' + '--">&lt;/script></p>' })`,
    shows: '&lt;/script&gt;</p>',
  },
  'an x-template with CRLF': {
    page: '<script type="text/x-template" id="t">\r\n<pre>a\r\n<b :id="1 < 2" /></pre>\r\n</script>',
    script: `ROOT({ template: '#t' })`,
    shows: 'a\n<b id="true">',
  },
  'a template element': {
    page: '<template id="t"><P :Title="1 < 2 && `&`"><br/>&nbsp;</template>',
    script: `ROOT({ template: document.getElementById('t').innerHTML })`,
    shows: '<p title="&amp;"><br>&nbsp;</p>',
  },
  'an in-DOM root, as the browser repairs it': {
    root: `<table><my-row/><tr><td v-for="n in 2">{{ n < 2 }}</table>
      <svg :viewBox.camel="'0 0 1 1'"><clipPath/></svg><textarea>\n\na</textarea>
      <button @click="myText = 'é'" v-cloak title="a
      b">{{ myText }}</button>`,
    script: `ROOT({ data: () => ({ myText: '' }), components: { MyRow: { template: '<hr>' } } })`,
    shows: '<tbody><tr><td>true</td>',
  },
}

export const VUE2 = {
  'browser globals': {
    script: `window.shop = { name: 'seeds', Box: class { size = 3 } }
      ROOT({ template: \`<button @click="shop.name += '!'; $forceUpdate()">{{ window.shop.name }}
        {{ BigInt(2) }} {{ new shop.Box().size }} {{ typeof missing }}</button>\` })`,
    shows: 'seeds!',
  },
  'data called Math': {
    script: `ROOT({ data: { Math: { PI: 3 } }, template: '<p>{{ Math.PI }}!</p>' })`,
    shows: '3!',
  },
  'this in a loop': {
    script: `ROOT({ template: '<p><i v-for="n in 1">{{ this === window }}</i></p>' })`,
    shows: 'true',
  },
  'comments and filters': {
    script: `ROOT({ comments: true, filters: { twice: n => n * 2 },
      template: '<p><!-- kept -->{{ 2 | twice }}</p>' })`,
    shows: '<!-- kept -->4',
  },
  "a mixin's delimiters": {
    script: `const brackets = { delimiters: ['[[', ']]'] }
      ROOT({ mixins: [brackets], template: '<p>[[ 1 + 1 ]]</p>' })`,
    shows: '<p>2</p>',
  },
  'global delimiters': {
    script: `Vue.options.delimiters = ['[[', ']]']; ROOT({ template: '<p>[[ 1 + 1 ]]</p>' })`,
    shows: '<p>2</p>',
    warns: true,
  },
  "a base's own render function wins": {
    script: `ROOT({ extends: { render: h => h('p', 'base') }, template: '<p>child</p>' })`,
    shows: 'base',
  },
  'extend and $mount': {
    root: '{{ a }}',
    script: `const Base = Vue.extend({ data: () => ({ a: 'mounted' }) }); new Base().$mount('#app')`,
    shows: 'mounted',
  },
  'an inline template': {
    root: '<item inline-template><p>{{ a }}<b><i>static</i></b></p></item>{{ a }}',
    script: `Vue.component('item', { data: () => ({ a: 'inner' }) }); ROOT({ data: { a: 'outer' } })`,
    shows: '<p>inner<b><i>static</i></b></p>outer',
  },
  'v-model on a member': {
    script: `ROOT({ data: { form: { on: false } }, template:
      '<p><input type="checkbox" ref="box" v-model="form.on"><button @click="$refs.box.click()" />{{ form.on }}</p>' })`,
    shows: 'true',
  },
}

export const VUE3 = {
  "a component's compiler options": {
    script: `ROOT({ compilerOptions: { whitespace: 'preserve', comments: true, delimiters: ['[[', ']]'],
      isCustomElement: tag => tag.startsWith('x-') }, components: { XBox: { template: 'no' } },
      template: '<x-box>a   [[ 1 ]]<!-- kept --></x-box>' })`,
    shows: '<x-box>a   1<!-- kept --></x-box>',
  },
  "the application's compiler options": {
    root: '[[ 1 + 1 ]]',
    script: `const { createApp: make } = Vue; const app = make({})
      app.config.compilerOptions.delimiters = ['[[', ']]']; app.mount('#app')`,
    shows: '>2<',
    warns: true,
  },
  'setup, refs and several roots': {
    script: `ROOT({ setup: () => ({ n: Vue.ref(1) }), template: '<button @click="n++" />{{ n }}' })`,
    shows: '</button>2',
  },
  'a plugin whose parameter is called Vue': {
    script: `const plugin = Vue => Vue.component('item', { template: '<b>item</b>' })
      Vue.createApp({ template: '<item />' }).use(plugin).mount('#app')`,
    shows: '<b>item</b>',
  },
  'built-in components and directives': {
    script: `ROOT({ data: () => ({ on: true, a: 'b' }), template: \`<transition :css="false"><p v-show="on" v-memo="[on]">x</p></transition>
      <teleport to="body"><input v-model="a"></teleport><component :is="a" v-once :[a]="1" /><button @click.stop="on = false" />\` })`,
    shows: 'display: none',
  },
}
