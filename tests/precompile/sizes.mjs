// Prints the minified size of the example applications without and with the plugin.
import { gzipSync } from 'node:zlib'
import { bundle, createApplication } from './bundlers.mjs'

const kilobytes = data => `${(Buffer.byteLength(data) / 1000).toFixed(1)} kB`
const sizeOf = ({ code }) => `${kilobytes(code)} (${kilobytes(gzipSync(code))})`

console.log('| Application | Bundler | Before (gzipped) | After (gzipped) |\n|---|---|---|---|')
for (const target of ['vue2', 'vue3']) {
  // Rollup has no minifier of its own.
  for (const bundler of ['vite', 'webpack', 'rspack', 'esbuild']) {
    const application = createApplication(target)
    const before = await bundle(bundler, application, undefined, { minify: true })
    const after = await bundle(bundler, application, {}, { minify: true })
    console.log(`| ${target} | ${bundler} | ${sizeOf(before)} | ${sizeOf(after)} |`)
  }
}
