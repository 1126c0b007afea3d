import { FATIGUE_LEVELS, type Body } from '../character/body'
import { healthOf, isHelpless } from '../character/health'
import type { Figure } from '../scene/step'

/** How a venture can end. `stuck` is anywhere that the plan can take them no farther. */
export type Ending = 'finish' | 'fall' | 'drown' | 'stuck'

/** The four endings add up to 1. The other chances cut across them. */
export interface Outcomes extends Readonly<Record<Ending, number>> {
  readonly tire: number
  /** Knocked out or killed. */
  readonly out: number
  readonly killed: number
  /** Mean hit points lost, lethal and nonlethal. */
  readonly damage: number
  /** The chance of finishing in exactly so many rounds, by that number. */
  readonly rounds: readonly number[]
}

/** Adds up how ventures end. */
export class Tally implements Outcomes {
  finish = 0
  fall = 0
  drown = 0
  stuck = 0
  tire = 0
  out = 0
  killed = 0
  damage = 0
  readonly rounds: number[] = []

  constructor(private readonly figure: Figure) {}

  end(ending: Ending, round: number, chance: number): void {
    this[ending] += chance
    if (ending !== 'finish') return
    while (this.rounds.length <= round) this.rounds.push(0)
    this.rounds[round] = (this.rounds[round] ?? 0) + chance
  }

  /** Counts the state that an ending leaves them in. */
  leave(body: Body, chance: number): void {
    const { id, sheet, body: before } = this.figure
    const character = { id, sheet, body }
    if (FATIGUE_LEVELS.indexOf(body.fatigue) > FATIGUE_LEVELS.indexOf(before.fatigue)) this.tire += chance
    if (isHelpless(character)) this.out += chance
    if (healthOf(character) === 'dead') this.killed += chance
    this.damage += chance * (body.damage + body.nonlethal - before.damage - before.nonlethal)
  }

  /** As plain data, with every figure divided by `runs`. */
  outcomes(runs = 1): Outcomes {
    return {
      finish: this.finish / runs,
      fall: this.fall / runs,
      drown: this.drown / runs,
      stuck: this.stuck / runs,
      tire: this.tire / runs,
      out: this.out / runs,
      killed: this.killed / runs,
      damage: this.damage / runs,
      rounds: this.rounds.map((chance) => chance / runs),
    }
  }
}

/** The mean number of rounds that finishing takes, or null if they never finish. */
export function meanRounds({ finish, rounds }: Outcomes): number | null {
  return finish > 0 ? rounds.reduce((total, chance, round) => total + chance * round, 0) / finish : null
}

/** The round by which this share of the runs that finish have done so. */
export function roundsFor({ finish, rounds }: Outcomes, share: number): number {
  let left = finish * share
  const round = rounds.findIndex((chance) => chance > 0 && (left -= chance) <= 0)
  return round < 0 ? rounds.length - 1 : round
}
