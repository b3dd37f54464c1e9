// What @babel/parser makes of a text, in the terms of probe.c.
import { parse, parseExpression } from '@babel/parser'

const NAMES = {
  MemberExpression: 'member',
  OptionalMemberExpression: 'member',
  CallExpression: 'call',
  OptionalCallExpression: 'call',
  NewExpression: 'new',
  UnaryExpression: 'unary',
  UpdateExpression: 'update',
  BinaryExpression: 'binary',
  LogicalExpression: 'binary',
  AssignmentExpression: 'assignment',
  ConditionalExpression: 'conditional',
  SequenceExpression: 'sequence',
  ArrowFunctionExpression: 'arrow',
  AwaitExpression: 'await',
  YieldExpression: 'yield',
  RegExpLiteral: 'regexp',
  TemplateLiteral: 'template',
  ObjectExpression: 'object',
  ArrayExpression: 'array',
  IfStatement: 'if',
  ReturnStatement: 'return',
}
const IGNORED_FIELDS =
  /^(loc|extra|errors|implements|closingElement|typeAnnotation|returnType|(super)?[tT]ype(Parameters|Arguments))$/
const IGNORED_NODES =
  /^(PrivateName|ImportAttribute|MetaProperty|TS(Interface|TypeAlias|NamespaceExport)Declaration|TSIndexSignature)$/
const PATTERN_PARTS = /Pattern$|^(RestElement|ObjectProperty|TSParameterProperty)$/

/** The role of an identifier at `parent[field]`; `role` is that of the pattern around it. */
function roleIn(parent, field, role) {
  if (field === 'key' || field === 'property') return parent.computed ? 'reference' : field
  if (field === 'label') return 'label'
  if (field === 'imported' || field === 'exported' || parent.type === 'TSEnumMember') {
    return field === 'initializer' ? 'reference' : 'key'
  }
  if (field === 'specifiers') return parent.source ? 'key' : 'reference'
  if (parent.type === 'ExportSpecifier') return role
  if (['id', 'params', 'param', 'local'].includes(field)) return 'binding'
  const isInPattern = PATTERN_PARTS.test(parent.type) && field !== 'right' && field !== 'decorators'
  return isInPattern ? role : 'reference'
}

/** Shorthands have two nodes for one name, and the `global` of `declare global` is no name. */
function isRedundant(node, field) {
  if (field === 'id') return node.global
  if (field === 'key') return node.shorthand
  return (field === 'imported' || field === 'exported') && node[field].start === node.local?.start
}

function variableOfTag(name) {
  let first = name
  while (first.object) first = first.object
  const isVariable = first.name !== 'this' && (first !== name || /^[^a-z][^-]*$/.test(name.name))
  return first.type === 'JSXIdentifier' && isVariable ? first : null
}

/** Each node as `[name, start, end]`. An annotated identifier's end is that of its name. */
function collect(root, text) {
  const found = []
  const pending = [[root, 'reference']]
  while (pending.length) {
    const [node, role] = pending.pop()
    if (IGNORED_NODES.test(node.type)) continue
    if (node.type === 'Identifier' && !(node.name === 'this' && role === 'binding')) {
      const name = /^(\\u\{\w+\}|[\p{ID_Continue}$\\\u200c\u200d])+/u.exec(text.slice(node.start, node.end))
      found.push([role, node.start, node.start + name[0].length])
    }
    if (NAMES[node.type]) found.push([NAMES[node.type], node.start, node.end])
    if (node.type === 'TSExternalModuleReference') {
      found.push(['reference', node.start, node.start + 'require'.length], ['call', node.start, node.end])
    }
    const tag = node.type === 'JSXOpeningElement' && variableOfTag(node.name)
    if (tag) found.push(['reference', tag.start, tag.end])
    if (node.type === 'TSQualifiedName') {
      found.push(['member', node.start, node.end], ['property', node.right.start, node.right.end])
      pending.push([node.left, role])
      continue
    }
    for (const [field, value] of Object.entries(node)) {
      if (!value || typeof value !== 'object' || IGNORED_FIELDS.test(field) || isRedundant(node, field)) continue
      for (const child of [value].flat()) {
        if (child?.type) pending.push([child, roleIn(node, field, role)])
      }
    }
  }
  return found
}

/** For each UTF-16 offset, the UTF-8 one. */
function byteOffsets(text) {
  const offsets = new Uint32Array(text.length + 1)
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index)
    const isSurrogate = unit >= 0xd800 && unit <= 0xdfff
    offsets[index + 1] = offsets[index] + (unit < 0x80 ? 1 : unit < 0x800 || isSurrogate ? 2 : 3)
  }
  return offsets
}

function parseGoal({ text, goal, typescript, jsx, isDeclarationFile = false }) {
  const options = { attachComment: false, createImportExpressions: true, plugins: [] }
  if (typescript) options.plugins.push(['typescript', { dts: isDeclarationFile }])
  if (jsx) options.plugins.push('jsx')
  if (goal === 'expression') return parseExpression(text, options)
  Object.assign(options, { allowReturnOutsideFunction: true, allowNewTargetOutsideFunction: true })
  options.plugins.push('explicitResourceManagement')
  if (goal === 'statements') return parse(text, options).program
  options.plugins.push('decorators-legacy', 'decoratorAutoAccessors', 'deprecatedImportAssert')
  return parse(text, { ...options, sourceType: 'unambiguous', allowUndeclaredExports: true }).program
}

/** Null if vuec's answer agrees with Babel's; else the `kind` of difference and a `detail`. */
export function differenceFromBabel(request, answer) {
  let root
  try {
    root = parseGoal(request)
  } catch (error) {
    return answer.error ? null : { kind: 'accepted', detail: error.reasonCode ?? error.message }
  }
  if (answer.error) return { kind: 'rejected', detail: `${answer.error} at byte ${answer.at}` }

  const offsets = byteOffsets(request.text)
  const expected = new Set(
    collect(root, request.text).map(([name, start, end]) => `${name} ${offsets[start]} ${offsets[end]}`),
  )
  const extra = answer.nodes.split(',').filter((node) => node && !expected.delete(node))
  if (!extra.length && !expected.size) return null
  return { kind: 'tree', detail: `only vuec: ${extra.slice(0, 3)}; only Babel: ${[...expected].slice(0, 3)}` }
}
