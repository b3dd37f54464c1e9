// The component that the templates in these tests belong to, in either Vue version.

/** Its options, and the list in which the method `f` records its arguments. */
export function sampleComponent() {
  const calls = []
  const options = {
    data: () => ({
      a: 6,
      b: 3,
      n: 2,
      s: 'str',
      t: 'a/b',
      yes: true,
      no: false,
      nil: null,
      k: 'title',
      list: [{ id: 1, v: 'x' }, { id: 2 }],
      o: { x: 1 },
      arr: ['u'],
    }),
    methods: { f: (...values) => void calls.push(values), id: value => value },
  }
  return { options, calls }
}
