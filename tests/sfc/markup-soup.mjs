// Malformed markup: pieces of syntax in random order, and sound templates with pieces spliced in.

const TAGS = [
  ...['a', 'div', 'p', 'P', 'br', 'input', 'pre', 'textarea', 'title', 'script', 'style', 'slot'],
  ...['template', 'svg', 'math', 'mi', 'foreignObject', 'annotation-xml', 'Foo', 'my-é', 'tr'],
  ...['component', 'transition', 'Teleport', 'sTyle', 't', 'scr'],
]
const NAMES = [
  ...['id', 'class', 'is', 'encoding', 'lang', ':a', ':[a]', ':[a', '.a', '@a.b.c', '#a.b', '#[a]'],
  ...[
    'v-',
    'v-if',
    'v-else',
    'v-for',
    'v-pre',
    'v-slot',
    'v-slot:a',
    'v-on:a',
    'v-x:y.z',
    ':',
    '@',
  ],
  ...['v-model', 'v-bind', 'v-is', 'ref', 'é', ':[a.b]c.d'],
]
const VALUES = [
  ...['a', 'a.b', ' a  b\n', 'a in b', '(a, i) of b', '{ a, b }, c, d in e', 'a in', ' in b', ''],
  ...['vue:x', 'text/html', 'a; b', 'a &amp;&amp; b', '&lt=', 'a +', '{ a }', "'", '😀', 'n in n'],
  ...['(a, a, a) in a', '(, a) in &#x62;', 'x => x + y'],
]
const PIECES = [
  ...['<', '>', '</', '/>', '/', '=', '"', "'", '`', ' ', '  ', '\n', '\r\n', '\t', '\f', '\xa0'],
  ...['{{', '}}', '{', '}', '{{ a }}', '{{ a < b }}', '{{}}', '{{ &lt; }}', '[[', ']]', '[', ']'],
  ...['<!--', '-->', '--', '-', '<!', '<?', '<![CDATA[', ']]>', '<!-- c -->', '<!DOCTYPE a>', '.'],
  ...['&', '&amp;', '&amp', '&#', '&#x41;', '&#0;', '&#128', '&notit;', '&nbsp;', '&#10;', ';'],
  ...['text', 'é', '😀', '\0'],
]

function attribute(random) {
  const quote = random.pick(['"', '"', "'", ''])
  const value = random.chance(0.7) ? `=${quote}${random.pick(VALUES)}${quote}` : ''
  return ` ${random.pick(NAMES)}${value}`
}

const startTag = (random, tag) => `<${tag}${random.several(0, 3, () => attribute(random)).join('')}`

function piece(random) {
  return random.weighted([
    [6, () => random.pick(PIECES)],
    [3, () => `${startTag(random, random.pick(TAGS))}${random.pick(['>', '>', '/>', ''])}`],
    [2, () => `</${random.pick(TAGS)}${random.pick(['>', '>', ' >', ''])}`],
    [1, () => attribute(random)],
  ])
}

/** Elements that are all closed, though what they hold may be at fault. */
export function balancedMarkup(random, depth = 0) {
  const node = () => {
    if (depth > 2 || random.chance(0.5)) return random.pick(['a', ' ', '\n ', '{{ b }}', '<!---->'])
    const tag = random.pick(TAGS)
    return `${startTag(random, tag)}>${balancedMarkup(random, depth + 1)}</${tag}>`
  }
  return random.several(0, 4, node).join('')
}

/** Cuts, drops or adds something at a random place, never inside a character. */
export function damaged(random, text) {
  const characters = [...text]
  const at = random.below(characters.length + 1)
  if (random.chance(0.15)) characters.length = at
  else characters.splice(at, random.below(3), random.chance(0.7) ? piece(random) : '')
  return characters.join('')
}

export function markupSoup(random) {
  if (random.chance(0.5)) return random.several(1, 10, () => piece(random)).join('')
  const markup = balancedMarkup(random)
  return random.chance(0.7) ? damaged(random, markup) : markup
}
