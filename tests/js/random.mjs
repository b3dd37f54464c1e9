/** A repeatable source of choices. Set SEED to explore other inputs. */
export function seededRandom(seed = Number(process.env.SEED ?? 1)) {
  let state = BigInt(seed)
  const below = (limit) => {
    state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n)
    return Number(state >> 33n) % limit
  }
  return { below, pick: (items) => items[below(items.length)] }
}
