import { computed, createApp, reactive, ref } from 'vue'
import { BasketRow, BasketTotal, OrderDialog, ProductCard } from './components.js'

const app = createApp({
  components: { BasketRow, BasketTotal, ProductCard },
  setup() {
    const products = reactive([
      { name: 'Basil', price: 2.5, stock: 12 },
      { name: 'Chard', price: 3.2, stock: 1 },
      { name: 'Dill', price: 1.8, stock: 0 },
    ])
    const basket = reactive({})
    const total = ref(0)
    const onlyInStock = ref(false)
    const shown = computed(() => products.filter(product => product.stock || !onlyInStock.value))

    function add(product) {
      product.stock--
      basket[product.name] = (basket[product.name] ?? 0) + 1
      total.value += product.price
    }

    return { title: 'Seed shop', isOrdering: ref(false), basket, total, onlyInStock, shown, add }
  },
})
app.component('order-dialog', OrderDialog)
app.mount('#app')
