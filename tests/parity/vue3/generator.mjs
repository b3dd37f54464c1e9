// Random Vue 3 templates. Most are valid, and they mix every construct at small depths.

const NAMES = ['a', 'b', 'list', 'item', 'o', 'fooBar', 'Comp', 'i', 'slotProps', 'é', '$attrs']
const LITERALS = ['1', '1.5', '0', "'s'", "''", "'<&>'", 'true', 'false', 'null', '`t`', '[]', '{}']
const RARE_ATOMS = ['undefined', 'NaN', 'Math.PI', 'this', '$event', 'Date', 'require', '-1']
const OPERATORS = ['+', '-', '*', '===', '&&', '||', '<', '>=', ' in ', '%']
const PLAIN = ['div', 'div', 'p', 'span', 'b', 'ul', 'li', 'a', 'button', 'label', 'x-box']
const RARE_PLAIN = ['svg', 'math', 'foreignObject', 'path', 'pre', 'td', 'table', 'video', 'use']
const COMPONENTS = ['Comp', 'foo-bar', 'TreeItem', 'Comp.Item', 'item', 'component', 'my-é']
const BUILT_INS = ['Transition', 'transition-group', 'KeepAlive', 'Teleport', 'Suspense']
const ATTRIBUTES = ['id', 'class', 'style', 'title', 'key', 'ref', 'data-x', 'foo-bar', 'disabled']
const RARE_ATTRIBUTES = [
  ...['is', 'value', 'hidden', 'name', 'type', 'onClick', 'className', 'htmlFor', 'tag', 'to'],
  ...['appear', 'true-value', 'selected', 'viewBox', 'readOnly', 'onVnodeMounted'],
]
const EVENTS = ['click', 'click', 'keyup', 'my-event', 'fooBar', 'update:x', 'vue:before-update']
const EVENT_MODIFIERS = ['stop', 'self', 'once', 'capture', 'enter', 'left', 'right', 'middle']
const TEXTS = ['t', 'Hello ', ' ', '\n  ', 'a &amp; b', '"q"', '`${x}`', '\\', 'é😀', ' x\n y ']
const STYLES = ['color: red', 'fontSize:1px;--x: y', '', 'a:url(b;c); a: d', '-webkit-x: 1']
const URLS = ['./a.png', '../b.svg#c', '~@/c%20d.png', '/abs.png', 'https://e/f', '#g', '', '@/h?i']
const PATTERNS = ['item', 'i', '{ item }', '{ a: i, b = o }', '[item, i]', '{ item, ...o }']

class Generator {
  constructor(random) {
    this.random = random
    this.faultiness = random.chance(0.15) ? 0.05 : 0
  }

  pick = choices => this.random.pick(choices)
  chance = probability => this.random.chance(probability)
  isFaulty = () => this.chance(this.faultiness)
  name = () => this.pick(NAMES)
  several = (least, most, make, separator = '') =>
    this.random.several(least, most, make).join(separator)

  path() {
    const step = () => this.pick([() => `.${this.name()}`, '.x', () => `[${this.atom()}]`])
    return this.name() + this.several(0, 2, step)
  }

  atom() {
    return this.random.weighted([
      [6, this.name],
      [3, () => this.pick(LITERALS)],
      [1, () => this.pick(RARE_ATOMS)],
    ])
  }

  expression(depth = 2) {
    if (depth === 0 || this.chance(0.35)) return this.atom()
    const inner = () => this.expression(depth - 1)
    return this.pick([
      () => this.path(),
      () => this.path(),
      () => `${inner()} ${this.pick(OPERATORS)} ${this.atom()}`,
      () => `${inner()}\n ? ${inner()} : ${inner()}`,
      () => `${this.path()}(${this.several(0, 2, inner, ', ')})`,
      () => `{ x: ${inner()}, ${this.name()}, [${inner()}]: 1 }`,
      () => `{ 'a-b': ${this.pick(LITERALS)} }`,
      () => `[${inner()}, ${inner()}]`,
      () => `!${this.atom()}`,
      () => `(${inner()})`,
      () => `${this.name()}?.${this.name()}`,
      () => `\`😀\${${inner()}}\``,
      () => `list.map((${this.pick(PATTERNS)}) => (${inner()}))`,
      () => `new ${this.name()}.x(${inner()})`,
      () => `${this.name()}.toString()`,
    ])
  }

  statement() {
    return this.pick([
      () => this.expression(),
      () => `${this.path()} ${this.pick(['=', '+=', '??='])} ${this.expression(1)}`,
      () => `${this.name()}++`,
      () => `--${this.name()}`,
      () => `[${this.name()}] = list`,
      () => `({ ${this.name()} } = o)`,
      () => `${this.name()}($event)`,
    ])
  }

  handler() {
    return this.pick([
      () => this.path(),
      () => this.statement(),
      () => `${this.name()}(); ${this.name()} = ${this.expression(1)}`,
      () => `(i) => { const b = 1; void (${this.statement()}) }`,
      () => `async item => (${this.statement()})`,
      () => `function (a) { return ${this.atom()} }`,
    ])
  }

  value(text) {
    return this.isFaulty() ? this.pick(['', '=""', '=" "', '="a b"']) : `="${text}"`
  }

  argument(names) {
    if (this.chance(0.92)) return this.pick(names)
    return `[${this.pick([this.name, 'o.x', "'k'", 'a+b'])}]`
  }

  attributeName = () => this.pick(this.chance(0.75) ? ATTRIBUTES : RARE_ATTRIBUTES)

  staticAttribute() {
    const name = this.attributeName()
    if (this.chance(0.1)) return name
    const values = name === 'style' ? STYLES : ['x', 'a', 'item', ' a  b ', '&lt;\'', 'vue:Comp']
    return `${name}="${this.pick(values)}"`
  }

  binding(value = () => this.expression()) {
    const modifier = this.chance(0.08) ? this.pick(['.prop', '.camel', '.attr']) : ''
    const name = this.argument([this.attributeName])
    if (!name.startsWith('[') && name !== 'class' && this.chance(0.05)) return `:${name}`
    return `:${name}${modifier}${this.value(value())}`
  }

  listener() {
    const modifiers = this.several(0, this.chance(0.3) ? 3 : 0, () => `.${this.pick(EVENT_MODIFIERS)}`)
    const value = modifiers && this.chance(0.2) ? '' : this.value(this.handler())
    return `@${this.argument(EVENTS)}${modifiers}${value}`
  }

  model(isComponent) {
    const argument = isComponent && this.chance(0.4) ? `:${this.argument(['foo-bar', 'x'])}` : ''
    return `v-model${argument}${this.pick(['', '', '.trim', '.a-b.lazy'])}${this.value(this.path())}`
  }

  attribute() {
    return this.random.weighted([
      [10, () => this.staticAttribute()],
      [10, () => this.binding()],
      [5, () => this.listener()],
      [2, () => `v-${this.pick(['bind', 'bind', 'on', 'show'])}${this.value(this.expression(1))}`],
      [1, () => this.pick(['v-foo', 'v-foo-bar:x.y', () => `v-a:[b].c="${this.atom()}"`])],
      [1, () => this.pick(['v-once', 'v-cloak', () => `v-memo="[${this.atom()}]"`])],
    ])
  }

  attributes(make = () => this.attribute()) {
    const byName = new Map(this.random.several(0, 3, make).map(text => [text.split('=')[0], text]))
    return [...byName.values()].map(text => ` ${text}`).join('')
  }

  loop() {
    const aliases = this.pick([...PATTERNS, '(item, i)', '({ a }, b, i)', '(, i)', '(item,,i)'])
    return ` v-for${this.value(`${aliases} ${this.pick(['in', 'of'])} ${this.expression(1)}`)}`
  }

  children = depth => this.several(0, depth > 0 ? 3 : 1, () => this.node(depth - 1))

  /** Long enough, often, to become static markup. */
  staticRun(depth = 2) {
    const constant = () => this.pick([...LITERALS, "['a', { b: 1 }]", "{ fontSize: '1px' }", '1+2'])
    const attribute = () => (this.chance(0.8) ? this.staticAttribute() : this.binding(constant))
    const child = () =>
      this.pick([() => this.pick(TEXTS), () => `{{ ${constant()} }}`, () => this.staticRun(depth - 1)])
    return this.several(1, depth === 2 ? 7 : 2, () => {
      const tag = this.pick(this.chance(0.9) ? PLAIN : RARE_PLAIN)
      if (this.chance(0.1)) return `<img class="i" src="${this.pick(URLS)}">`
      if (this.chance(0.05)) return `<p v-${this.pick(['html', 'text'])}="${constant()}"></p>`
      const attributes = this.chance(0.6) ? ' class="c"' : this.attributes(attribute)
      return `<${tag}${attributes}>${depth ? this.several(0, 2, child) : ''}</${tag}>`
    })
  }

  formElement(extra) {
    const model = this.chance(0.8) ? ` ${this.model(false)}` : ''
    const type = this.pick(['', ' type="text"', ' type="radio"', ' type="checkbox"', ' :type="a"'])
    const option = () => `<option${this.structure()} ${this.pick(['value="v"', ':value="a"'])}>o</option>`
    const attributes = extra + model + this.attributes()
    return this.pick([
      `<input${type}${attributes}>`,
      `<x-box${type}${attributes}/>`,
      `<textarea${attributes}>${this.pick(['', 't', '{{ a }}'])}</textarea>`,
      () => `<select${attributes}>${option()}<optgroup>${option()}</optgroup></select>`,
    ])
  }

  slotTemplates(depth) {
    const names = ['default', 'head', 'foo-bar', 'x.y']
    const slot = (extra = '') => {
      const name = this.chance(0.1) ? '[item]' : (names.splice(this.random.below(4), 1)[0] ?? '[a]')
      const parameters = this.chance(0.5) ? `="${this.pick(PATTERNS)}"` : ''
      return `<template #${name}${parameters}${extra}>${this.children(depth)}</template>`
    }
    const group = () =>
      this.pick([slot, slot, ' ', '<!--c-->', () => slot(this.loop()), () => this.chain(slot)])
    return this.several(1, 3, group) + (names.includes('default') ? this.children(0) : '')
  }

  component(depth, extra) {
    const tag = this.pick(this.chance(0.75) ? COMPONENTS : BUILT_INS)
    let attributes = extra + this.attributes()
    if (tag === 'component') attributes += this.pick([' :is="a"', ' is="div"'])
    if (tag === 'Teleport') attributes += ' to="b"'
    if (this.chance(0.15)) attributes += ` ${this.model(true)}`
    const takesOne = tag === 'Transition' || tag === 'KeepAlive'
    let content
    if (takesOne) content = this.chance(0.7) ? this.element(depth - 1) : this.branches(depth - 1)
    else if (tag !== 'Teleport' && this.chance(0.35)) content = this.slotTemplates(depth)
    else if (this.chance(0.2)) attributes += ` v-slot${this.pick(['', ':x'])}="${this.pick(PATTERNS)}"`
    return `<${tag}${attributes}>${content ?? this.children(depth)}</${tag}>`
  }

  media(extra) {
    const srcset = this.several(1, 2, () => `${this.pick(URLS.slice(0, 5))}${this.pick(['', ' 2x'])}`, ', ')
    return this.pick([
      `<img${extra} src="${this.pick(URLS)}">`,
      `<source${extra} srcset="${srcset}">`,
      `<use${extra} href="${this.pick(URLS)}"/>`,
    ])
  }

  element(depth, extra = '') {
    const tag = this.pick(this.chance(0.85) ? PLAIN : RARE_PLAIN)
    const passed = () => this.pick([() => this.staticAttribute(), () => this.binding(), 'v-bind="o"'])
    const key = () => this.pick(['', '', ' key="k"', () => ` :key="${this.path()}"`])
    return this.random.weighted([
      [10, () => `<${tag}${extra}${this.attributes()}>${this.children(depth)}</${tag}>`],
      [6, () => this.component(depth, extra)],
      [2, () => `<slot${extra}${this.attributes(passed)}>${this.children(depth - 1)}</slot>`],
      [extra ? 4 : 0.1, () => `<template${extra}${key()}>${this.children(depth)}</template>`],
      [2, () => this.formElement(extra)],
      [1, () => this.media(extra)],
      [0.5, () => `<p${extra} v-${this.pick(['html', 'text'])}${this.value(this.expression())}></p>`],
      [0.2, () => `<p${extra} v-pre :a="b">{{ c }}<Comp @d/></p>`],
    ])
  }

  condition = name => ` v-${name}${this.value(this.expression(1))}`
  structure = () => this.pick(['', '', () => this.loop(), () => this.condition('if')])

  chain(branch) {
    const gap = () => this.pick(['', '', ' ', '\n<!-- c -->\n', () => (this.isFaulty() ? 'x' : '')])
    const middle = this.several(0, 1, () => gap() + branch(this.condition('else-if')))
    return branch(this.condition('if')) + middle + (this.chance(0.5) ? gap() + branch(' v-else') : '')
  }

  branches = depth => this.chain(extra => this.element(depth, extra + (this.chance(0.1) ? this.loop() : '')))

  node(depth) {
    const nested = depth >= 0 ? 1 : 0
    return this.random.weighted([
      [4, () => this.pick(TEXTS)],
      [3, () => `{{ ${this.expression()} }}`],
      [1, '<!-- a "comment" -->'],
      [1, '<b>t</b>'],
      [8 * nested, () => this.element(depth)],
      [3 * nested, () => this.branches(depth)],
      [3 * nested, () => this.element(depth, this.loop())],
      [nested, () => this.staticRun()],
    ])
  }
}

export function randomTemplate(random) {
  const generator = new Generator(random)
  const depth = random.below(3)
  return generator.several(1, random.chance(0.7) ? 1 : 3, () => generator.node(depth))
}
