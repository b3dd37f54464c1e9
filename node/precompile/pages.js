// An application's HTML pages, read as a browser reads them.
'use strict'

const { isUtf8 } = require('node:buffer')
const fs = require('node:fs')
const path = require('node:path')

/**
 * @typedef {import('parse5', { with: { 'resolution-mode': 'import' } }).DefaultTreeAdapterMap} Tree
 * @typedef {Tree['element']} Element
 */

const SELECTOR_PART = /([#.]?)([\w\u0080-\uffff-]+)|\[([\w-]+)(?:=(["']?)([^"'\]]*)\4)?\]/gy

/** @param {string} file */
function readText(file) {
  const bytes = fs.readFileSync(file)
  if (!isUtf8(bytes)) throw new Error(`vuec: ${file} is not valid UTF-8; save the file as UTF-8`)
  return new TextDecoder().decode(bytes)
}

/**
 * @param {Element} element
 * @param {string} name
 */
const attributeOf = (element, name) => element.attrs.find(each => each.name === name)?.value

/**
 * @param {Element} element
 * @param {RegExpExecArray} part
 */
function matchesPart(element, [, sigil, name, attribute, , value]) {
  if (attribute) {
    const actual = attributeOf(element, attribute.toLowerCase())
    return value === undefined ? actual !== undefined : actual === value
  }
  if (sigil === '#') return attributeOf(element, 'id') === name
  if (sigil === '.') return attributeOf(element, 'class')?.split(/\s+/).includes(name)
  return element.tagName === name.toLowerCase()
}

class Page {
  /** @type {Element[] | undefined} */
  #elements

  /**
   * @param {string} file
   * @param {string} [text]
   */
  constructor(file, text = readText(file)) {
    this.file = path.resolve(file)
    this.text = text
  }

  /** In document order. As in the DOM, the content of a <template> is not among them. */
  get elements() {
    if (this.#elements) return this.#elements
    this.#elements = []
    const pending = require('parse5').parse(this.text).childNodes.toReversed()
    for (let node; (node = pending.pop()); ) {
      if (!('tagName' in node)) continue
      this.#elements.push(node)
      for (const child of node.childNodes.toReversed()) pending.push(child)
    }
    return this.#elements
  }

  /**
   * Whether one of its <script> elements names the file.
   * @param {string} script
   */
  loads(script) {
    const file = path.resolve(script)
    return this.elements.some(element => {
      const url = element.tagName === 'script' && attributeOf(element, 'src')?.split('?')[0]
      if (!url) return false
      if (url.startsWith('/')) return file.endsWith(path.normalize(url))
      return path.resolve(path.dirname(this.file), url) === file
    })
  }

  /**
   * `document.querySelector(selector)[property]`, for a selector without combinators.
   * @param {string} property "innerHTML" or "outerHTML"
   * @param {string} selector
   */
  read(property, selector) {
    const parts = [...selector.matchAll(SELECTOR_PART)]
    if (!selector || parts.map(part => part[0]).join('') !== selector) return undefined
    const element = this.elements.find(each => parts.every(part => matchesPart(each, part)))
    const { serialize, serializeOuter } = require('parse5')
    return element && (property === 'innerHTML' ? serialize(element) : serializeOuter(element))
  }
}

/**
 * The pages that load a script speak for it; only if there is none do all the others.
 * @param {Page[]} pages
 * @param {string} script
 */
function pagesFor(pages, script) {
  const loaders = pages.length > 1 ? pages.filter(page => page.loads(script)) : []
  return loaders.length ? loaders : pages
}

/**
 * Undefined unless the pages that have the element agree on it.
 * @param {Page[]} pages
 * @param {string} property
 * @param {string} selector
 */
function readFromPages(pages, property, selector) {
  const answers = new Set(pages.map(page => page.read(property, selector)))
  answers.delete(undefined)
  return answers.size === 1 ? [...answers][0] : undefined
}

module.exports = { Page, pagesFor, readFromPages, readText }
