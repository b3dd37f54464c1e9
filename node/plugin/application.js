// The application that a bundler is building, and what precompiling does to each of its modules.
'use strict'

const fs = require('node:fs')
const path = require('node:path')
const { findImport } = require('../precompile/imports.js')
const { installedTarget } = require('../precompile/installed-vue.js')
const { runJob } = require('../precompile/job.js')
const { Page, readText } = require('../precompile/pages.js')
const { leftAsItIs, outcomeOf } = require('./outcome.js')
const { vueBuildAt } = require('./vue-builds.js')

/**
 * @typedef {import('./verdict.js').ModuleRecord} ModuleRecord
 * @typedef {import('./outcome.js').Outcome} Outcome
 * @typedef {(file: string) => void} Watch
 */

const USUAL_PAGES = ['index.html', 'public/index.html', 'src/index.html']
const RELATIVE_ASSET = /\s(src|srcset|poster|xlink:href)\s*=\s*["']?(?!["'#/]|\w+:)/

class Application {
  root = process.cwd()
  isDevelopment = false
  /** @type {string[]} The pages that the bundler knows of. */
  entryPages = []
  /** @type {[string, string][]} Prefixes of import specifiers, and what they stand for. */
  aliases = []
  /** Whether imported HTML goes through a loader that turns its URLs into assets. */
  loadsHtmlAssets = false
  editsVueFiles = true
  /** @type {Map<string, ModuleRecord['target'] | undefined>} */
  #targets = new Map()
  /** @type {Map<string, Page>} */
  #pages = new Map()

  /** @param {import('./index.js').PluginOptions} options */
  constructor(options) {
    this.options = options
  }

  /** @param {string} file */
  #targetFor(file) {
    return (
      this.options.target ??
      installedTarget(path.dirname(file), this.#targets) ??
      installedTarget(this.root, this.#targets)
    )
  }

  /** @param {Watch} watch */
  #readPages(watch) {
    const inRoot = (/** @type {string} */ name) => path.resolve(this.root, name)
    const known = this.entryPages.length ? this.entryPages : USUAL_PAGES
    const files = this.options.pages?.map(inRoot) ?? known.map(inRoot).filter(fs.existsSync)
    return files.map(file => {
      watch(file)
      const text = readText(file)
      let page = this.#pages.get(file)
      if (page?.text !== text) this.#pages.set(file, (page = new Page(file, text)))
      return page
    })
  }

  /**
   * @param {string} specifier
   * @param {string} importer
   * @param {Watch} watch
   */
  #readImport(specifier, importer, watch) {
    const alias = this.aliases.find(([prefix]) => specifier.startsWith(`${prefix}/`))
    const file = findImport(
      alias ? alias[1] + specifier.slice(alias[0].length) : specifier,
      importer,
    )
    if (!file) return undefined
    watch(file)
    const text = readText(file)
    const isRewritten = this.loadsHtmlAssets || specifier.includes('html-loader')
    return isRewritten && RELATIVE_ASSET.test(text) ? undefined : text
  }

  /**
   * @param {string} code
   * @param {string} file
   * @param {ModuleRecord['target']} target
   * @param {Watch} watch
   */
  #precompile(code, file, target, watch) {
    const { dev = this.isDevelopment, compilerOptions = {}, stripAttributes } = this.options
    const format = /\.c[jt]s$/.test(file) ? 'cjs' : 'esm'
    return runJob(code, {
      filename: file,
      options: { target, dev, format, stripAttributes, sourceMap: true },
      compilerOptions,
      pages: () => this.#readPages(watch),
      readImport: specifier => this.#readImport(specifier, file, watch),
    })
  }

  /**
   * @param {string} code
   * @param {string} file
   * @param {Watch} watch
   * @returns {Outcome | undefined}
   */
  #transformScript(code, file, watch) {
    const target = this.#targetFor(file)
    const result = this.#precompile(code, file, target ?? 'vue3', watch)
    if (!target && result.templatesCompiled) {
      throw new Error(`vuec: no Vue is installed for ${file}. Set the plugin's \`target\`.`)
    }
    const name = path.relative(this.root, file)
    const outcome = outcomeOf(result, code, name, target ?? 'vue3')
    const isBarred = outcome?.code && file.endsWith('.vue') && !this.editsVueFiles
    return isBarred
      ? leftAsItIs(outcome, 'this bundler lets only one plugin change a .vue file')
      : outcome
  }

  /**
   * @param {string} code
   * @param {string} id
   * @param {Watch} watch
   * @returns {Outcome | undefined}
   */
  transform(code, id, watch) {
    // Vite's id for a page's inline module is `index.html?html-proxy&index=0.js`.
    const file = id.includes('?html-proxy') ? id : id.split('?')[0]
    const build = vueBuildAt(file)
    if (!build) return this.#transformScript(code, file, watch)
    const standIn = this.options.runtimeCompiler ? undefined : build.standIn
    const compiler = standIn ? 'removed' : build.hasCompiler ? 'kept' : 'absent'
    return {
      record: { file, target: build.target, compiler },
      code: standIn,
      warnings: [],
      errors: [],
    }
  }
}

module.exports = { Application }
