// What is particular to Vite.
'use strict'

const { attachToPlugins } = require('../../sfc/hosts.js')
const { endBuild, rollupHost } = require('./rollup.js')

/**
 * @param {import('../application.js').Application} application
 * @param {any} config
 */
function readConfig(application, config) {
  const input = (config.build.rolldownOptions ?? config.build.rollupOptions).input ?? 'index.html'
  const inputs = typeof input === 'string' ? [input] : Object.values(input)
  application.root = config.root
  application.isDevelopment = !config.isProduction
  application.entryPages = inputs.filter(file => file.endsWith('.html'))
  application.aliases = config.resolve.alias
    .filter((/** @type {any} */ alias) => typeof alias.find === 'string')
    .map((/** @type {any} */ alias) => [alias.find, alias.replacement])
}

/**
 * @param {import('../application.js').Application} application
 * @returns {import('../index.js').Host}
 */
function viteHost(application) {
  const rollup = rollupHost(application)
  /** @type {any} */
  let config
  return {
    ...rollup,
    keep(context, id, record) {
      if (config.command === 'build') return rollup.keep(context, id, record)
      // The development server never has all modules at once, so it reports as it goes.
      if (!record?.isDependency) for (const { message } of record?.left ?? []) context.warn(message)
    },
    isForServer: (_context, options) => Boolean(options?.ssr),
    hooks: {
      /** @param {any} resolved */
      configResolved(resolved) {
        config = resolved
        readConfig(application, config)
      },
      buildStart: {
        order: 'post',
        handler: () => attachToPlugins(config.plugins, application.options),
      },
      /**
       * @this {any}
       * @param {Error} [error]
       */
      buildEnd(error) {
        const summary = !error && config.command === 'build' && endBuild(this, application)
        if (summary) config.logger.info(`vuec: ${summary}`)
      },
    },
  }
}

module.exports = { viteHost }
