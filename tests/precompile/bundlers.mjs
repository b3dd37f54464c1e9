// Builds an application with each bundler, set up as one that compiles at run time would be.
// A build leaves index.html and its scripts in `out`, and gives the warnings or throws the errors.
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'

const PRODUCTION = {
  'process.env.NODE_ENV': '"production"',
  __VUE_OPTIONS_API__: 'true',
  __VUE_PROD_DEVTOOLS__: 'false',
  __VUE_PROD_HYDRATION_MISMATCH_DETAILS__: 'false',
}
const VUE_PACKAGES = { vue2: '../node_modules/vue2', vue3: '../node_modules/vue' }
const FULL_BUILDS = { vue2: 'vue/dist/vue.esm.js', vue3: 'vue/dist/vue.esm-bundler.js' }

const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'vuec-precompile-')))
process.on('exit', () => fs.rmSync(scratch, { recursive: true, force: true }))

/** A folder with the files, or with the example application, and with that Vue installed. */
export function createApplication(target, files) {
  const root = fs.mkdtempSync(path.join(scratch, 'application-'))
  const example = path.join(import.meta.dirname, '../../examples/precompile', target)
  if (!files) fs.cpSync(example, root, { recursive: true })
  for (const [name, text] of Object.entries(files ?? {})) {
    fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true })
    fs.writeFileSync(path.join(root, name), text)
  }
  fs.mkdirSync(path.join(root, 'node_modules'), { recursive: true })
  fs.symlinkSync(path.join(import.meta.dirname, VUE_PACKAGES[target]), `${root}/node_modules/vue`)
  return { root, fullBuild: FULL_BUILDS[target] }
}

async function withVite({ root, fullBuild, out, plugins, minify, messages }) {
  const { build, createLogger } = await import('vite')
  const record = message => void messages.push(message)
  await build({
    root,
    plugins,
    configFile: false,
    logLevel: 'silent',
    customLogger: { ...createLogger('silent'), info: record, warn: record },
    resolve: { alias: fullBuild ? [{ find: /^vue$/, replacement: fullBuild }] : [] },
    define: PRODUCTION,
    build: { outDir: out, minify, reportCompressedSize: false },
  })
}

async function withRollup({ root, fullBuild, out, plugins, messages }) {
  const { rollup } = await import('rollup')
  const { nodeResolve } = await import('@rollup/plugin-node-resolve')
  const { default: replace } = await import('@rollup/plugin-replace')
  const aliasAndRaw = {
    name: 'alias-and-raw',
    resolveId(id, importer) {
      return id === 'vue' && fullBuild ? this.resolve(fullBuild, importer) : null
    },
    load(id) {
      if (!id.endsWith('?raw')) return null
      return `export default ${JSON.stringify(fs.readFileSync(id.slice(0, -4), 'utf8'))}`
    },
  }
  const previousFolder = process.cwd()
  process.chdir(root)
  try {
    const bundle = await rollup({
      input: 'main.js',
      plugins: [
        aliasAndRaw,
        nodeResolve(),
        replace({ preventAssignment: true, values: PRODUCTION }),
        plugins,
      ],
      onLog: (_level, log) => messages.push(log.message),
    })
    await bundle.write({ dir: out })
  } finally {
    process.chdir(previousFolder)
  }
}

async function withWebpackLike(
  webpack,
  { root, fullBuild, out, plugins, minify, messages, config },
) {
  const compiler = webpack({
    mode: 'production',
    context: root,
    entry: './main.js',
    output: { path: out },
    resolve: { alias: fullBuild ? { vue$: fullBuild } : {} },
    module: { rules: [{ resourceQuery: /raw/, type: 'asset/source' }] },
    optimization: { minimize: minify },
    performance: false,
    plugins: [new webpack.DefinePlugin(PRODUCTION), ...plugins],
    ...config,
  })
  compiler.hooks.infrastructureLog.tap('test', (name, _type, words) => {
    if (name === 'vuec') messages.push(words.join(' '))
    return true
  })
  const stats = await new Promise((resolve, reject) => {
    compiler.run((error, result) => compiler.close(() => (error ? reject(error) : resolve(result))))
  })
  const { errors, warnings } = stats.toJson({ all: false, errors: true, warnings: true })
  if (errors.length) throw new Error(errors.map(error => error.message).join('\n'))
  messages.push(...warnings.map(warning => warning.message))
}

async function withEsbuild({ root, fullBuild, out, plugins, minify, messages }) {
  const { build } = await import('esbuild')
  const { warnings } = await build({
    absWorkingDir: root,
    entryPoints: ['main.js'],
    outdir: out,
    bundle: true,
    format: 'esm',
    logLevel: 'silent',
    loader: { '.html': 'text' },
    alias: fullBuild ? { vue: fullBuild } : {},
    define: PRODUCTION,
    minify,
    plugins,
  })
  messages.push(...warnings.map(warning => warning.text))
}

const BUILDERS = {
  vite: withVite,
  rollup: withRollup,
  webpack: async job => withWebpackLike((await import('webpack')).default, job),
  rspack: async job => withWebpackLike((await import('@rspack/core')).rspack, job),
  esbuild: withEsbuild,
}

export const BUNDLERS = Object.keys(BUILDERS)

/** `options` are the plugin's; without them, the application is built as it was. */
export async function bundle(
  bundler,
  application,
  options,
  { minify = false, config, others = [] } = {},
) {
  const out = fs.mkdtempSync(path.join(application.root, 'out-'))
  const { default: vuec } = await import(`../../node/plugin/${bundler}.js`)
  const plugins = options ? [...others, vuec(options)] : others
  const messages = []
  await BUILDERS[bundler]({ ...application, out, plugins, minify, messages, config })
  if (bundler !== 'vite') fs.copyFileSync(`${application.root}/index.html`, `${out}/index.html`)
  const scripts = fs.readdirSync(out, { recursive: true }).filter(name => name.endsWith('.js'))
  const code = scripts.map(name => fs.readFileSync(path.join(out, name), 'utf8')).join('')
  const hasCompiler = /with ?\((this|_ctx)\)/.test(code)
  return { out, code, hasCompiler, log: messages.join('\n') }
}
