import type { Modifier } from './modifier'

/** A rule never rolls. It asks, and whoever runs it answers: Belay's dice, the GM, a scenario or the odds solver. */
export type Rule<Result = void> = Generator<Ask, Result, Answer>

export type Ask = CheckAsk | DiceAsk | ChoiceAsk

export type CheckPurpose =
  | 'climb'
  | 'swim'
  | 'fly'
  | 'jump'
  | 'hop-up'
  | 'jump-down'
  | 'soften'
  | 'grab'
  | 'catch'
  | 'touch'
  | 'hold'
  | 'edge'
  | 'thermals'
  | 'fatigue'
  | 'depth'
  | 'breath'
  | 'initiative'
  | 'skill'

export type DicePurpose = 'fall' | 'damage' | 'nonlethal' | 'healing' | 'stabilise'

/** One d20. */
export interface CheckAsk {
  readonly type: 'check'
  readonly who: string
  readonly purpose: CheckPurpose
  readonly modifiers: readonly Modifier[]
  readonly dc: number | null
  /** The margins at which the result changes. Null where every face counts, as in a jump. */
  readonly bands: readonly number[] | null
  /** A natural 1 fails and a natural 20 succeeds. */
  readonly naturals: boolean
  readonly mayTake10: boolean
}

/** A pool, answered with its sum. */
export interface DiceAsk {
  readonly type: 'dice'
  readonly who: string
  readonly purpose: DicePurpose
  readonly count: number
  readonly sides: number
}

/** Answered with the index of an option. The first is what happens when nobody does anything. */
export interface ChoiceAsk {
  readonly type: 'choice'
  readonly who: string
  readonly purpose: 'catch' | 'drop' | 'sweep'
  readonly question: string
  readonly options: readonly string[]
}

export const ROLLERS = ['belay', 'typed', 'ten'] as const
export type Roller = (typeof ROLLERS)[number]

export interface Answer {
  readonly value: number
  readonly by: Roller
}

export const TEN: Answer = { value: 10, by: 'ten' }

function rangeOf(ask: Ask): readonly [least: number, most: number] {
  if (ask.type === 'check') return [1, 20]
  return ask.type === 'dice' ? [ask.count, ask.count * ask.sides] : [0, ask.options.length - 1]
}

export function diceOf(ask: CheckAsk | DiceAsk): string {
  return ask.type === 'check' ? 'd20' : `${ask.count}d${ask.sides}`
}

/** Why this number cannot answer the ask, or null if it can. */
export function impossible(ask: Ask, value: number): string | null {
  const [least, most] = rangeOf(ask)
  if (Number.isInteger(value) && value >= least && value <= most) return null
  if (ask.type === 'choice') return 'That is not one of the options.'
  return `${diceOf(ask)} shows ${least} to ${most}, so it cannot be ${value}.`
}

/** Runs a rule to its end. */
export function resolve<Result>(rule: Rule<Result>, answer: (ask: Ask) => Answer): Result {
  let next = rule.next()
  while (!next.done) next = rule.next(answer(next.value))
  return next.value
}
