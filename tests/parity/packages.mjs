// Loads what the tests compare. VUEC_BACKEND=addon or wasm chooses vuec's build.
import { createRequire } from 'node:module'

/** Loads an entry of vuec, such as 'vuec/vue2/sfc'. */
export const product = createRequire(new URL('../../package.json', import.meta.url))

/** Loads a package from tests/package.json: a reference compiler or a runtime. */
export const reference = createRequire(new URL('../package.json', import.meta.url))

export const isProduction = process.env.NODE_ENV === 'production'
