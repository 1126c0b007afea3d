import { slopeOf } from '../route/course'
import type { Part } from '../route/route'
import { findRow } from '../rulebook/book'
import { baseDc } from '../rulebook/terrain'
import type { Fixture } from './rigging'
import { pointAt } from './ropes'
import type { Actor, Step } from './step'
import type { Toward } from './turn'

/** What a climber is holding on to: the rock itself, an edge, or something fixed to the rock. */
export interface Hold {
  readonly dc: number
  readonly conditions: readonly string[]
  readonly slope: boolean
  readonly rope: boolean
  /** How far it lasts in the direction of travel. */
  readonly feet: number
}

const NO_CONDITIONS: readonly string[] = []

function rockOf(step: Step, actor: Actor): Hold {
  const { part } = actor.leg
  const conditions = 'conditions' in part ? part.conditions : NO_CONDITIONS
  const slope = part.kind === 'climb' && part.shape === 'slope'
  if (actor.place.status === 'hanging' || !('dc' in part)) {
    return { dc: step.tables.edges.pullUp, conditions, slope: false, rope: false, feet: Infinity }
  }
  const rope = part.surface?.includes('rope') ?? false
  return { dc: baseDc(step.book.surfaces, part), conditions, slope, rope, feet: Infinity }
}

/** A ruleset either prices a rope beside a wall in its own row, or counts the wall as one side of a chimney. */
function ropeHold(step: Step, part: Part, kind: Fixture['kind'], rock: Hold): Omit<Hold, 'feet'> {
  const braced = part.kind === 'climb' && part.shape !== 'overhang'
  const ownRow = braced ? findRow(step.book.surfaces, `${kind}-by-wall`) : undefined
  const dc = ownRow?.value ?? baseDc(step.book.surfaces, { surface: kind, dc: rock.dc })
  return { dc, conditions: braced && !ownRow ? ['chimney'] : NO_CONDITIONS, slope: false, rope: true }
}

function fixedHolds(step: Step, actor: Actor, rock: Hold, upward: number): Hold[] {
  const { x, y } = actor.point
  const spans = step.rigging.fixtures.flatMap(({ kind, at, length }) => {
    const point = pointAt(step, at)
    const hangs = kind === 'rope' || kind === 'knotted-rope'
    const low = hangs ? point.y - length : point.y
    return point.x === x && length > 0 ? [{ kind, hangs, low, high: low + length }] : []
  })

  // Pitons and holds that join make one ladder.
  const ladders: typeof spans = []
  for (const span of spans.filter(({ hangs }) => !hangs).sort((a, b) => a.low - b.low)) {
    const last = ladders.at(-1)
    if (last && span.low <= last.high) last.high = Math.max(last.high, span.high)
    else ladders.push(span)
  }

  return [...spans.filter(({ hangs }) => hangs), ...ladders].flatMap(({ kind, hangs, low, high }): Hold[] => {
    const feet = upward === 0 ? Infinity : upward > 0 ? high - y : y - low
    if (y < low || y > high || feet <= 0) return []
    if (hangs) return [{ ...ropeHold(step, actor.leg.part, kind, rock), feet }]
    return [{ ...rock, dc: baseDc(step.book.surfaces, { surface: 'pitons', dc: rock.dc }), feet }]
  })
}

/** P2: a climber uses whichever of rock, rope and pitons the ruleset rates easiest. Null is staying put. */
export function easiestHold(step: Step, actor: Actor, toward: Toward | null, rate: (hold: Hold) => number): Hold {
  const rock = rockOf(step, actor)
  const slope = slopeOf(actor.leg)
  if (step.rigging.fixtures.length === 0 || slope === 0) return rock
  const upward = toward === null ? 0 : slope * (toward === 'onward' ? 1 : -1)
  return fixedHolds(step, actor, rock, upward).reduce((best, hold) => (rate(hold) < rate(best) ? hold : best), rock)
}

/** Says why a move has a DC other than the wall's, and may end early. */
export function tellHold(step: Step, actor: Actor, { rope, feet }: Hold): void {
  if (feet < Infinity) step.tell(actor, rope ? 'on-rope' : 'on-holds', 'C13', { feet })
}

/** The base DC of the water where a swimmer is. */
export function waterDc(step: Step, actor: Actor): number {
  const { part } = actor.leg
  if (part.kind !== 'water') return 0
  return actor.place.depth > 0 && part.deepDc !== null ? part.deepDc : baseDc(step.book.waters, part)
}

export function conditionsAt({ leg: { part } }: Actor): readonly string[] {
  return 'conditions' in part ? part.conditions : NO_CONDITIONS
}
