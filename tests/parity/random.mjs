// A seeded source of random choices. SEED and COUNT in the environment repeat or lengthen a run.

export const seed = Number(process.env.SEED ?? 1)

/** How many inputs a property test should try. */
export const countOr = quickCount => Number(process.env.COUNT ?? quickCount)

export class Random {
  #state

  /** Each `index` starts its own sequence, so that one failing input can be made again alone. */
  constructor(index = 0) {
    this.#state = Math.imul(seed, 0x2c1b3c6d) ^ Math.imul(index + 1, 0x297a2d39)
  }

  /** From zero up to but not including `limit`, by the SplitMix32 generator. */
  below(limit) {
    let bits = (this.#state = (this.#state + 0x9e3779b9) | 0)
    bits = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad)
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97)
    return Math.floor((((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32) * limit)
  }

  chance(probability) {
    return this.below(1e6) < probability * 1e6
  }

  /** One of the choices. A function is called, so that only the chosen part is built. */
  pick(choices) {
    const choice = choices[this.below(choices.length)]
    return typeof choice === 'function' ? choice() : choice
  }

  /** Like `pick`, from pairs of a weight and a choice. */
  weighted(pairs) {
    let rest = this.below(pairs.reduce((sum, [weight]) => sum + weight, 0))
    return this.pick([pairs.find(([weight]) => (rest -= weight) < 0)[1]])
  }

  /** From `least` to `most` results of `make`. */
  several(least, most, make) {
    return Array.from({ length: least + this.below(most - least + 1) }, (_, index) => make(index))
  }
}

/** Yields `count` inputs of the form { name, template } that `make` builds from a Random. */
export function* generated(count, make, first = 0) {
  for (let index = first; index < first + count; index++) {
    yield { name: `SEED=${seed}, input ${index}`, template: make(new Random(index)) }
  }
}
