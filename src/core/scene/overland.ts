import type { Rule } from '../dice/ask'
import type { Leg } from '../route/course'
import type { Part, PartOf } from '../route/route'
import { advance } from './movement'
import { slackToward } from './ropes'
import type { Actor, Step } from './step'
import { effortOf, isFullRound, movesIn, type Effort, type Turn } from './turn'

export type Leap = PartOf<'gap' | 'high-jump'>

export function isLeap(part: Part): part is Leap {
  return part.kind === 'gap' || part.kind === 'high-jump'
}

/** The jump that a move from here would come to, with nothing but ground before it. */
export function leapAhead(actor: Actor): Leap | null {
  let leg: Leg | null = actor.leg
  while (leg?.part.kind === 'ground') leg = leg.next
  return leg && isLeap(leg.part) ? leg.part : null
}

/** Whether a jump's run-up is taken in its own room, because no ground part leads up to it. */
export function hasOwnRoom({ leg }: Actor): boolean {
  return isLeap(leg.part) && leg.previous?.part.kind !== 'ground'
}

/** The run-up that someone at the brink takes in the jump's own room. */
function runUpInRoom(step: Step, actor: Actor, turn: Turn): number {
  const { part } = actor.leg
  if (!isLeap(part) || !hasOwnRoom(actor)) return 0
  const needed = step.ruleset.runUpNeeded(step.tables, actor) - actor.place.momentum
  return Math.min(part.room, turn.runUp ?? Math.max(0, needed))
}

export function ropeBarsLeap(step: Step, actor: Actor, part: Leap): boolean {
  return slackToward(step, actor, part.kind === 'gap' ? { x: 1, y: 0 } : { x: 0, y: 1 }) < part.length
}

/** Someone who comes to a jump in mid-move takes it only if the move has room for it, or they say so. */
function waitsAtBrink(step: Step, actor: Actor, turn: Turn, part: Leap, spent: number): boolean {
  if (step.ruleset.canJump?.(actor) === false) return true
  const allowance = step.ruleset.jumpAllowance(step.tables, actor) * movesIn(turn)
  const across = part.kind === 'gap' ? part.length : 0
  if (spent + across > (turn.limit ?? Infinity) || spent >= (turn.limit ?? Infinity)) return true
  return ropeBarsLeap(step, actor, part) || (spent + across > allowance && !turn.techniques.includes('overrun'))
}

/** A move over ground that carries on across gaps and up high jumps. The run-up is what was really covered. */
export function* travel(step: Step, actor: Actor, turn: Turn): Rule<Effort> {
  const speed = step.ruleset.speed(actor, 'land')
  const budget = Math.min(speed * movesIn(turn), turn.limit ?? Infinity)
  const onward = turn.toward === 'onward'
  let { momentum, owed: spent } = actor.place
  let jumped = false
  actor.setPlace({ owed: 0 })

  for (let first = true; actor.place.status === 'ground'; first = false) {
    const { leg } = actor
    if (leg.part.kind === 'ground') {
      if (spent >= budget && !first) break
      const feet = advance(step, actor, turn.toward, budget - spent, 'moves', 'C26')
      spent += feet
      momentum = onward ? momentum + feet : 0
      if (actor.leg === leg) break
    } else if (isLeap(leg.part) && onward) {
      if (!first && waitsAtBrink(step, actor, turn, leg.part, spent)) break
      const extra = first ? runUpInRoom(step, actor, turn) : 0
      const landing = yield* step.ruleset.jump(step, actor, { turn, runUp: momentum + extra, spent: spent + extra })
      spent += extra + landing.feet
      momentum = landing.momentum ?? 0
      jumped = true
      if (landing.momentum === null) break
    } else break
  }

  // More than a running start needs is worth nothing, and anything but moving loses it.
  const kept = Math.min(momentum, step.ruleset.runUpNeeded(step.tables, actor))
  const running = actor.place.status === 'ground' && (actor.leg.part.kind === 'ground' || isLeap(actor.leg.part))
  actor.setPlace({ momentum: running && !turn.standardAction ? kept : 0 })

  // P15: a jump costs by the moves that it uses.
  const effort = effortOf(turn)
  if (!jumped || isFullRound(turn)) return effort
  const used = Math.ceil(spent / step.ruleset.jumpAllowance(step.tables, actor))
  return { ...effort, moves: Math.max(1, Math.min(effort.moves, used)) }
}

/** A hop on to something waist high, then whatever is left of the move. */
export function* hopAndGoOn(step: Step, actor: Actor, turn: Turn): Rule<Effort> {
  const owed = step.ruleset.hopUp ? yield* step.ruleset.hopUp(step, actor, turn) : 0
  if (actor.leg.part.kind !== 'ground' || actor.place.status === 'done') return effortOf(turn)
  actor.setPlace({ owed })
  return yield* travel(step, actor, turn)
}
