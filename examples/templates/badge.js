export default {
  props: ['count'],
  template: '<span class="badge">{{ count }} new</span>',
}
