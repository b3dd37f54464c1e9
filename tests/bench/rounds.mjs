// Times the contenders of one feature. They take short turns, so that a change in the machine's
// speed reaches them all alike.
import { CONTENDERS } from './contenders.mjs'
import { FEATURES } from './features.mjs'
import { ProcessFailure, median } from './processes.mjs'

const ROUNDS = 7
const TURN_SECONDS = 0.03
/** A pass that takes longer has warmed up the engine by itself, and is not repeated. */
const LONG_PASS_SECONDS = 3

async function takeTurn(entrant, input, isWarmUp) {
  const times = (entrant.times[input.name] ??= [])
  if (entrant.failure || times[0] > LONG_PASS_SECONDS) return
  try {
    const duration = isWarmUp ? CONTENDERS[entrant.contender].warmUp : TURN_SECONDS
    const seconds = await entrant.player.turn(input.folder, duration)
    if (!isWarmUp || seconds > LONG_PASS_SECONDS) times.push(seconds)
  } catch (error) {
    if (!(error instanceof ProcessFailure)) throw error
    entrant.failure = error.message
  }
}

/** Gives the cells that report.mjs lays out. */
export async function playRounds(feature, contenders, inputs) {
  const entrants = contenders.map(contender => ({
    contender,
    player: CONTENDERS[contender].start(feature, FEATURES[feature]),
    times: {},
  }))
  for (const input of inputs) {
    for (const entrant of entrants) await takeTurn(entrant, input, true)
  }
  for (const input of inputs) {
    for (let round = 0; round < ROUNDS; round++) {
      for (const entrant of entrants) await takeTurn(entrant, input, false)
    }
  }
  const cells = []
  for (const { contender, player, times, failure } of entrants) {
    const peak = await player.end()
    const figures = input => (failure ? { failure } : { seconds: median(times[input.name]), peak })
    cells.push(...inputs.map(input => ({ feature, contender, input, ...figures(input) })))
  }
  return cells
}
