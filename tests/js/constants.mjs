// Seeded constant expressions, from the parts that the evaluator covers.
const ATOMS = String.raw`0 1 2 3 7 32 255 0.1 0.5 1.5 1e21 1e-7 123456789.125 4294967296 2147483648 0x1F 0b11 0o17
  017 089 1_0 9007199254740993 0xFFFFFFFFFFFFFFFFF 5e-324 1e309 NaN Infinity undefined null true false
  '' '1' '-1' '1.5e3' '0x10' '\t2\n' '1_0' '.' '1e' 'Infinity' 'a' 'b' '"' 'é' '\ud83d' '\ude00' '😀' '\uffff'
  [] {}`.split(/\s+/)
const UNARY = ['+', '-', '!', '~', 'typeof', 'void']
const BINARY = '+ + + - * / % << >> >>> & | ^ && || ?? == != === !== < <= > >= ,'.split(' ')
const KEYS = ['a', 'b', '0', '1', '10', '1.0', "'2'", "'01'", "'é'", "['a' + 1]"]

export function constantExpression(random, depth = 3) {
  if (depth === 0) return `(${random.pick(ATOMS)})`
  const inner = () => constantExpression(random, random.below(depth))
  const list = (item) => Array.from({ length: random.below(4) }, item).join(', ')
  const array = () => `[${list(() => random.pick([inner, inner, inner, () => `...[${list(inner)}]`]))}]`
  const properties = () => list(() => `${random.pick(KEYS)}: ${inner()}`)
  const binary = () => `${inner()} ${random.pick(BINARY)} ${inner()}`
  const forms = [
    binary,
    binary,
    binary,
    array,
    () => `${random.pick(UNARY)} ${inner()}`,
    () => `${inner()} ? ${inner()} : ${inner()}`,
    () => `${random.pick(['2', '(-1)', '1', '0'])} ** ${random.pick(['2', '-1', '64', 'NaN', 'Infinity'])}`,
    () => `\`${random.pick(['', 'x', '\\ud83d'])}\${${inner()}}\${${inner()}}\``,
    () => `{ b: ${inner()}, ...{ ${properties()} }, 1: ${inner()} }`,
    () => `{ ${properties()} }[${random.pick(["'a'", '1', "'z'"])}]`,
    () => `${random.pick([array, () => `('' + ${inner()})`])}${random.pick(['[0]', '[1]', '.length'])}`,
  ]
  return `(${random.pick(forms)})`
}

/** Any finite double is as likely as any other. */
export function anyDouble(random) {
  const words = Uint16Array.from({ length: 4 }, () => random.below(0x10000))
  const [number] = new Float64Array(words.buffer)
  return Number.isFinite(number) ? number : 0
}
