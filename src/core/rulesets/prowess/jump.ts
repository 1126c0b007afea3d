import { addAbility, addBonuses, addCheckPenalty } from '../../character/modifiers'
import { profileOf, type Character } from '../../character/profile'
import { ranksIn } from '../../character/sheet'
import type { Rule } from '../../dice/ask'
import { add, type Modifier } from '../../dice/modifier'
import type { PartOf } from '../../route/route'
import type { Approach, Landing, Technique } from '../../rulebook/ruleset'
import { check } from '../../scene/check'
import { knockProne } from '../../scene/fall'
import { crossGap, reachLedge, verticalReach } from '../../scene/leap'
import { advance } from '../../scene/movement'
import type { Actor, Step } from '../../scene/step'
import { movesIn, type Turn } from '../../scene/turn'
import type { Tables } from './tables'

type Start = 'standing' | 'walking' | 'running'

const USUAL_SPEED = 30

/** A long jump's height as a share of its length, by technique. */
const ARCS = [
  { id: 'high-arc', label: 'High arc', row: 'highArc', share: 1 / 2 },
  { id: 'low-arc', label: 'Low arc', row: 'lowArc', share: 1 / 8 },
  { id: 'flat-arc', label: 'Flat arc', row: 'flatArc', share: 0 },
] as const
const USUAL_ARC = 1 / 4

/** A high jump's drift as a share of its height. */
const DRIFT: Readonly<Record<Start, number>> = { running: 1 / 2, walking: 1 / 4, standing: 0 }

function hasRank(tables: Tables, character: Character, gate: keyof Tables['jumpGates']): boolean {
  return ranksIn(character.sheet, 'jump') >= tables.jumpGates[gate]
}

export function jumpTechniques(tables: Tables, character: Character, kind: 'gap' | 'high-jump'): Technique[] {
  const shapes =
    kind === 'gap'
      ? ARCS.map(({ id, label }) => ({ id, label, group: 'arc' }))
      : [
          { id: 'less-drift', label: 'Less drift', group: 'drift' },
          { id: 'no-drift', label: 'No drift', group: 'drift' },
        ]
  return [
    { id: 'land-on-feet', label: 'Land on feet', usual: hasRank(tables, character, 'competent') },
    ...(hasRank(tables, character, 'control') ? [] : [{ id: 'uncontrolled', label: 'Uncontrolled' }]),
    ...shapes,
  ]
}

/** P1, P3, P20. */
export function jumpModifiers({ jump, athletics }: Tables, character: Character): Modifier[] {
  const modifiers: Modifier[] = []
  const over = profileOf(character).speeds.land - USUAL_SPEED
  add(modifiers, 'ranks', ranksIn(character.sheet, 'jump'))
  addAbility(modifiers, character, 'str')
  addCheckPenalty(modifiers, character, athletics.armour)
  add(modifiers, 'speed', over > 0 ? jump.fast * Math.floor(over / 10) : jump.slow * Math.floor(-over / 5))
  addBonuses(modifiers, character, 'athletics', 'jump')
  return modifiers
}

/** The Jump Check Distance table. */
function tableDistance({ jumpDistance: per }: Tables, result: number): number {
  const points = (over: number, upTo: number): number => Math.max(0, Math.min(result, upTo) - over)
  return (
    per.to20 * points(0, 20) +
    per.to25 * points(20, 25) +
    per.to30 * points(25, 30) +
    per.to35 * points(30, 35) +
    per.to40 * points(35, 40) +
    per.beyond * points(40, Infinity)
  )
}

function longDistance(tables: Tables, character: Character, result: number): number {
  return tableDistance(tables, result) * (hasRank(tables, character, 'winds') ? 1.5 : 1)
}

/** P21. */
function highDistance(tables: Tables, character: Character, result: number): number {
  if (hasRank(tables, character, 'heavens')) return tableDistance(tables, result)
  if (hasRank(tables, character, 'atlasHigh')) return longDistance(tables, character, result) / 2
  return tableDistance(tables, result) / 4
}

/** P22. */
export function jumpAllowance(tables: Tables, character: Character): number {
  const { land } = profileOf(character).speeds
  if (hasRank(tables, character, 'winds')) return land * 2
  return hasRank(tables, character, 'atlasLong') ? land * 1.5 : land
}

export function runUpNeeded(tables: Tables, { sheet }: Character): number {
  return tables.runningStart[sheet.size]
}

function startOf(tables: Tables, { sheet: { size } }: Character, runUp: number): Start {
  if (runUp >= tables.runningStart[size]) return 'running'
  return runUp >= tables.walkingStart[size] ? 'walking' : 'standing'
}

/** P20: the check that both kinds of jump make. `shaping` is the price of a chosen arc or drift. */
function* jumpCheck(
  step: Step<Tables>,
  actor: Actor,
  turn: Turn,
  start: Start,
  shaping: Modifier | null,
): Rule<number> {
  const { tables } = step
  const modifiers = jumpModifiers(tables, actor)
  add(modifiers, `${start} start`, tables.jump[start])
  if (!hasRank(tables, actor, 'control') && !turn.techniques.includes('uncontrolled')) {
    add(modifiers, 'untrained', tables.jump.untrained)
  }
  if (turn.techniques.includes('land-on-feet') && !hasRank(tables, actor, 'competent')) {
    add(modifiers, 'landing on feet', tables.jump.landing)
  }
  if (shaping) add(modifiers, shaping.label, shaping.value)
  const ten = turn.take10 ? 'taken' : undefined
  return (yield* check(step, actor, { purpose: 'jump', modifiers, dc: null, rule: 'jump', ten })).total
}

/** Returns whether they are on their feet. */
function land(step: Step<Tables>, actor: Actor, turn: Turn, overran: boolean): boolean {
  const upright = !overran && turn.techniques.includes('land-on-feet')
  if (overran) step.tell(actor, 'overruns', 'P22')
  if (!upright) knockProne(step, actor, overran ? 'P22' : 'P20')
  return upright
}

function* longJump(
  step: Step<Tables>,
  actor: Actor,
  gap: PartOf<'gap'>,
  { turn, runUp, spent }: Approach,
): Rule<Landing> {
  const { tables } = step
  const arc = ARCS.find(({ id }) => turn.techniques.includes(id))
  const shaping = arc ? { label: arc.label.toLowerCase(), value: tables.jump[arc.row] } : null
  const result = yield* jumpCheck(step, actor, turn, startOf(tables, actor, runUp), shaping)

  const distance = longDistance(tables, actor, result)
  const feet = turn.techniques.includes('uncontrolled') ? distance : Math.min(distance, gap.length)
  const nearEnough = gap.length - distance < verticalReach(tables, actor)
  const peak = distance * (arc?.share ?? USUAL_ARC)
  if (!(yield* crossGap(step, actor, gap, { distance, peak, nearEnough, rule: 'jumpDistance' })))
    return { feet, momentum: null }

  if (feet > gap.length && actor.leg.part.kind === 'ground')
    advance(step, actor, 'onward', feet - gap.length, 'moves', 'P20')
  const upright = land(step, actor, turn, spent + feet > jumpAllowance(tables, actor) * movesIn(turn))
  // Landing on one's feet is a running start for the next long jump.
  return { feet, momentum: upright ? runUpNeeded(tables, actor) : null }
}

function driftOf({ jump }: Tables, start: Start, { techniques }: Turn): { share: number; shaping: Modifier | null } {
  if (start !== 'standing' && techniques.includes('no-drift')) {
    const value = start === 'running' ? jump.noDriftRunning : jump.noDriftWalking
    return { share: 0, shaping: { label: 'no drift', value } }
  }
  if (start === 'running' && techniques.includes('less-drift')) {
    return { share: DRIFT.walking, shaping: { label: 'less drift', value: jump.lessDrift } }
  }
  return { share: DRIFT[start], shaping: null }
}

/** Too little ground after a high jump turns a running start into a walking one, and a walking one into none. */
function momentumAfter({ jump, walkingStart }: Tables, actor: Actor, start: Start, runUp: number): number {
  const { part } = actor.leg
  if (part.kind === 'ground' && part.length >= jump.stride) return runUp
  return start === 'running' ? walkingStart[actor.sheet.size] : 0
}

function* highJump(step: Step<Tables>, actor: Actor, { turn, runUp, spent }: Approach): Rule<Landing> {
  const { tables } = step
  const start = startOf(tables, actor, runUp)
  const { share, shaping } = driftOf(tables, start, turn)
  const distance = highDistance(tables, actor, yield* jumpCheck(step, actor, turn, start, shaping))
  const height = turn.techniques.includes('uncontrolled') ? distance : Math.min(distance, actor.leg.part.length)
  const drift = height * share
  const { land: speed } = profileOf(actor).speeds

  // A standing high jump has no drift, but is a move by itself.
  const feet = start === 'standing' ? speed : drift
  const outcome = reachLedge(step, actor, { distance, drift, rule: 'P21' })
  if (outcome === 'hanging') return { feet, momentum: null }
  const upright = land(step, actor, turn, drift > 0 && spent + drift > speed * movesIn(turn))
  return { feet, momentum: upright && outcome === 'over' ? momentumAfter(tables, actor, start, runUp + drift) : null }
}

export function jump(step: Step<Tables>, actor: Actor, approach: Approach): Rule<Landing> {
  const { part } = actor.leg
  return part.kind === 'gap' ? longJump(step, actor, part, approach) : highJump(step, actor, approach)
}

/** Hop Up: no start counts, and only a failure costs movement. */
export function* hopUp(step: Step<Tables>, actor: Actor, turn: Turn): Rule<number> {
  const { hopDc: dc, hopLoss } = step.tables.jump
  const modifiers = jumpModifiers(step.tables, actor)
  const ten = turn.take10 ? 'taken' : undefined
  const { passed } = yield* check(step, actor, { purpose: 'hop-up', modifiers, dc, rule: 'jump', ten })
  step.tell(actor, passed ? 'hops-up' : 'misses-hop', 'jump', { feet: passed ? 0 : hopLoss })
  return passed ? 0 : hopLoss
}
