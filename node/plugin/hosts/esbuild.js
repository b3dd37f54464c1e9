// What is particular to esbuild.
'use strict'

const path = require('node:path')
const { judge } = require('../verdict.js')

/** @param {string} id */
function defaultLoader(id) {
  const extension = path.extname(id.split('?')[0])
  return extension.replace(/^\.[cm]?/, '')
}

/**
 * @param {import('../application.js').Application} application
 * @returns {import('../index.js').Host}
 */
function esbuildHost(application) {
  /** @type {import('../verdict.js').ModuleRecord[]} */
  let records = []
  /** @type {any} */
  let settings

  function endBuild() {
    const { warnings, error, summary } = judge(records, application.options)
    records = []
    if (summary && !['silent', 'error'].includes(settings.logLevel))
      console.error(`vuec: ${summary}`)
    return { warnings: warnings.map(text => ({ text })), errors: error ? [{ text: error }] : [] }
  }

  // Only one plugin gets to load a file, and for .vue files that must be the one that knows them.
  application.editsVueFiles = false
  return {
    keep(_context, _id, record) {
      if (record) records.push(record)
    },
    isForServer: () => settings.platform === 'node',
    hooks: {
      esbuild: {
        onLoadFilter: /\.([cm]?[jt]s|[jt]sx|vue)$/,
        loader: (_code, id) => settings.loader?.[path.extname(id)] ?? defaultLoader(id),
        /** @param {any} build */
        setup(build) {
          settings = build.initialOptions
          application.root = settings.absWorkingDir ?? process.cwd()
          application.isDevelopment = /development/.test(settings.define?.['process.env.NODE_ENV'])
          application.aliases = Object.entries(settings.alias ?? {})
          build.onEnd(endBuild)
        },
      },
    },
  }
}

module.exports = { esbuildHost }
