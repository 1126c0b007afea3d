import { hasTrait, type Character } from '../../character/profile'
import { sizeSteps } from '../../character/size'
import type { Rule } from '../../dice/ask'
import type { Approach, Landing, Technique } from '../../rulebook/ruleset'
import { check } from '../../scene/check'
import { crossGap, reachLedge } from '../../scene/leap'
import type { Actor, Step } from '../../scene/step'
import { ARC, isRunning, landUpright } from '../d20/jump'
import { speed } from '../d20/skill'
import { ATHLETICS } from './athletics'
import type { Tables } from './tables'

type Kind = keyof Tables['jumpLeast']

const USUAL_SPEED = 30
const SQUARE = 5

export const LONG_JUMP_TECHNIQUES: readonly Technique[] = [
  { id: 'pole', label: 'Use a pole' },
  { id: 'backward', label: 'Backward' },
]

/** U11: scaled by speed, then capped by height. */
function distanceFor(tables: Tables, character: Character, kind: Kind, result: number): number {
  const plain = tables.jumpLeast[kind] + Math.floor(Math.max(0, result - 10) / tables.jumpPoints[kind])
  const scaled = (plain * speed(character, 'land')) / USUAL_SPEED
  const uncapped = hasTrait(character, 'jump-spell') || hasTrait(character, 'great-leaper')
  return uncapped ? scaled : Math.min(scaled, tables.jumpCap[kind] * character.sheet.height)
}

function meleeReach({ sheet }: Character): number {
  const steps = sizeSteps(sheet.size)
  return steps < -1 ? 0 : SQUARE * (1 + Math.max(0, steps))
}

function kindOf(tables: Tables, long: boolean, approach: Approach): Kind {
  if (long && approach.turn.techniques.includes('backward')) return 'backward'
  if (isRunning(tables, approach)) return long ? 'runningLong' : 'runningHigh'
  return long ? 'standingLong' : 'standingHigh'
}

export function* jump(step: Step<Tables>, actor: Actor, approach: Approach): Rule<Landing> {
  const { tables } = step
  const { part } = actor.leg
  const { techniques, take10 } = approach.turn
  const modifiers = ATHLETICS.modifiers(tables, actor, 'jump')
  const vaulting = part.kind === 'gap' && techniques.includes('pole')
  if (vaulting) modifiers.push({ label: 'pole', value: tables.traits.pole, type: 'circumstance' })
  const { total } = yield* check(step, actor, {
    purpose: 'jump',
    modifiers,
    dc: null,
    ten: take10 ? 'taken' : undefined,
    rule: 'U11',
  })
  const distance = distanceFor(tables, actor, kindOf(tables, part.kind === 'gap', approach), total)

  if (part.kind !== 'gap')
    return { feet: 0, momentum: reachLedge(step, actor, { distance, drift: 0, rule: 'U11' }) === 'over' ? 0 : null }
  const nearEnough = part.length - distance <= meleeReach(actor)
  const across = yield* crossGap(step, actor, part, { distance, peak: distance * ARC, nearEnough, rule: 'U11' })
  if (vaulting) step.tell(actor, 'drops-pole', 'traits')
  return across ? landUpright(step, actor, approach, part.length) : { feet: distance, momentum: null }
}
