import Vue, { createApp, defineComponent } from 'vue'
const row = '<li>' + "{{ a }}\u00e9" + `</li>`
Vue.component('my-row', { props: ['a'], template: row })
export const List = defineComponent({
  delimiters: ['[[', ']]'],
  compilerOptions: { whitespace: 'preserve' },
  data: () => ({ items: [1, 2] }),
  template: /* html */ `<ul @click="n++"><my-row v-for="a in items" :a="a"/>[[ n ]]<b><i>x</i></b></ul>`,
})
class Store extends Base { static #n = 0; async *all({ a = /x/g, ...b }) { for await (const c of a?.b) yield c } }
createApp({ template: ['<p>', '</p>'].join(''), components: { A: { template: '#row' } } }).mount('#app')
new Vue({ el: '#app', template: make() })
