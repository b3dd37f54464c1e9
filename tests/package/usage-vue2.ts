// What usage.ts cannot hold, since it needs an application on Vue 2.
import { compileTemplate, parseComponent } from 'vuec/vue2/sfc'

export const code: string = compileTemplate({ source: '', filename: 'A.vue' }).code
export const content: string | undefined = parseComponent('').template?.content

// @ts-expect-error The source is a string.
compileTemplate({ source: 1, filename: 'A.vue' })
