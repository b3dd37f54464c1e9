import Vue from 'vue'
import { BasketRow, BasketTotal, OrderDialog, ProductCard } from './components.js'

Vue.filter('price', amount => `${amount.toFixed(2)} €`)
Vue.component('order-dialog', OrderDialog)

new Vue({
  el: '#app',
  components: { BasketRow, BasketTotal, ProductCard },
  data: {
    title: 'Seed shop',
    products: [
      { name: 'Basil', price: 2.5, stock: 12 },
      { name: 'Chard', price: 3.2, stock: 1 },
      { name: 'Dill', price: 1.8, stock: 0 },
    ],
    basket: {},
    total: 0,
    onlyInStock: false,
    isOrdering: false,
  },
  computed: {
    shown() {
      return this.products.filter(product => product.stock || !this.onlyInStock)
    },
  },
  methods: {
    add(product) {
      product.stock--
      this.$set(this.basket, product.name, (this.basket[product.name] ?? 0) + 1)
      this.total += product.price
    },
  },
})
