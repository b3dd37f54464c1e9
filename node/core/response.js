// Reads the strings that node/wire/response.c writes.
'use strict'

/**
 * Lines and columns count from one. Columns and offsets count UTF-16 units.
 * @typedef {{ line: number, column: number, offset: number }} Position
 *
 * @typedef {object} Diagnostic
 * @property {'error' | 'warning'} severity
 * @property {string} code Stable, such as "missing-end-tag".
 * @property {number | undefined} number Vue 3's number for the error.
 * @property {string} message
 * @property {string} hint How to fix it.
 * @property {Position} start
 * @property {Position} end
 *
 * A list is absent when it would be empty.
 * @typedef {object} Response
 * @property {string} code
 * @property {string} preamble
 * @property {boolean} usesUnref
 * @property {string[] | undefined} staticRenderFns
 * @property {string} mappings
 * @property {string[] | undefined} names
 * @property {string} details JSON, or empty.
 * @property {number} templatesCompiled
 * @property {number} templatesLeft
 * @property {string[] | undefined} corrections
 * @property {Diagnostic[] | undefined} diagnostics
 *
 * @typedef {object} OptionInfo
 * @property {string} name
 * @property {'flag' | 'choice' | 'text' | 'list'} kind
 * @property {string[]} choices
 * @property {string} help
 */

const NUMBER_LENGTH = 5
const OPTION_KINDS = /** @type {const} */ (['flag', 'choice', 'text', 'list'])

class Reader {
  /** @param {string} wire */
  constructor(wire) {
    this.wire = wire
    this.at = 0
  }

  number() {
    const { wire, at } = this
    this.at = at + NUMBER_LENGTH
    return (
      wire.charCodeAt(at) |
      (wire.charCodeAt(at + 1) << 7) |
      (wire.charCodeAt(at + 2) << 14) |
      (wire.charCodeAt(at + 3) << 21) |
      (wire.charCodeAt(at + 4) << 28)
    )
  }

  text() {
    const length = this.number()
    return this.wire.slice(this.at, (this.at += length))
  }

  position() {
    return { line: this.number(), column: this.number(), offset: this.number() }
  }

  /**
   * @param {Diagnostic['severity']} severity
   * @returns {Diagnostic}
   */
  diagnostic(severity) {
    const code = this.text()
    const numberPlusOne = this.number()
    return {
      severity,
      code,
      number: numberPlusOne ? numberPlusOne - 1 : undefined,
      message: this.text(),
      hint: this.text(),
      start: this.position(),
      end: this.position(),
    }
  }

  /** @param {Response} response */
  field(response) {
    switch (this.wire[this.at++]) {
      case 'n':
        return (response.names ??= []).push(this.text())
      case 's':
        return (response.staticRenderFns ??= []).push(this.text())
      case 'p':
        return (response.preamble = this.text())
      case 'u':
        return (response.usesUnref = true)
      case 'm':
        return (response.mappings = this.text())
      case 'd':
        return (response.details = this.text())
      case 't':
        response.templatesCompiled = this.number()
        return (response.templatesLeft = this.number())
      case 'c':
        return (response.corrections ??= []).push(this.text())
      case 'E':
        return (response.diagnostics ??= []).push(this.diagnostic('error'))
      default:
        return (response.diagnostics ??= []).push(this.diagnostic('warning'))
    }
  }
}

/** @param {string} wire */
function readResponse(wire) {
  const reader = new Reader(wire)
  /** @type {Response} */
  const response = {
    code: reader.text(),
    preamble: '',
    usesUnref: false,
    staticRenderFns: undefined,
    mappings: '',
    names: undefined,
    details: '',
    templatesCompiled: 0,
    templatesLeft: 0,
    corrections: undefined,
    diagnostics: undefined,
  }
  while (reader.at < wire.length) reader.field(response)
  return response
}

/** @param {string} wire */
function readOptionList(wire) {
  /** @type {OptionInfo[]} */
  const options = []
  for (const reader = new Reader(wire); reader.at < wire.length; ) {
    options.push({
      name: reader.text(),
      kind: OPTION_KINDS[reader.number()],
      choices: reader.text().split('|').filter(Boolean),
      help: reader.text(),
    })
  }
  return options
}

/**
 * The message and its hint, for the references' results, which have one text for both.
 * @param {Diagnostic} diagnostic
 */
function describe({ message, hint }) {
  return hint ? `${message}; ${hint}` : message
}

/**
 * @param {Response} response
 * @param {string} filename
 * @param {string} source
 */
function sourceMapOf({ names = [], mappings }, filename, source) {
  return { version: 3, sources: [filename], names, mappings, sourcesContent: [source] }
}

module.exports = { readResponse, readOptionList, describe, sourceMapOf }
