import { profileOf } from '../../character/profile'
import type { Rule } from '../../dice/ask'
import type { Prospect } from '../../rulebook/ruleset'
import { tellHold } from '../../scene/handholds'
import { handsFull } from '../../scene/holding'
import { advance, isPullingUp, pullUp } from '../../scene/movement'
import type { Actor, Step } from '../../scene/step'
import { effortAtEase, effortOf, movesIn, type Effort, type Turn } from '../../scene/turn'
import { athleticsCheck, isBeyondRanks, naturalSpeed, SHARE_OF_SPEED, spareHands, type Band } from './athletics'
import { slip } from './fall'
import { climbModifiers, holdOf } from './surface'
import type { Tables } from './tables'

const SQUARE = 5

/** P4, P11. */
function distanceFor({ results }: Tables, actor: Actor, band: Band, turn: Turn): number {
  const move = profileOf(actor).speeds.land * SHARE_OF_SPEED[band]
  const moves = movesIn(turn)
  if (band === 'full' || results.rounding === 2) return move * moves
  const rounded = (feet: number): number => Math.floor(feet / SQUARE) * SQUARE
  return results.rounding === 0 ? rounded(move) * moves : rounded(move * moves)
}

/** P9: a standard action takes a hand, unless the GM says that it does not. */
function handsAreBusy(step: Step<Tables>, actor: Actor, turn: Turn): boolean {
  const acting = turn.standardAction && !turn.techniques.includes('no-hand-needed')
  return Math.min(2, handsFull(step, actor) + Number(acting)) > spareHands(step.tables, actor, 'climb')
}

function proceed(step: Step<Tables>, actor: Actor, turn: Turn, feet: number, rule: string): void {
  if (isPullingUp(actor, turn.toward)) pullUp(step, actor)
  else advance(step, actor, turn.toward, Math.min(feet, turn.limit ?? feet), 'climbs', rule)
}

export function* climb(step: Step<Tables>, actor: Actor, turn: Turn): Rule<Effort> {
  const moves = movesIn(turn)
  const speed = naturalSpeed(actor, 'climb')
  if (speed > 0) {
    if (moves === 0) step.tell(actor, 'stays', 'P12')
    else proceed(step, actor, turn, speed * moves, 'P12')
    return moves === 0 ? effortAtEase(turn) : effortOf(turn)
  }

  const hold = holdOf(step, actor, moves === 0 ? null : turn.toward)
  tellHold(step, actor, hold)
  const modifiers = climbModifiers(step, actor, hold)
  const band = yield* athleticsCheck(step, actor, { medium: 'climb', purpose: 'climb', dc: hold.dc, modifiers, turn })

  if (band === 'worst' && actor.place.status !== 'ground') yield* slip(step, actor)
  else if (moves === 0) step.tell(actor, 'stays', 'results')
  else if (SHARE_OF_SPEED[band] === 0) step.tell(actor, 'no-progress', band === 'worst' ? 'P6' : 'results')
  else if (handsAreBusy(step, actor, turn)) step.tell(actor, 'hands-busy', 'P9')
  else proceed(step, actor, turn, Math.min(distanceFor(step.tables, actor, band, turn), hold.feet), 'results')
  return effortOf(turn, hold.dc)
}

export function climbProspect(step: Step<Tables>, actor: Actor, turn: Turn): Prospect {
  const speed = naturalSpeed(actor, 'climb')
  if (speed > 0) return { modifiers: [], dc: null, hopeless: null, feet: speed }
  const hold = holdOf(step, actor, turn.moves === 0 ? null : turn.toward)
  let hopeless = null
  if (isBeyondRanks(step.tables, actor, 'climb', hold.dc)) hopeless = `This surface is beyond ${actor.name}’s ranks.`
  else if (turn.moves > 0 && handsAreBusy(step, actor, turn))
    hopeless = `${actor.name} needs a free hand to make progress.`
  const feet = distanceFor(step.tables, actor, 'quarter', turn) / Math.max(1, movesIn(turn))
  return { modifiers: climbModifiers(step, actor, hold), dc: hold.dc, hopeless, feet }
}
