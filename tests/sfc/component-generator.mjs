// .vue files that vary in their blocks, attributes, indentation and line ends; some are damaged.
import { damaged } from './markup-soup.mjs'

const ATTRIBUTES = [
  ...['lang="ts"', 'lang="pug"', 'lang="html"', 'lang=scss', 'lang', 'lang=""', 'src="./a"', 'src'],
  ...['setup', 'setup', 'setup="x"', 'scoped', 'scoped', 'module', 'module="m"', 'functional'],
  ...['vars', 'generic="T extends A<B>"', 'a="&amp;é"', ':b="c"'],
]
const LINES = {
  template: ['<p>{{ a }} é😀</p>', '<template v-if="b"><br></template>', '<!-- c -->', 'p.a b'],
  script: ['const a = 1 < 2', '// é', '//', 'let s = `<template>`', 'export default {}'],
  style: [
    ...['a { color: v-bind(c) }', `b { top: v-bind ( 'a.b + f(")")' ) }`, '/* v-bind(no) */'],
    ...['// v-bind(line)', 'c { a: url(//x) v-bind("d"); }', ':slotted(a) {}', '"/*" v-bind(e) */'],
  ],
  docs: ['# Title', '<T> \xa0 x', '{ "a": "</b>" }'],
}

function block(random, lineEnd) {
  const tag = random.pick(['template', 'script', 'script', 'style', 'docs'])
  const attributes = new Set(random.several(0, 2, () => ` ${random.pick(ATTRIBUTES)}`))
  const start = `<${tag}${[...attributes].join('')}`
  if (random.chance(0.05)) return `${start}/>`
  const indentation = random.pick(['', '  ', '\t'])
  const line = () => indentation + random.pick(['', '', '  ']) + random.pick(['', ...LINES[tag]])
  const edge = random.pick([lineEnd, lineEnd, ''])
  return `${start}>${edge}${random.several(0, 4, line).join(lineEnd)}${edge}</${tag}>`
}

export function componentFile(random) {
  const lineEnd = random.pick(['\n', '\n', '\r\n'])
  const between = random.pick([lineEnd, '', `${lineEnd}<!-- é -->${lineEnd}`])
  const file =
    random.pick(['', '', '\ufeff']) +
    random.several(0, 4, () => block(random, lineEnd)).join(between)
  return random.chance(0.15) ? damaged(random, file) : file
}
