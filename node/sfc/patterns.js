// vuec's own options that take patterns, for the templates that the reference compiles.
'use strict'

/**
 * @param {string[]} patterns In each, `*` stands for any run of characters.
 * @returns {(name: string) => boolean}
 */
function matcherOf(patterns) {
  const sources = patterns.map(pattern => pattern.replace(/[^\w*]/g, '\\$&').replaceAll('*', '.*'))
  const expression = new RegExp(`^(?:${sources.join('|')})$`)
  return name => expression.test(name)
}

/**
 * Vue 3's compiler options, with `customElements` and `stripAttributes` as hooks.
 * @param {Record<string, any>} [given]
 */
function withVue3Hooks(given) {
  if (!given?.customElements && !given?.stripAttributes) return given
  const { customElements = [], stripAttributes = [], ...options } = given
  const [isCustom, isStripped] = [customElements, stripAttributes].map(matcherOf)
  /** @param {any} prop An attribute, or a directive. */
  const isKept = ({ name, modifiers, arg }) =>
    modifiers ? !(name === 'bind' && arg?.isStatic && isStripped(arg.content)) : !isStripped(name)
  /** @param {any} node */
  function strip(node) {
    if (node.props) node.props = node.props.filter(isKept)
    node.children?.forEach(strip)
  }
  /** @type {(node: any, context: any) => void} The whole tree goes first, as in the parser. */
  const stripAll = (node, context) => void (node === context.root && strip(node))
  return {
    ...options,
    isCustomElement: (/** @type {string} */ tag) => isCustom(tag) || options.isCustomElement?.(tag),
    nodeTransforms: [stripAll, ...(options.nodeTransforms ?? [])],
  }
}

/**
 * Vue 2's compiler options, with `stripAttributes` as a hook.
 * @param {Record<string, any>} [given]
 */
function withVue2Hooks(given) {
  if (!given?.stripAttributes) return given
  const { stripAttributes, ...options } = given
  const isStripped = matcherOf(stripAttributes)
  /** @param {any} element */
  function preTransformNode(element) {
    element.attrsList = element.attrsList.filter((/** @type {{ name: string }} */ { name }) => {
      if (!isStripped(name.replace(/^(?::|v-bind:)([^.]*).*/, '$1'))) return true
      return !delete element.attrsMap[name]
    })
  }
  return { ...options, modules: [{ preTransformNode }, ...(options.modules ?? [])] }
}

module.exports = { withVue2Hooks, withVue3Hooks }
