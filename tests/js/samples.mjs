// Valid code that between its lines uses the whole grammar, for mutation to start from.
const lines = (text) => text.trim().split('\n').map((line) => line.trim().replaceAll('´', '`').replaceAll('§', '$'))

// String.raw cannot hold a backtick or `${`, so ´ and § stand for them.
export const EXPRESSIONS = lines(String.raw`
  a.b.c[d](e, ...f)?.g?.[h]?.(i)
  a ? b : c ? d : e
  a || b && c | d ^ e & f == g < h << i + j * k ** l
  (a ?? b) || !c, -d, +e, ~f, typeof g, void h, delete i.j
  a++ + ++b - c-- >>> 1 >= 2 !== 3 instanceof d in e
  a = b += c ||= d ??= e **= f >>= g
  [a, , b = 1, [c], { d }, ...e] = f
  ({ a, b: c, d = 1, [e]: f.g, ...h } = i)
  { a, 'b': 1, 2: c, [d]: e, ...f, g() {}, get h() { return 1 }, set h(v) {}, async *i() { yield* j } }
  { class: a, new: b, get: c, set, async, await: d, __proto__: e }
  (a, { b, c: [d] = e }, ...f) => a + b + g
  async (a) => { await a; for await (const b of c) d(b) }
  async a => await a
  a => b => ({ c })
  function a(b, c = b) { var d; return arguments[0] + new.target }
  function* () { yield; yield a, yield* b }
  class A extends B { static a = 1; #b; constructor() { super() } get c() { return this.#b + super.c } static { d } }
  new A, new A.b(c), new new A()(), new (a())
  ´a§{b}c§{´d§{e}´}´ + f´\u{g}§{h}´
  /a[/]\/b/gi.test(c) / 2 / d
  0x1F + 0b1 + 0o7 + 1_000 + .5 + 5. + 1e-3 + 10n + 1..a
  'a\n\x41\u0041\u{41}' + "b\"" + null + true + this
  import('a').then(b => b)
  größe + 名前 + \u0061b + $ + _
  a /* b */ + c // d
`)

export const STATEMENTS = lines(String.raw`
  var a = 1, b; let c = a, [d] = e; const { f } = g; h(a, c, f)
  if (a) b(); else if (c) { d } else e
  for (let a = 0; a < b; a++) continue; for (c in d) break; for (const [e] of f) ;
  a: while (b) { do { break a } while (c); continue a }
  switch (a) { case 1: let b; break; default: c }
  try { throw a } catch ({ b }) { b } finally { c } try {} catch {}
  function a() { return } class B {} async function c() {} a(B, c)
  { let a; { var b } } with (c) d; debugger
`)

export const TYPESCRIPT_EXPRESSIONS = lines(String.raw`
  (a as B).c + (d satisfies E[]) + f!.g![h]!
  a<B, C>(d) + new E<F>() + g?.<H>(i)
  <A>b
  (a: A, b?: B, { c }: C = d, ...e: E[]): F => a
  <A extends B = C>(a: A): a is B => b
  a ? (b): C => d : e
  a as { b: C; d?(e: F): G; readonly [h: string]: I } | [J, K?] & L
  a as keyof typeof b, c as const, d as (e: F) => G
  a as B extends C<infer D> ? D['e'] : ´f§{G}´
  a as { [B in keyof C]?: C[B] }
  function <A>(this: B, c: A): void { let d: E = c }
  (a as B) = c, d! += 1
  a < b || c > d
`)
