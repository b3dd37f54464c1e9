// What is particular to webpack, and to Rspack, which has the same interface.
'use strict'

const { attachToLoaders } = require('../../sfc/hosts.js')
const { judge } = require('../verdict.js')

/**
 * @param {any} rule A rule, a list of rules, or a loader.
 * @returns {boolean}
 */
function usesHtmlLoader(rule) {
  if (typeof rule === 'string') return rule.includes('html-loader')
  if (Array.isArray(rule)) return rule.some(usesHtmlLoader)
  return Boolean(rule) && usesHtmlLoader([rule.loader, rule.use, rule.oneOf, rule.rules])
}

/**
 * @param {import('../application.js').Application} application
 * @param {any} compiler
 */
function readConfig(application, { context, options }) {
  application.root = context
  application.isDevelopment = options.mode === 'development'
  application.loadsHtmlAssets = usesHtmlLoader(options.module.rules)
  application.aliases = Object.entries(options.resolve.alias || {}).filter(
    ([, target]) => typeof target === 'string',
  )
}

/**
 * @param {import('../application.js').Application} application
 * @param {any} compiler
 */
function attach(application, compiler) {
  readConfig(application, compiler)
  attachToLoaders(compiler, application.options)
  const { WebpackError } = compiler.webpack
  compiler.hooks.thisCompilation.tap('vuec', (/** @type {any} */ compilation) => {
    compilation.hooks.finishModules.tap('vuec', (/** @type {Iterable<any>} */ modules) => {
      const records = [...modules].map(module => module.buildInfo?.vuec).filter(Boolean)
      const { warnings, error, summary } = judge(records, application.options)
      for (const warning of warnings) compilation.warnings.push(new WebpackError(warning))
      if (error) compilation.errors.push(new WebpackError(`vuec: ${error}`))
      if (summary) compiler.getInfrastructureLogger('vuec').info(summary)
    })
  })
}

/**
 * @param {import('../application.js').Application} application
 * @returns {import('../index.js').Host}
 */
function webpackHost(application) {
  /** @param {any} compiler */
  const hook = compiler => attach(application, compiler)
  return {
    keep(context, _id, record) {
      if (record) context.getNativeBuildContext().loaderContext._module.buildInfo.vuec = record
    },
    isForServer(context) {
      const { node, web } = context.getNativeBuildContext().compiler.platform ?? {}
      return Boolean(node && !web)
    },
    hooks: { webpack: hook, rspack: hook },
  }
}

module.exports = { webpackHost }
