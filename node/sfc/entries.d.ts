// The types of vuec/vue2/sfc and vuec/vue3/sfc: those of the module that they stand in for, in the
// application's own Vue. A test compares the exports of the two.
export * from 'vue/compiler-sfc'
