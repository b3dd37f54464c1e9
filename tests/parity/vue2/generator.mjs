// Random Vue 2 templates. Most are valid; a few choices in each list are faults or oddities.

const words = text => text.split(' ')

const NAMES = words('a b item index list form user $t $route Math Date undefined é $event _x f')
const PLATFORM_TAGS = words(
  'div div div p span b ul li a button label pre table td svg g Text video',
)
const COMPONENT_TAGS = words('my-card MyCard item component transition-group keep-alive x:y list')
const VOID_TAGS = words('br hr img source use input input input input')
const FIELD_TAGS = words('textarea select option progress')
const ATTRIBUTE_NAMES = words(
  'id title value checked selected muted disabled href src srcset data-x aria-label fooBar ' +
    'foo-bar draggable contenteditable xlink:href name inner-html className',
)
const EVENT_NAMES = words('click click input change keyup blur my-event update:x 2 1 [a] [b.c]')
const EVENT_MODIFIERS = words(
  'stop prevent self once capture passive native exact ctrl shift alt meta left right middle ' +
    'enter esc tab space up down delete 13 0 page-down',
)
const URLS = words(
  './a.png ../b/c.svg#icon ~pkg/d.png ~/e.png @/f.png?x=1 /g.png h.png #i //example.com/j ' +
    'https://example.com/k.png data:image/gif;base64,R0',
)
const TEXTS = [
  ...words('text é😀 &amp; &lt;b&gt; &nbsp; &copy &#x41; &#32; &unknown; "q" it\'s a\\b } { >'),
  ...['1 < 2', 'two  words', '\n  ', ' ', '\t', '\u00a0', '\u2028', '\r\n'],
]
const GAPS = ['', '', '', ' ', '\n', '\n    ', '  ']
const SCOPES = ['props', '{ item }', '{ a, b: user }', '{ a = b }', '[a, ...list]', ' item ']
const STYLES = ['color:red', 'top: 0; left:1px;', 'background:url(a;b)', ' ', 'a:b;a:c', '1:x;0:y']

function path(random) {
  const steps = ['.x', '.y', '.$z', '[0]', '[index]', "['k']", '[a.b]', '[f(1)]']
  return random.pick(NAMES) + random.several(0, 2, () => random.pick(steps)).join('')
}

function expression(random, depth = 2) {
  if (depth === 0) return random.chance(0.8) ? path(random) : random.pick(["'s'", '1', 'true'])
  const inner = () => expression(random, depth - 1)
  const name = () => random.pick(NAMES)
  return random.weighted([
    [30, () => path(random)],
    [4, () => random.pick(["'text'", "''", '2.5', 'null', 'this.a', '/x|y/g', "'a|b'", "'\\n'"])],
    [8, () => `${inner()} ${random.pick(words('+ - * / === && || > in'))} ${inner()}`],
    [3, () => `${random.pick(['!', '-', 'typeof '])}${inner()}`],
    [3, () => `${inner()} ? ${inner()} : ${inner()}`],
    [6, () => `${path(random)}(${random.several(0, 2, inner).join(', ')})`],
    [4, () => `{ ${name()}, k: ${inner()}, [${inner()}]: 1, ...${name()} }`],
    [2, () => `[${inner()},\n ${inner()}]`],
    [2, () => `\`a\${${inner()}}b\``],
    [2, () => `list.map(${random.pick(['item', '({ a }, b = user)'])} => (${inner()}))`],
    [1, () => `f(function (a) { const b = ${inner()}; return b + ${inner()} })`],
    [1, () => `(${inner()})`],
    [1, () => `${name()}?.x`],
    [1, () => `new Date(${inner()})`],
    [1, () => random.pick([`${inner()} /* c */`, 'a &amp;&amp; b', '&quot;./q.png&quot;'])],
    [1, () => (random.chance(0.2) ? random.pick(['a b', 'a,b', 'a // c', 'if', 'a;', ' ']) : 'a')],
  ])
}

function filtered(random) {
  const filter = () => random.pick([' | up', '|a-b', ' | f()', () => ` | f(1, ${path(random)})`])
  return expression(random) + (random.chance(0.12) ? random.several(1, 2, filter).join('') : '')
}

function handler(random) {
  const inner = () => expression(random, 1)
  return random.weighted([
    [10, () => random.pick(NAMES) + random.pick(['', '', '.x', '[0]', "['k']"])],
    [10, () => `${path(random)}(${inner()})${random.pick(['', '', ';'])}`],
    [5, () => `${path(random)} = ${inner()}`],
    [3, () => `a++; f(${inner()}, $event)`],
    [4, () => `${random.pick(['e', '()', '(a, b)'])} => f(${inner()})`],
    [2, () => `function ${random.pick(['', 'go'])}(a) { f(${inner()}) }`],
    [2, ''],
    [1, () => random.pick(['if (a) f()', '[a, b] = [b, a]', 'void(0)', 'async () => 1', 'a?.b'])],
  ])
}

function loop(random) {
  const aliases = ['item', 'a', '(item, index)', '(a, b, index)', '{ a, b }', '([a, b = f], index)']
  return `v-for="${random.pick(aliases)} ${random.pick(['in', 'of'])} ${expression(random, 1)}"`
}

function modifiers(random, choices, probability) {
  const count = random.chance(probability) ? 1 + random.below(3) : 0
  return random.several(count, count, () => `.${random.pick(choices)}`).join('')
}

function binding(random) {
  const name = random.chance(0.06) ? '[a]' : random.pick(ATTRIBUTE_NAMES)
  const suffix = modifiers(random, words('prop camel sync'), 0.2)
  const value = suffix.includes('sync') && random.chance(0.9) ? path(random) : filtered(random)
  return `${random.pick([':', ':', 'v-bind:'])}${name}${suffix}="${value}"`
}

function listener(random) {
  const name = random.pick(EVENT_NAMES) + modifiers(random, EVENT_MODIFIERS, 0.4)
  return `${random.pick(['@', '@', 'v-on:'])}${name}="${handler(random)}"`
}

function plainAttribute(random) {
  const name = random.pick(ATTRIBUTE_NAMES)
  if (name === 'srcset') {
    const candidate = () => random.pick(URLS) + random.pick(['', ' 2x', '\n 100w'])
    return `srcset="${random.several(1, 3, candidate).join(', ')}"`
  }
  const text = () => random.pick(TEXTS).replaceAll('"', '&quot;')
  const values = ['', '=""', '=bare', "='x'", ' = "false"', '="&#10;"', () => `="${text()}"`]
  return name + (/src|href|title/.test(name) ? `="${random.pick(URLS)}"` : random.pick(values))
}

const maybeBound = (random, name, texts) =>
  random.chance(0.5) ? `${name}="${random.pick(texts)}"` : `:${name}="${filtered(random)}"`

function model(random) {
  const value = random.chance(0.95) ? path(random) : expression(random, 1)
  return `v-model${modifiers(random, words('lazy number trim'), 0.3)}="${value}"`
}

function attribute(random) {
  const value = () => `="${expression(random)}"`
  const customName = () => `v-tip${random.pick(['', '', ':top', ':[a]'])}`
  return random.weighted([
    [14, () => plainAttribute(random)],
    [14, () => binding(random)],
    [12, () => listener(random)],
    [10, () => maybeBound(random, 'class', ['x', ' x\n  y ', '', 'é y'])],
    [5, () => maybeBound(random, 'style', STYLES)],
    [3, () => maybeBound(random, 'ref', ['r', ''])],
    [1, () => maybeBound(random, 'is', ['my-card', 'p'])],
    [2, () => maybeBound(random, 'slot', ['top', ''])],
    [6, () => `v-${random.pick(words('show html text bind on bind.prop bind.sync'))}${value()}`],
    [3, () => customName() + modifiers(random, words('x 2 1'), 0.3) + random.pick(['', value])],
    [3, () => random.pick(['v-cloak', 'v-once', 'v-once', 'v-pre'])],
    [1, () => model(random)],
  ])
}

function fieldAttributes(random) {
  const types = words('text checkbox radio range button')
  return [
    random.chance(0.7) && model(random),
    random.chance(0.7) && maybeBound(random, 'type', types),
    ...['value', 'true-value', 'false-value'].map(
      name => random.chance(0.15) && maybeBound(random, name, ['v', 'true']),
    ),
  ]
}

function startTag(random, tag, given) {
  const all = [...given, ...random.several(0, tag === 'template' ? 0 : 3, () => attribute(random))]
  const distinct = new Map(
    all.filter(Boolean).map(text => [/^v-model|^[^= ]*/.exec(text)[0], text]),
  )
  const order = [...distinct.values()].map(text => [random.below(100), text])
  const texts = order.sort(([left], [right]) => left - right).map(([, text]) => text)
  return `<${[tag, ...texts].join(random.pick([' ', ' ', '\n  ']))}`
}

function scopedSlot(random, depth, condition) {
  const scope = () => `="${random.pick(SCOPES)}"`
  const name = () => random.pick(['top', 'default', 'a.b', 'row', '[a]'])
  const [tag, ...given] = random.pick([
    () => ['template', `#${name()}${random.pick(['', scope])}`],
    () => ['template', `v-slot:${name()}${random.pick(['', scope])}`],
    () => ['template', `v-slot${random.pick(['', scope])}`],
    () => ['template', `${random.pick(['scope', 'slot-scope'])}${scope()}`, 'slot="old"'],
    () => ['p', `slot-scope${scope()}`, random.chance(0.5) && maybeBound(random, 'slot', ['top'])],
  ])
  given.push(condition, random.chance(0.1) && loop(random))
  return `${startTag(random, tag, given)}>${children(random, depth)}</${tag}>`
}

function component(random, depth, given) {
  const tag = random.pick(COMPONENT_TAGS)
  const slot = () => chain(random, condition => scopedSlot(random, depth - 1, condition))
  const [own, content] = random.weighted([
    [6, () => ['', children(random, depth)]],
    [
      5,
      () => [
        '',
        random.several(1, 3, () => (random.chance(0.7) ? slot() : text(random))).join(' '),
      ],
    ],
    [2, () => [random.pick(['v-slot', '#top', 'v-slot:a="{ b }"']), children(random, depth)]],
    [1, () => ['inline-template', element(random, depth - 1, '')]],
  ])
  const is = tag === 'component' && `:is="${path(random)}"`
  return `${startTag(random, tag, [...given, own, is])}>${content}</${tag}>`
}

function element(random, depth, condition, isRoot = false) {
  const isLooped = !isRoot && random.chance(0.15)
  const given = [condition, isLooped && loop(random)]
  const key = random.chance(isLooped ? 0.7 : 0.05) && `:key="${random.pick(['index', 'a.id'])}"`
  const paired = (tag, more) =>
    `${startTag(random, tag, [...given, ...more])}>${children(random, depth)}</${tag}>`
  const empty = tag =>
    startTag(random, tag, [...given, key, ...(tag === 'input' ? fieldAttributes(random) : [])]) +
    (tag === 'use' ? '/>' : random.pick(['>', '/>', ' />']))
  return random.weighted([
    [12, () => paired(random.pick(PLATFORM_TAGS), [key])],
    [depth > 0 ? 6 : 0, () => component(random, depth, [...given, key])],
    [4, () => empty(random.pick(VOID_TAGS))],
    [1, () => paired(random.pick(FIELD_TAGS), fieldAttributes(random))],
    [isRoot ? 0 : 2, () => paired('template', [random.chance(0.2) && 'slot="top"'])],
    [
      isRoot ? 0 : 2,
      () => paired('slot', [random.chance(0.5) && maybeBound(random, 'name', ['n'])]),
    ],
  ])
}

function chain(random, make) {
  if (random.chance(0.75)) return make('')
  const test = () => `="${expression(random, 1)}"`
  const conditions = [`v-if${test()}`, ...random.several(0, 1, () => `v-else-if${test()}`)]
  if (random.chance(0.5)) conditions.push('v-else')
  return conditions.map(make).join(random.pick(GAPS))
}

function text(random) {
  const interpolation = () => `{{${random.pick(GAPS)}${filtered(random)} }}`
  return random
    .several(1, 3, () => (random.chance(0.4) ? interpolation() : random.pick(TEXTS)))
    .join('')
}

function staticTree(random, depth) {
  const tag = random.pick(words('span b i svg'))
  const inner = () => (depth > 0 && random.chance(0.6) ? staticTree(random, depth - 1) : 'text')
  const start = tag + random.pick(['', '', ' class="s"', ' id="x" style="top:0"', ' v-pre'])
  return `<${start}>${random.several(0, 2, inner).join(random.pick(GAPS))}</${tag}>`
}

function children(random, depth) {
  const child = () =>
    random.weighted([
      [depth > 0 ? 12 : 0, () => chain(random, condition => element(random, depth - 1, condition))],
      [6, () => text(random)],
      [3, () => staticTree(random, 2)],
      [1, () => random.pick(['<!-- note -->', '<!-- -->', '<!---->', '<![if x]>', '</br>'])],
    ])
  return random.several(0, 3, () => random.pick(GAPS) + child()).join('') + random.pick(GAPS)
}

export function template(random) {
  const depth = 1 + random.below(3)
  const root = chain(random, condition => element(random, depth, condition, true))
  return random.pick(GAPS) + root + random.pick(GAPS)
}

const SPLINTERS = [
  ...words('< > </ /> " \' = {{ }} <!-- --> <p> </p> <li> <textarea> </div> [ ] . : & | \\ / `'),
  ...[' ', '\n', '\u00a0', '<!DOCTYPE html>', '<script type="x">', '</script>', ' v-else', ' #'],
]

/** A template with a few characters lost, doubled or added, as in a slip of the hand. */
export function damagedTemplate(random) {
  const characters = [...template(random)]
  random.several(1, 2, () => {
    const at = random.below(characters.length)
    characters[at] = random.pick(['', characters[at].repeat(2), () => random.pick(SPLINTERS)])
  })
  return characters.join('')
}
