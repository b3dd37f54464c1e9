// vuec's stand-ins, in front of the references that the tests install.
import { product, reference } from '../parity/packages.mjs'

export function standIn(vue, version) {
  const official = reference(vue === 2 ? 'compiler-sfc2' : 'vue/compiler-sfc')
  const { createStandIn } = product(`./node/sfc/vue${vue}-stand-in.js`)
  return createStandIn(() => ({ version, load: () => official }))
}
