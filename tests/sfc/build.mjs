// Builds an application with and without vuec, in a process of its own because attaching to
// vue-loader lasts. Its argument is { bundler, vue, flavour }; it prints the builds as JSON.
import fs from 'node:fs'
import path from 'node:path'
import { product, reference } from '../parity/packages.mjs'
import { createApplication } from '../precompile/bundlers.mjs'
import { componentsFor, correctedComponents } from './applications.mjs'

const { bundler, vue, flavour } = JSON.parse(process.argv[2])
const mode = flavour === 'development' ? flavour : 'production'
process.env.NODE_ENV = mode

async function withVite(root, options) {
  const { build } = await import('vite')
  const { default: vuePlugin } = await import(`@vitejs/plugin-vue${vue === 2 ? 2 : ''}`)
  const template = { compilerOptions: { ...options } }
  const plugins = !options
    ? [vuePlugin()]
    : vue === 2
    ? [vuePlugin({ compiler: product('vuec/vue2/sfc'), template })]
    : [vuePlugin(), product('vuec/vite')(options)]
  const { output } = await build({
    root,
    mode,
    plugins,
    configFile: false,
    logLevel: 'error',
    build: {
      ...{ write: false, minify: false, sourcemap: true, ssr: flavour === 'ssr' },
      rollupOptions: {
        input: `${root}/main.js`,
        external: /^vue(\/|$)/,
        preserveEntrySignatures: 'strict',
      },
    },
  })
  return output.map(file => file.code ?? String(file.source)).join('\n')
}

async function withLoader(root, options) {
  const loader = reference.resolve(vue === 2 ? 'vue-loader15' : 'vue-loader')
  const { VueLoaderPlugin } = reference(loader)
  const compiler = reference(bundler === 'rspack' ? '@rspack/core' : 'webpack')({
    mode,
    context: root,
    entry: './main.js',
    devtool: 'source-map',
    externals: { vue: 'commonjs vue' },
    output: { path: path.join(root, 'dist'), library: { type: 'commonjs2' }, publicPath: '' },
    optimization: { minimize: false },
    module: {
      rules: [
        { test: /\.vue$/, loader, options: { prettify: false } },
        { test: /\.(css|svg)$/, loader: path.join(import.meta.dirname, 'text-loader.cjs') },
      ],
    },
    plugins: [new VueLoaderPlugin(), options && product(`vuec/${bundler}`)(options)].filter(
      Boolean,
    ),
  })
  const stats = await new Promise((resolve, reject) =>
    compiler.run((error, result) => (error ? reject(error) : resolve(result))),
  )
  await new Promise(resolve => compiler.close(resolve))
  if (stats.hasErrors()) throw new Error(stats.toString('errors-only'))
  return ['main.js', 'main.js.map']
    .map(name => fs.readFileSync(`${root}/dist/${name}`, 'utf8'))
    .join('\n')
}

const build = bundler === 'vite' ? withVite : withLoader
const { root } = createApplication(`vue${vue}`, componentsFor(bundler, vue))
process.chdir(root)
// Precompiling adds a loader, and webpack names its modules after their loaders.
const options = bundler === 'vite' ? {} : { precompile: false }
const builds = { official: await build(root), native: await build(root, options) }
// The loaders remember each compiled script, so other options need other files.
const fresh = files => createApplication(`vue${vue}`, files).root
builds.stripped = await build(fresh(componentsFor(bundler, vue)), {
  stripAttributes: ['data-test*'],
})
builds.corrected = await build(fresh(correctedComponents), {})
console.log(JSON.stringify(builds))
