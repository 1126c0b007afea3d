import { isHelpless } from '../../character/health'
import { enduranceModifiers } from '../../character/modifiers'
import { profileOf, type Character } from '../../character/profile'
import type { Rule } from '../../dice/ask'
import type { Stamina } from '../../rulebook/ruleset'
import { check } from '../../scene/check'
import { worsenFatigue } from '../../scene/rest'
import type { Actor, Step } from '../../scene/step'
import { effortOf, RUN_MOVES, type Effort, type Turn } from '../../scene/turn'
import { suffer } from '../../scene/wounds'
import type { Tables } from './tables'

/** P15. Null for those who never tire. */
function limitOf({ exertion }: Tables, character: Character): number | null {
  const { con } = profileOf(character).scores
  return exertion.counted && con !== null ? exertion.perCon * con : null
}

function costOf({ exertion }: Tables, { moves, standardAction }: Effort): number {
  if (moves >= RUN_MOVES) return exertion.flatOut
  return moves > 1 || standardAction ? exertion.hustle : exertion.steady
}

/** P16: the first multiple of 150 that lies ahead and is at or over the limit. */
function nextCheckAt({ exertion: { checkEvery } }: Tables, spent: number, limit: number): number {
  return Math.max(Math.floor(spent / checkEvery) + 1, Math.ceil(limit / checkEvery)) * checkEvery
}

function* endure(step: Step<Tables>, actor: Actor, terrainDc: number | null): Rule {
  const { leastDc, nonlethalPerDc, failure, failureDice } = step.tables.exertion
  const { nonlethal, fatigueChecks, fatigue } = actor.body
  const dc = Math.max(leastDc, terrainDc ?? leastDc) + Math.floor(nonlethal / nonlethalPerDc) + fatigueChecks
  actor.setBody({ fatigueChecks: fatigueChecks + 1 })
  const { passed } = yield* check(step, actor, {
    purpose: 'fatigue',
    modifiers: enduranceModifiers(actor),
    dc,
    rule: 'P16',
  })
  if (passed) return
  if (failure === 0 && fatigue !== 'exhausted') worsenFatigue(step, actor, 'P16')
  else yield* suffer(step, actor, { purpose: 'nonlethal', count: failureDice, sides: 6, rule: 'P16' })
}

export function* exert(step: Step<Tables>, actor: Actor, effort: Effort): Rule {
  const limit = limitOf(step.tables, actor)
  if (limit === null || effort.kind !== 'work') return
  const before = actor.body.exertion
  const exertion = before + costOf(step.tables, effort)
  actor.setBody({ exertion })
  if (exertion >= nextCheckAt(step.tables, before, limit) && !isHelpless(actor))
    yield* endure(step, actor, effort.terrainDc)
}

export function stamina(tables: Tables, character: Character, turn: Turn | null): Stamina | null {
  const limit = limitOf(tables, character)
  if (limit === null) return null
  const spent = character.body.exertion
  const cost = turn ? costOf(tables, effortOf(turn)) : tables.exertion.steady
  return { spent, limit, turnsLeft: Math.ceil((nextCheckAt(tables, spent, limit) - spent) / Math.max(1, cost)) }
}
