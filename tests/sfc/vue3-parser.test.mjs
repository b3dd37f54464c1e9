// The Vue 3 parser against @vue/compiler-dom's: the tree, and each error's code and place.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { templates } from '../parity/corpus.mjs'
import { product, reference } from '../parity/packages.mjs'
import { countOr, generated } from '../parity/random.mjs'
import { markupSoup } from './markup-soup.mjs'

const { call } = product('./node/core/call.js')
const { settingsOf } = product('./node/core/settings.js')
const { compilerSettings } = product('./node/core/vue3.js')

const OPTIONS = [
  { prefixIdentifiers: true, comments: true },
  { prefixIdentifiers: false, comments: false, whitespace: 'preserve' },
  { prefixIdentifiers: true, comments: true, delimiters: ['[[', ']]'], ns: 1 },
  { prefixIdentifiers: true, comments: true, parseMode: 'sfc' },
  { prefixIdentifiers: true, comments: false, parseMode: 'base' },
]

const expression = node => node && [node.content, node.loc.start.offset, node.loc.end.offset]
const ownExpression = node => node && [node.text, node.start, node.end]

// Vue places an empty value, and the `prop` that a shorthand implies, nowhere in particular.
const placed = parts => (parts?.[0] ? parts : parts?.slice(0, 1))
const LOOP_PARTS = ['value', 'key', 'index', 'source']

function referenceAttribute({ name, loc, value, arg, exp, modifiers, forParseResult }) {
  const head = [name, loc.start.offset, loc.end.offset]
  if (!modifiers) return [...head, placed(expression(value))]
  const loop = LOOP_PARTS.map(part => expression(forParseResult?.[part]))
  const names = modifiers.map(modifier => modifier.content)
  return [...head, expression(arg), arg?.isStatic, placed(expression(exp)), names, loop]
}

function ownAttribute(attribute) {
  const { name, start, end, value, argument, modifiers } = attribute
  if (!modifiers) return [name, start, end, placed(ownExpression(value))]
  const loop = LOOP_PARTS.map(part => ownExpression(attribute[part]))
  const parts = [ownExpression(argument), argument && Boolean(argument.static)]
  const names = modifiers.map(modifier => modifier.name)
  return [name, start, end, ...parts, placed(ownExpression(attribute.expression)), names, loop]
}

function referenceNode(node) {
  const type = ['root', 'element', 'text', 'comment', 'expression', 'interpolation'][node.type]
  if (type === 'text' || type === 'comment') return [type, node.content]
  const head = [type, node.loc.start.offset, node.loc.end.offset]
  if (type === 'interpolation') return [...head, expression(node.content)]
  const kind = ['plain', 'component', 'slot', 'template'][node.tagType]
  const tag = [node.tag, kind, ['html', 'svg', 'mathml'][node.ns], Boolean(node.isSelfClosing)]
  return [...head, ...tag, node.props?.map(referenceAttribute), node.children.map(referenceNode)]
}

function ownNode(node) {
  if (node.type === 'text' || node.type === 'comment') return [node.type, node.text]
  const head = [node.type, node.start, node.end]
  if (node.type === 'interpolation') return [...head, ownExpression(node.expression)]
  const tag = [node.tag, node.kind, node.namespace, Boolean(node.selfClosing)]
  return [...head, ...tag, node.attributes?.map(ownAttribute), node.children.map(ownNode)]
}

const textPlaces = (node, placeOf) =>
  node.children?.flatMap(child => (child.children ? textPlaces(child, placeOf) : placeOf(child)))

function parseByReference(template, options) {
  const errors = []
  const onError = error => errors.push([error.code, error.loc.start.offset])
  const root = reference('@vue/compiler-dom').parse(template, { ...options, onError })
  const places = textPlaces(root, ({ loc }) => [loc.start.offset, loc.end.offset])
  return { errors, tree: referenceNode(root), places }
}

function parseByProduct(template, options) {
  const settings = compilerSettings(options, false) + settingsOf({ emit: 'ast' })
  const { code, diagnostics = [], corrections } = call(settings, template)
  const root = JSON.parse(code)
  const errors = diagnostics.map(({ number, start }) => [number, start.offset])
  const places = textPlaces(root, ({ start, end }) => [start, end])
  return { parsed: { errors, tree: ownNode(root), places }, corrections }
}

/**
 * It keeps half of a character, or the indentation around raw text that is never closed; or Babel
 * has taken the likes of `a-b:c` for a type cast, or `a<b>/c` for type arguments.
 */
function breaksReference(template, options, parsed) {
  const root = reference('@vue/compiler-dom').parse(template, { ...options, onError() {} })
  const json = JSON.stringify(parsed)
  const keepsIndentation = parsed.errors.at(-1)?.[0] === 24 && /"text","(\\r)?\\n/.test(json)
  return json.includes('\\ud') || keepsIndentation || /TypeCast|TSInst/.test(JSON.stringify(root))
}

/** Vue counts `<!--` and `-->` into a comment that lacks them, whatever is there instead. */
const hasGuessedPlaces = (template, { places }) =>
  places.some(at => at < 0 || at > template.length) ||
  (/<\/\s*[^a-z]/i.test(template) && /[\x80-\uffff]/.test(template))

function compare(inputs, optionsFor) {
  const differences = []
  let [count, excused] = [0, 0]
  for (const { name, template } of inputs) {
    const options = optionsFor(count++)
    const { parsed, corrections } = parseByProduct(template, options)
    let expected
    try {
      expected = parseByReference(template, options)
      if (hasGuessedPlaces(template, expected)) expected.places = parsed.places
      assert.deepEqual(parsed, expected)
      if (corrections?.includes('entity')) differences.push({ name, template, corrections })
    } catch {
      if (corrections || !expected || breaksReference(template, options, expected)) excused++
      else differences.push({ name, template, options, parsed, expected })
    }
  }
  const shortest = differences.sort((a, b) => a.template.length - b.template.length).slice(0, 5)
  const lines = shortest.flatMap(difference =>
    Object.values(difference).map(part => JSON.stringify(part)),
  )
  assert.equal(differences.length, 0, `${differences.length} differ:\n${lines.join('\n')}`)
  assert.ok(excused < count / 50, `${excused} of ${count} were corrected, or broke the reference`)
}

test('real templates parse alike', () => compare(templates(3), index => OPTIONS[index % 2]))

test('malformed templates give the same errors and the same recovery', () =>
  compare(generated(countOr(10000), markupSoup), index => OPTIONS[index % OPTIONS.length]))

test('every character reference decodes alike, in text and in attributes', () => {
  const table = product('node:fs').readFileSync(product.resolve('./parser/entities.def'), 'utf8')
  const names = [...table.matchAll(/^ENTITY\((\w+)/gm)].map(match => match[1])
  assert.equal(names.length, 2125)
  const inputs = names.flatMap(name =>
    [';', '=', ' ', 'x', ''].map(after => {
      const text = `&${name}${after}`
      return { name, template: `<a b="${text}">{{ '${text}' }}</a>${text}` }
    }),
  )
  compare(inputs, () => OPTIONS[0])
})
