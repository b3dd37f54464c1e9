// A document for Vue to render into. Import this before a runtime, which looks for it on loading.
import { reference } from '../parity/packages.mjs'

const { JSDOM } = reference('jsdom')
const { window } = new JSDOM('<!doctype html><body></body>')

const GLOBALS = 'window document navigator Node Element HTMLElement SVGElement Document ShadowRoot'
for (const name of GLOBALS.split(' ')) {
  Object.defineProperty(globalThis, name, { value: window[name], configurable: true })
}

/** A new element in the document, holding `html`. */
export function container(html = '') {
  const element = window.document.createElement('div')
  element.innerHTML = html
  window.document.body.replaceChildren(element)
  return element
}

/** Sends a bubbling event that has the given properties, such as { key: 'Enter' }. */
export function fire(element, type, properties = {}) {
  const event = new window.Event(type, { bubbles: true, cancelable: true })
  element.dispatchEvent(Object.assign(event, properties))
  return event
}

/** Types into a text field. */
export function enter(field, text) {
  field.value = text
  fire(field, 'input')
}
