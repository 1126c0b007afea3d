import { profileOf, type Character } from '../character/profile'
import { oneSizeSmaller } from '../character/size'
import type { Rule } from '../dice/ask'
import { legAt, spotOn } from '../route/course'
import type { PartOf } from '../route/route'
import type { CommonTables } from '../rulebook/common-book'
import { reflexSave } from './check'
import { comeOff, knockProne, plunge, takeFallDamage } from './fall'
import { leave, put } from './movement'
import type { Actor, Step } from './step'

export function verticalReach(tables: CommonTables, character: Character): number {
  const { size } = character.sheet
  return tables.reach[profileOf(character).traits.has('quadruped') ? oneSizeSmaller(size) : size]
}

function hangFromEdge(step: Step, actor: Actor, rule: string): void {
  const wall = legAt(step.course, { part: actor.place.part, way: 'far-wall' })
  step.tell(actor, 'grabs-edge', rule)
  put(step, actor, { ...spotOn(wall, wall.part.length), status: 'hanging' })
}

/** What a ruleset makes of a long jump's check. */
export interface LongJump {
  /** The most that it could clear. */
  readonly distance: number
  readonly peak: number
  /** Whether falling short by this much still leaves the edge within reach. */
  readonly nearEnough: boolean
  readonly rule: string
}

/** Sees a long jump to its end. Returns whether the jumper is on the far side and unhurt. */
export function* crossGap(step: Step, actor: Actor, gap: PartOf<'gap'>, jump: LongJump): Rule<boolean> {
  const { distance, peak, rule } = jump
  step.events.push({ type: 'jumped', who: actor.id, kind: 'long', distance, needed: gap.length, arc: peak, rule })
  if (peak < gap.hurdle) {
    step.tell(actor, 'hits-hurdle', rule, { feet: gap.hurdle })
    knockProne(step, actor, rule)
    return false
  }
  const far = distance >= gap.length
  if (far && peak >= gap.rise) {
    leave(step, actor, 'onward')
    // Only the drop below the take-off hurts.
    const harmed = gap.rise < 0 && (yield* takeFallDamage(step, actor, -gap.rise, true))
    if (harmed) knockProne(step, actor, 'C4')
    return !harmed
  }

  // With no drop on the far side there is no edge: the jumper just comes down short.
  const hasEdge = gap.below.drop + gap.rise > 0
  const reaches = hasEdge && peak + verticalReach(step.tables, actor) >= gap.rise
  if (reaches && (far || (jump.nearEnough && (yield* reflexSave(step, actor, step.tables.edges.reflex, rule))))) {
    hangFromEdge(step, actor, far ? 'C22' : rule)
    return false
  }
  step.tell(actor, 'falls-short', rule)
  comeOff(step, actor)
  yield* plunge(step, actor, rule)
  if (actor.place.way === 'floor') put(step, actor, { along: Math.min(distance, gap.length) })
  return false
}

export interface HighJump {
  readonly distance: number
  readonly drift: number
  readonly rule: string
}

/** Sees a high jump to its end: on top, hanging from the edge, or back where they were. */
export function reachLedge(
  step: Step,
  actor: Actor,
  { distance, drift, rule }: HighJump,
): 'over' | 'hanging' | 'short' {
  const needed = actor.leg.part.length
  step.events.push({ type: 'jumped', who: actor.id, kind: 'high', distance, needed, arc: drift, rule })
  if (distance >= needed) {
    leave(step, actor, 'onward')
    return 'over'
  }
  if (distance + verticalReach(step.tables, actor) >= needed) {
    hangFromEdge(step, actor, rule)
    return 'hanging'
  }
  step.tell(actor, 'falls-short', rule)
  return 'short'
}

export function grabsEdgeByReflex(step: Step, actor: Actor): Rule<boolean> {
  return reflexSave(step, actor, step.tables.edges.reflex, 'edges')
}
