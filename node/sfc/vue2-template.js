// `compileTemplate` for Vue 2.7.
'use strict'

const { call, requireText } = require('../core/call.js')
const { assetTagSettings, flag, settingsOf } = require('../core/settings.js')
const { compilerSettings, messagesOf } = require('../core/vue2.js')

const SFC_FORMAT = settingsOf({ format: 'sfc' })
const DEVELOPMENT = flag('dev')
const IS_FUNCTIONAL = flag('isFunctional')
const IS_TS = flag('isTS')
const ASSET_URLS = flag('transformAssetUrls')

/** @param {any} options */
function assetSettings({ transformAssetUrls, transformAssetUrlsOptions }) {
  let settings = ASSET_URLS
  if (transformAssetUrls !== true) settings += assetTagSettings(transformAssetUrls)
  if (transformAssetUrlsOptions) {
    const { base, includeAbsolute } = transformAssetUrlsOptions
    settings += settingsOf({ assetBase: base || undefined, includeAbsolute })
  }
  return settings
}

/** @param {any} options */
function compileTemplate(options) {
  const { source, compilerOptions = {} } = options
  const { isProduction = process.env.NODE_ENV === 'production' } = options
  requireText(source)
  let settings = compilerSettings(compilerOptions, options.optimizeSSR, options.bindings)
  settings += SFC_FORMAT
  if (!isProduction) settings += DEVELOPMENT
  if (options.isFunctional) settings += IS_FUNCTIONAL
  if (options.isTS) settings += IS_TS
  if (options.transformAssetUrls) settings += assetSettings(options)

  const response = call(settings, source)
  const { code, corrections } = response
  const tips = messagesOf(response, 'warning', compilerOptions.outputSourceRange)
  const errors = messagesOf(response, 'error', compilerOptions.outputSourceRange)
  return corrections ? { code, source, tips, errors, corrections } : { code, source, tips, errors }
}

module.exports = { compileTemplate }
