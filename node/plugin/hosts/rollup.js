// What is particular to Rollup.
'use strict'

const { attachToPlugins } = require('../../sfc/hosts.js')
const { judge } = require('../verdict.js')

/**
 * @param {any} context
 * @param {import('../application.js').Application} application
 * @returns {string | undefined} The summary.
 */
function endBuild(context, application) {
  const records = [...context.getModuleIds()].map(id => context.getModuleInfo(id)?.meta.vuec)
  const { warnings, error, summary } = judge(records.filter(Boolean), application.options)
  for (const warning of warnings) context.warn(warning)
  if (error) context.error(error)
  return summary
}

/**
 * @param {import('../application.js').Application} application
 * @returns {import('../index.js').Host}
 */
function rollupHost(application) {
  return {
    keep: (_context, _id, record) => ({ meta: { vuec: record } }),
    // The blocks of a .vue file are cut from a text that has been precompiled already.
    ignoredIds: [/[?&]vue&/],
    hooks: {
      buildStart: {
        order: 'post',
        /** @param {any} input */
        handler({ plugins }) {
          application.root = process.cwd()
          attachToPlugins(plugins, application.options)
        },
      },
      /**
       * @this {any}
       * @param {Error} [error]
       */
      buildEnd(error) {
        const summary = !error && endBuild(this, application)
        if (summary) this.info(summary)
      },
    },
  }
}

module.exports = { rollupHost, endBuild }
