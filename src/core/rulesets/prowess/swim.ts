import { abilityModifiers } from '../../character/modifiers'
import { profileOf, type Character } from '../../character/profile'
import type { Rule } from '../../dice/ask'
import { add, type Modifier } from '../../dice/modifier'
import type { Happening } from '../../log/event'
import type { Prospect } from '../../rulebook/ruleset'
import { conditionModifiers } from '../../rulebook/terrain'
import { forfeitBreath } from '../../scene/breath'
import { check } from '../../scene/check'
import { conditionsAt, waterDc } from '../../scene/handholds'
import { handsFull } from '../../scene/holding'
import { advance, changeDepth } from '../../scene/movement'
import type { Actor, Step } from '../../scene/step'
import { effortAtEase, effortOf, movesIn, type Effort, type Turn } from '../../scene/turn'
import {
  athleticsCheck,
  athleticsModifiers,
  isBeyondRanks,
  naturalSpeed,
  SHARE_OF_SPEED,
  spareHands,
  type Band,
} from './athletics'
import type { Tables } from './tables'

/** P4: the band says which action treading water took. */
const TREADING: Readonly<Record<Exclude<Band, 'worst'>, Happening>> = {
  full: 'treads-free',
  half: 'treads-free',
  quarter: 'treads-swift',
  none: 'treads-move',
}

/** The share of their height that a blow sinks a swimmer. */
const SINKING: Readonly<Record<Band, number>> = { full: 0, half: 0, quarter: 1 / 8, none: 1 / 2, worst: 1 }

function conOf(character: Character): number {
  return profileOf(character).scores.con ?? 0
}

/** P10. */
function swimModifiers(step: Step<Tables>, actor: Actor): Modifier[] {
  const modifiers = athleticsModifiers(step.tables, actor, 'swim')
  const hands = Math.max(0, handsFull(step, actor) - spareHands(step.tables, actor, 'swim'))
  add(modifiers, 'full hands', hands * step.tables.athletics.handInWater)
  modifiers.push(...conditionModifiers(step.book.waterConditions, conditionsAt(actor)))
  return modifiers
}

function swimCheck(step: Step<Tables>, actor: Actor, turn?: Turn): Rule<Band> {
  const modifiers = swimModifiers(step, actor)
  return athleticsCheck(step, actor, { medium: 'swim', purpose: 'swim', dc: waterDc(step, actor), modifiers, turn })
}

export function* swim(step: Step<Tables>, actor: Actor, turn: Turn): Rule<Effort> {
  const moves = movesIn(turn)
  const go = (speed: number, rule: string): number =>
    advance(step, actor, turn.toward, Math.min(speed * moves, turn.limit ?? Infinity), 'swims', rule)

  const speed = naturalSpeed(actor, 'swim')
  if (speed > 0) {
    if (moves === 0) step.tell(actor, 'stays', 'P12')
    else go(speed, 'P12')
    return moves === 0 ? effortAtEase(turn) : effortOf(turn)
  }

  const effort = effortOf(turn, waterDc(step, actor))
  const band = yield* swimCheck(step, actor, turn)
  if (band === 'worst') {
    changeDepth(step, actor, actor.sheet.height, 'sinks', 'results')
    forfeitBreath(step, actor, conOf(actor), 'P14')
  } else if (moves > 0) go(profileOf(actor).speeds.land * SHARE_OF_SPEED[band], 'results')
  else {
    step.tell(actor, TREADING[band], 'results')
    // P18: treading water as a free action is rest.
    if (TREADING[band] === 'treads-free' && actor.place.depth === 0 && !turn.standardAction) return effortAtEase(turn)
  }
  return effort
}

/** P19. */
export function founder(step: Step<Tables>, actor: Actor): void {
  changeDepth(step, actor, actor.sheet.height / 2, 'sinks', 'P19')
}

/** The damage half of each row of the Swim result table. */
export function* weatherBlow(step: Step<Tables>, actor: Actor): Rule {
  const wasUnder = actor.place.depth > 0
  const band = yield* swimCheck(step, actor)
  if (SINKING[band] === 0) return step.tell(actor, 'stays', 'results')
  const { height } = actor.sheet
  const feet = Math.min(height * SINKING[band], height - actor.place.sunk)
  const sunk = changeDepth(step, actor, Math.max(0, feet), 'sinks', 'results')
  actor.setPlace({ sunk: actor.place.sunk + sunk })
  if (band === 'worst') forfeitBreath(step, actor, Infinity, 'results')
  else if (band === 'none' && wasUnder) forfeitBreath(step, actor, Math.floor(conOf(actor) / 2), 'P14')
}

export function swimProspect(step: Step<Tables>, actor: Actor): Prospect {
  const speed = naturalSpeed(actor, 'swim')
  if (speed > 0) return { modifiers: [], dc: null, hopeless: null, feet: speed }
  const dc = waterDc(step, actor)
  const hopeless = isBeyondRanks(step.tables, actor, 'swim', dc) ? `This water is beyond ${actor.name}’s ranks.` : null
  return {
    modifiers: swimModifiers(step, actor),
    dc,
    hopeless,
    feet: profileOf(actor).speeds.land * SHARE_OF_SPEED.quarter,
  }
}

/** P14. */
export function breathCount({ breath }: Tables, character: Character): number {
  return Math.floor(breath.perCon * conOf(character))
}

export function* breathCheck(step: Step<Tables>, actor: Actor, earlierChecks: number): Rule<boolean> {
  const dc = step.tables.breath.dc + step.tables.breath.rise * earlierChecks
  const modifiers = abilityModifiers(actor, 'con')
  return (yield* check(step, actor, { purpose: 'breath', modifiers, dc, rule: 'P14' })).passed
}
