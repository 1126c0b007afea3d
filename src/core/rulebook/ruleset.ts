import type { Character } from '../character/profile'
import type { Ability, Activity, SpeedMode } from '../character/sheet'
import type { Rule } from '../dice/ask'
import type { Modifier } from '../dice/modifier'
import type { Actor, Step } from '../scene/step'
import type { Effort, Pace, Turn } from '../scene/turn'
import type { Book, Ruling } from './book'
import type { CommonTables, TerrainBook } from './common-book'

export interface Skill {
  readonly id: string
  readonly label: string
  readonly ability: Ability
  /** The activities that it is rolled for. A skill with none is a plain check. */
  readonly activities: readonly Activity[]
  readonly armourCounts?: true
  /** It only lends a bonus or serves a rare check, so the party grid leaves it to the sheet. */
  readonly minor?: true
}

/** A tick on the sheet: a trait, feat, trick, power, familiar or item. */
export interface Trait {
  readonly id: string
  readonly label: string
  readonly note: string
}

export interface Unlock {
  readonly skill: string
  readonly rank: number
  readonly name: string
  readonly text: string
}

/** A way of taking a turn that only some rulesets know. Those of one group exclude each other. */
export interface Technique {
  readonly id: string
  readonly label: string
  readonly group?: string
  /** Chosen unless the GM says otherwise. */
  readonly usual?: boolean
  /** It means something only on a turn with a standard action. */
  readonly ofAction?: true
}

/** What a ruleset lets someone vary where they are. */
export interface Offer {
  readonly paces: readonly Pace[]
  readonly techniques: readonly Technique[]
  /** Actions beyond moving, staying put, waiting and rope work. */
  readonly actions: readonly ('swing' | 'hop-up' | 'cut-holds')[]
  /** How many allies they can aid at once. */
  readonly aids: number
}

/** A line for a character's card: what Belay does not run but the GM must know. */
export interface Reminder {
  readonly text: string
  readonly rule: string
}

/** A turn's movement check as it would be made, for warnings and for taking 10. */
export interface Prospect {
  readonly modifiers: readonly Modifier[]
  /** Null where no check is needed. */
  readonly dc: number | null
  /** Why no roll can bring progress, where more than the DC is in the way. */
  readonly hopeless: string | null
  /** Feet that one move covers on a bare success. */
  readonly feet: number
}

/** The movement of a turn, at the moment when it comes to a gap or a high jump. */
export interface Approach {
  readonly turn: Turn
  readonly runUp: number
  /** Feet of this turn's movement that are already spent. */
  readonly spent: number
}

export interface Landing {
  /** Feet of movement that the jump took. */
  readonly feet: number
  /** The run-up that it leaves them with, or null if it ends their movement. */
  readonly momentum: number | null
}

/** Something that happens to a character between turns. */
export type Disturbance =
  { readonly cause: 'damage'; readonly amount: number } | { readonly cause: 'attack' | 'hazard' }

/** What an ally's try at stopping a fall comes to. */
export type Catch = 'held' | 'slowed' | 'missed'

/** All that shared code knows of a ruleset. `T` is the numbers of its own book. */
export interface Ruleset<T extends CommonTables = CommonTables> {
  readonly id: string
  readonly name: string
  readonly summary: string
  readonly credit: string
  readonly book: Book & TerrainBook
  readonly rulings: readonly Ruling[]
  readonly skills: readonly Skill[]
  readonly traits: readonly Trait[]
  unlocks(tables: T): readonly Unlock[]

  // A character's numbers, wherever they are.
  modifiers(tables: T, character: Character, activity: Activity): Modifier[]
  /** What the ruleset adds to a plain check of one of its skills, beyond ranks, ability and armour. */
  plainModifiers?(tables: T, character: Character, skill: string): Modifier[]
  speed(character: Character, mode: SpeedMode): number
  breathCount(tables: T, character: Character): number
  /** Null where exertion is not counted. */
  stamina(tables: T, character: Character, turn: Turn | null): Stamina | null

  // What the GM is offered and told.
  offer(step: Step<T>, actor: Actor): Offer
  /** Why the turn is not allowed, or null. Asked after the shared reasons. */
  barred(step: Step<T>, actor: Actor, turn: Turn): string | null
  /** Why they cannot take 10 on this turn, or null. */
  barsTake10(step: Step<T>, actor: Actor, turn: Turn): string | null
  prospect(step: Step<T>, actor: Actor, turn: Turn): Prospect
  reminders(step: Step<T>, actor: Actor): Reminder[]

  // Turns.
  climb(step: Step<T>, actor: Actor, turn: Turn): Rule<Effort>
  swim(step: Step<T>, actor: Actor, turn: Turn): Rule<Effort>
  /** Without it, whoever has a fly speed flies with no check. */
  fly?(step: Step<T>, actor: Actor, turn: Turn): Rule<Effort>
  swing?(step: Step<T>, actor: Actor, turn: Turn): Rule<Effort>
  /** Rounds of work that a piton or a cut hold takes, and the feet of wall that it eases. */
  piton(tables: T): { readonly rounds: number; readonly feet: number }
  /** A turn with no action, on a surface, in water or in the air. Returns whether it is rest. */
  idle(step: Step<T>, actor: Actor): Rule<boolean>
  /** Whether they can rest where they are with no ground or anchor. */
  restsAnywhere(step: Step<T>, actor: Actor): boolean

  // Jumps.
  /** Without it, everyone can. */
  canJump?(actor: Actor): boolean
  runUpNeeded(tables: T, character: Character): number
  /** Feet that one move can cover, run-up and long jump together. */
  jumpAllowance(tables: T, character: Character): number
  jump(step: Step<T>, actor: Actor, approach: Approach): Rule<Landing>
  /** Returns the feet of movement that it took. */
  hopUp?(step: Step<T>, actor: Actor, turn: Turn): Rule<number>
  /** Feet taken off a deliberate drop before its damage is worked out. */
  softenDrop?(step: Step<T>, actor: Actor): Rule<number>

  // Falls and blows.
  disturb(step: Step<T>, actor: Actor, disturbance: Disturbance): Rule
  /** One short step of a fall from a surface. It must end the fall or move it on. */
  grab(step: Step<T>, actor: Actor): Rule
  /** What follows when an ally has only slowed a fall. Needed where `catchFaller` can say so. */
  fallOn?(step: Step<T>, actor: Actor): Rule
  catchFaller(step: Step<T>, catcher: Actor, faller: Actor, by: 'hand' | 'rope'): Rule<Catch>
  /** Whether someone knocked off an edge gets hold of it. */
  catchEdge(step: Step<T>, actor: Actor): Rule<boolean>

  // The end of a turn (C10).
  /** Exertion, the hourly check and depth: all that comes before breath. */
  tire(step: Step<T>, actor: Actor, effort: Effort): Rule
  /** Returns whether they hold it. */
  breathCheck(step: Step<T>, actor: Actor, earlierChecks: number): Rule<boolean>
  /** Exertion that this much rest gives back. */
  recovery(tables: T, rounds: number): number
}

export interface Stamina {
  readonly spent: number
  readonly limit: number
  /** Turns like the given one until the next check against fatigue. */
  readonly turnsLeft: number
}

/** A ruleset with a campaign's house rules applied. */
export interface Rulebook<T extends CommonTables = CommonTables> {
  readonly ruleset: Ruleset<T>
  readonly book: Book & TerrainBook
  readonly tables: T
}
