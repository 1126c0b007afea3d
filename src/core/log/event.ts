import type { CheckPurpose, DicePurpose, Roller } from '../dice/ask'
import type { Modifier } from '../dice/modifier'

// Events are a stored format: add to them freely, but change one only with a migration.
// `rule` is the id of the ruling or the table that decided the event.

export interface CheckEvent {
  readonly type: 'check'
  readonly who: string
  readonly purpose: CheckPurpose
  /** The skill of a plain check. */
  readonly label?: string
  /** Two for a check that keeps the better. */
  readonly faces: readonly number[]
  readonly by: Roller
  readonly modifiers: readonly Modifier[]
  readonly total: number
  readonly dc: number | null
  readonly passed: boolean | null
  readonly rule: string
}

export interface RollEvent {
  readonly type: 'roll'
  readonly who: string
  readonly purpose: DicePurpose
  readonly count: number
  readonly sides: number
  readonly total: number
  readonly by: Roller
  readonly rule: string
}

// prettier-ignore
export const VERBS = [
  'climbs', 'swims', 'dives', 'rises', 'sinks', 'drifts', 'flies', 'swings', 'moves', 'falls', 'is-hauled',
  'is-lowered', 'descends',
] as const
export type Verb = (typeof VERBS)[number]

export const AXES = ['height', 'along', 'depth', 'altitude'] as const

export interface MovedEvent {
  readonly type: 'moved'
  readonly who: string
  readonly verb: Verb
  readonly feet: number
  /** Where that leaves them, on the axis. */
  readonly to: number
  readonly axis: (typeof AXES)[number]
  readonly rule: string
}

export interface JumpedEvent {
  readonly type: 'jumped'
  readonly who: string
  readonly kind: 'long' | 'high'
  /** The most that it could clear. */
  readonly distance: number
  readonly needed: number
  /** A long jump's peak, or a high jump's drift. */
  readonly arc: number
  readonly rule: string
}

export interface HurtEvent {
  readonly type: 'hurt' | 'healed'
  readonly who: string
  readonly amount: number
  readonly nonlethal: boolean
  readonly hp: number
  readonly rule: string
}

export type Happening =
  // Getting along
  | 'waits'
  | 'stands'
  | 'stays'
  | 'no-progress'
  | 'hands-busy'
  | 'beyond-ranks'
  | 'rope-taut'
  | 'part-done'
  | 'finishes'
  | 'reaches-foot'
  | 'acts'
  | 'aids'
  | 'hops-up'
  | 'misses-hop'
  // Falls
  | 'slips'
  | 'lets-go'
  | 'jumps-down'
  | 'knocked-off'
  | 'shaken'
  | 'keeps-hold'
  | 'grabs'
  | 'no-hands'
  | 'drops-gear'
  | 'catches'
  | 'slows'
  | 'misses'
  | 'too-heavy'
  | 'rope-holds'
  | 'lands'
  | 'splashes'
  | 'crouches'
  | 'prone'
  // Jumps
  | 'grabs-edge'
  | 'falls-short'
  | 'pulls-up'
  | 'overruns'
  | 'in-mid-jump'
  | 'hits-hurdle'
  | 'drops-pole'
  // Water
  | 'treads-free'
  | 'treads-swift'
  | 'treads-move'
  | 'moors'
  | 'goes-under'
  | 'surfaces'
  | 'loses-breath'
  | 'breath-left'
  | 'drowning'
  | 'drowning-worse'
  | 'untrained'
  // Air
  | 'stalls'
  | 'plummets'
  | 'rights'
  | 'hovers'
  | 'no-thermals'
  // The body
  | 'fatigued'
  | 'exhausted'
  | 'fresh'
  | 'rests'
  | 'staggered'
  | 'disabled'
  | 'unconscious'
  | 'dying'
  | 'dead'
  | 'well'
  | 'stabilises'
  | 'is-hurt'
  | 'is-healed'
  | 'effect-begins'
  | 'effect-ends'
  // Ropes and holds
  | 'works'
  | 'drives-piton'
  | 'cuts-hold'
  | 'on-rope'
  | 'on-holds'
  | 'ties-in'
  | 'ropes-to'
  | 'unties'
  | 'loses-rope'
  | 'lowers-rope'
  | 'takes-hold'
  | 'is-held'
  | 'is-freed'
  | 'struggles'
  // The table
  | 'joins'
  | 'leaves'
  | 'delays'
  | 'is-skipped'
  | 'plays-ahead'
  | 'stops-for-gm'
  | 'stops-for-breath'
  | 'stops-for-effect'
  | 'stops-stuck'
  | 'stops-at-limit'

export interface Particulars {
  readonly other?: string
  readonly amount?: number
  readonly feet?: number
  readonly label?: string
}

export interface HappenedEvent extends Particulars {
  readonly type: 'happened'
  readonly who: string
  readonly what: Happening
  readonly rule: string
}

/** The GM set a value directly. */
export interface OverruledEvent {
  readonly type: 'overruled'
  readonly who: string
  readonly field: string
  readonly value: string | number | boolean | null
}

export type CampaignHappening =
  | 'scene-starts'
  | 'scene-ends'
  | 'threatened'
  | 'calm'
  | 'conditions-change'
  | 'roll-dropped'
  | 'time-passes'
  | 'ruleset-changes'
  | 'house-rule'
  | 'session-starts'
  | 'imported'

export interface CampaignEvent extends Particulars {
  readonly type: 'campaign'
  readonly what: CampaignHappening
}

export type GameEvent =
  CheckEvent | RollEvent | MovedEvent | JumpedEvent | HurtEvent | HappenedEvent | OverruledEvent | CampaignEvent

/** One turn, or one other thing that happened. */
export interface Entry {
  readonly sceneId: string | null
  readonly sessionId: string | null
  readonly ruleset: string
  readonly round: number | null
  readonly clock: number
  /** Everyone in the events, as they were called then. */
  readonly names: Readonly<Record<string, string>>
  /** Where it left them, in feet above the route's start. */
  readonly heights: Readonly<Record<string, number>>
  /** Someone in it was hidden from the players. */
  readonly secret: boolean
  readonly events: readonly GameEvent[]
}

/** An entry on its way to the log, with the turns that playing ahead folds into it. */
export interface NewEntry extends Entry {
  readonly turns?: readonly Entry[]
}

export interface LoggedEntry extends Entry {
  readonly id: number
  /** How many turns are folded into it. */
  readonly folded: number
}
