// The plugin, written once in Rollup's terms, which Vite shares and unplugin translates for the
// other bundlers. hosts/ holds what differs between them.
'use strict'

const { Application } = require('./application.js')
const { createIdFilter } = require('./id-filter.js')

/**
 * @typedef {object} PluginOptions
 * @property {boolean} [precompile] False leaves `template` options and Vue's build alone.
 * @property {'vue2' | 'vue3'} [target] By default the Vue that the application has installed.
 * @property {boolean} [dev] Generate the development flavour. By default the bundler's mode.
 * @property {string[]} [pages] The HTML files that hold x-templates and in-DOM roots.
 * @property {import('../precompile/job.js').CompilerOptions} [compilerOptions]
 * @property {boolean} [runtimeCompiler] Keep Vue's compiler, for templates that are left.
 * @property {boolean} [strict] Fail the build if a template is left, even with a compiler.
 * @property {import('./id-filter.js').Patterns} [exclude] Files that are not looked at.
 * @property {string[]} [stripAttributes] Attributes to remove from templates, as in `data-test*`.
 *
 * @typedef {import('unplugin', { with: { 'resolution-mode': 'import' } }).UnpluginOptions} Hooks
 * @typedef {import('./verdict.js').ModuleRecord} ModuleRecord
 *
 * @typedef {object} Host
 * @property {Omit<Partial<Hooks>, 'buildStart'> & Record<string, unknown>} hooks The bundler's own.
 * @property {(context: any, id: string, record?: ModuleRecord) => object | void} keep Stores a
 *   module's record until the build ends. What it returns joins the result of the transform.
 * @property {(context: any, options?: any) => boolean} [isForServer] Whether the module is for a
 *   server, which has Vue's compiler and no content security policy.
 * @property {RegExp[]} [ignoredIds]
 */

const OPTION_NAMES = [
  ...['precompile', 'target', 'dev', 'pages', 'compilerOptions', 'runtimeCompiler', 'strict'],
  ...['exclude', 'stripAttributes'],
]

/**
 * @param {Application} application
 * @param {Host} host
 * @returns {Hooks['transform']}
 */
function transformHook(application, host) {
  const ids = createIdFilter(application.options.exclude, host.ignoredIds)
  return {
    filter: { id: { include: ids.include, exclude: ids.exclude } },
    handler(code, id, ...rest) {
      // Vite before 6.3 and Rollup before 4.40 pass over `filter`.
      if (!ids.admits(id) || host.isForServer?.(this, ...rest)) return undefined
      const outcome = application.transform(code, id, file => this.addWatchFile(file))
      const kept = host.keep(this, id, outcome?.record)
      if (!outcome) return undefined
      if (outcome.errors.length) throw new Error(outcome.errors.join('\n'))
      for (const warning of outcome.warnings) this.warn(warning)
      if (outcome.code === undefined) return /** @type {any} */ (kept)
      return { ...kept, code: outcome.code, map: outcome.map ?? null }
    },
  }
}

/**
 * @param {(application: Application) => Host} hostOf
 * @returns {(options?: PluginOptions) => Hooks}
 */
function createPlugin(hostOf) {
  return (options = {}) => {
    const unknown = Object.keys(options).find(name => !OPTION_NAMES.includes(name))
    if (unknown) {
      const names = OPTION_NAMES.join(', ')
      throw new TypeError(`vuec: the plugin has no option \`${unknown}\`; it has ${names}`)
    }
    const application = new Application(options)
    const host = hostOf(application)
    const transform =
      options.precompile === false ? {} : { transform: transformHook(application, host) }
    // Before other plugins, which drop comments and move the positions that diagnostics give.
    return { name: 'vuec', enforce: 'pre', ...transform, ...host.hooks }
  }
}

module.exports = { createPlugin }
