import type { Character } from '../../character/profile'
import type { Activity } from '../../character/sheet'
import type { Modifier } from '../../dice/modifier'
import type { Actor, Step } from '../../scene/step'
import type { Turn } from '../../scene/turn'
import type { D20Tables } from './tables'

export type Medium = 'climb' | 'swim'

/** What some bonuses depend on. */
export type Circumstance = 'slippery' | 'rope' | 'running'

/** How a turn's movement is divided among its checks. */
export interface Stride {
  readonly checks: number
  /** Feet for each success, or for the whole turn where there is no check. */
  readonly feet: number
  /** What the pace does to each check. */
  readonly modifier: number
}

/** Where one ruleset of this family differs from another in climbing and swimming. */
export interface Dialect<T extends D20Tables> {
  modifiers(tables: T, character: Character, activity: Activity, circumstances?: readonly Circumstance[]): Modifier[]
  stride(step: Step<T>, actor: Actor, medium: Medium, turn: Turn): Stride
}
