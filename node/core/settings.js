// Writes the settings that node/wire/session.c reads. Settings are strings: join them with `+`.
// A later flag, choice or text replaces an earlier one, and the items of a list add up.
'use strict'

const { backend } = require('./backend.js')
const { readOptionList } = require('./response.js')

const RECORD_JOB = 0xf0
const RECORD_BINDING = 0xf1
const RECORD_ALIAS = 0xf2
const RECORD_SCRIPT = 0xf3
const RECORD_QUESTION = 0xf4

const units = String.fromCharCode

const JOBS = {
  template: units(RECORD_JOB, 0),
  component: units(RECORD_JOB, 1),
  split: units(RECORD_JOB, 2),
  script: units(RECORD_JOB, 3),
  page: units(RECORD_JOB, 4),
}

const QUESTIONS = {
  isCustomElement: units(RECORD_QUESTION, 0),
  isNativeTag: units(RECORD_QUESTION, 1),
}

/** The table in support/options/. */
const optionList = readOptionList(backend.listOptions())

/** @param {string} name */
function indexOf(name) {
  const index = optionList.findIndex(option => option.name === name)
  if (index < 0) throw new TypeError(`vuec: there is no option \`${name}\``)
  return index
}

/**
 * @param {string} name
 * @param {string} expected
 */
function badValue(name, expected) {
  return new TypeError(`vuec: the option \`${name}\` must be ${expected}`)
}

/** @param {string} text */
const counted = text => units(text.length & 0xffff, text.length >>> 16) + text

/**
 * The setting that turns a flag on.
 * @param {string} name
 */
const flag = name => units(indexOf(name), 1)

/**
 * The writers below take null and undefined as "not given".
 * @typedef {(value: unknown) => string} Writer
 */

/**
 * @param {string} name
 * @returns {Writer}
 */
function flagWriter(name) {
  const index = indexOf(name)
  return value => (value == null ? '' : units(index, value ? 1 : 0))
}

/**
 * @param {string} name
 * @returns {Writer}
 */
function choiceWriter(name) {
  const index = indexOf(name)
  const { choices } = optionList[index]
  return value => {
    if (value == null) return ''
    const number = choices.indexOf(/** @type {string} */ (value))
    if (number < 0) throw badValue(name, `one of ${choices.join(', ')}`)
    return units(index, number)
  }
}

/**
 * @param {string} name
 * @returns {Writer}
 */
function textWriter(name) {
  const index = indexOf(name)
  return value => {
    if (value == null) return ''
    if (typeof value !== 'string') throw badValue(name, 'a string')
    return units(index, value.length & 0xffff, value.length >>> 16) + value
  }
}

/**
 * @param {string} name
 * @returns {Writer}
 */
function listWriter(name) {
  const start = units(indexOf(name))
  return value => {
    if (value == null) return ''
    if (!Array.isArray(value) || value.some(item => typeof item !== 'string')) {
      throw badValue(name, 'an array of strings')
    }
    return value.map(item => start + counted(item)).join('')
  }
}

const WRITER_MAKERS = { flag: flagWriter, choice: choiceWriter, text: textWriter, list: listWriter }

/** @type {Map<string, Writer>} */
const writers = new Map()

/**
 * The function that turns a value of this option into its setting. Hot paths keep hold of it.
 * @param {string} name
 */
function writerOf(name) {
  let writer = writers.get(name)
  if (!writer) writers.set(name, (writer = WRITER_MAKERS[optionList[indexOf(name)].kind](name)))
  return writer
}

/**
 * The settings for options that have their names from the table.
 * @param {Record<string, unknown>} options
 */
function settingsOf(options) {
  let settings = ''
  for (const name in options) settings += writerOf(name)(options[name])
  return settings
}

const BINDING_TYPES = new Map(
  [
    ...['data', 'props', 'props-aliased', 'options', 'literal-const', 'setup-let', 'setup-const'],
    ...['setup-reactive-const', 'setup-maybe-ref', 'setup-ref'],
  ].map(type => [type, counted(type)]),
)

/**
 * What `compileScript` gives as `bindings`: a type for each name, and two keys that are not names.
 * @typedef {Record<string, any>} Bindings
 */

/** @param {Bindings} bindings */
function bindingSettings(bindings) {
  let settings = units(RECORD_SCRIPT, bindings.__isScriptSetup === false ? 0 : 1)
  for (const name in bindings) {
    const type = BINDING_TYPES.get(bindings[name])
    if (type) {
      settings += units(RECORD_BINDING, name.length & 0xffff, name.length >>> 16) + name + type
    } else if (bindings[name] && name !== '__isScriptSetup' && name !== '__propsAliases') {
      throw new TypeError(`vuec: the binding \`${name}\` has the unknown type "${bindings[name]}"`)
    }
  }
  const aliases = bindings.__propsAliases
  for (const name in aliases) {
    settings += units(RECORD_ALIAS) + counted(name) + counted(aliases[name])
  }
  return settings
}

/**
 * The `assetTags` setting for a table such as `{ img: 'src', video: ['src', 'poster'] }`.
 * @param {Record<string, string | string[] | null | undefined | false>} tags
 */
function assetTagSettings(tags) {
  const entries = Object.entries(tags).flatMap(([tag, attributes]) => {
    const names = [attributes || []].flat()
    return names.length ? names.map(name => `${tag}:${name}`) : [`${tag}:`]
  })
  return writerOf('assetTags')(entries)
}

module.exports = {
  JOBS,
  QUESTIONS,
  optionList,
  flag,
  writerOf,
  settingsOf,
  bindingSettings,
  assetTagSettings,
}
