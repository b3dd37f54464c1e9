import productCard from './product-card.html?raw'

const StockBadge = {
  props: ['stock'],
  template: /* html */ `
    <span v-if="stock" class="badge">{{ Math.min(stock, 9) }} left</span>
    <em v-else>Sold out</em>`,
}

export const ProductCard = {
  components: { StockBadge },
  props: ['product'],
  template: productCard,
}

export const BasketRow = { props: ['name', 'count'], template: '#basket-row' }

export const BasketTotal = {
  props: ['total'],
  delimiters: ['[[', ']]'],
  template: ['<p id="total">', 'Total: <b>[[ total | price ]]</b>', '</p>'].join(''),
}

export const OrderDialog = { template: '#order-dialog' }
