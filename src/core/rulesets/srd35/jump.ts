import { ranksIn } from '../../character/sheet'
import type { Rule } from '../../dice/ask'
import type { Approach, Landing } from '../../rulebook/ruleset'
import { check } from '../../scene/check'
import { knockProne } from '../../scene/fall'
import { crossGap, reachLedge, verticalReach } from '../../scene/leap'
import type { Actor, Step } from '../../scene/step'
import type { Turn } from '../../scene/turn'
import { ARC, isRunning, landUpright } from '../d20/jump'
import { SKILLS } from './skills'
import type { Tables } from './tables'

/** S2: a ledge over one's reach is jumped for with the hands, and a lower one with the feet. */
function heightToClear(tables: Tables, actor: Actor): number {
  const { length } = actor.leg.part
  const reach = verticalReach(tables, actor)
  return length > reach ? length - reach : length
}

export function* jump(step: Step<Tables>, actor: Actor, approach: Approach): Rule<Landing> {
  const { tables } = step
  const { part } = actor.leg
  const running = isRunning(tables, approach)
  const dcPerFoot =
    (part.kind === 'gap' ? tables.jumpDcs.long : tables.jumpDcs.high) * (running ? 1 : tables.jumpDcs.standing)
  const dc = Math.ceil(dcPerFoot * (part.kind === 'gap' ? part.length : heightToClear(tables, actor)))
  const modifiers = SKILLS.modifiers(tables, actor, 'jump', running ? ['running'] : [])
  const ten = approach.turn.take10 ? 'taken' : undefined
  const { total, margin } = yield* check(step, actor, {
    purpose: 'jump',
    modifiers,
    dc,
    bands: null,
    ten,
    rule: 'jumpDcs',
  })
  const distance = Math.max(0, total) / dcPerFoot

  const feet = part.kind === 'gap' ? Math.min(distance, part.length) : 0
  const landed =
    part.kind === 'gap'
      ? yield* crossGap(step, actor, part, {
          distance,
          peak: distance * ARC,
          nearEnough: -margin < tables.climbing.failBy,
          rule: 'jumpDcs',
        })
      : reachLedge(step, actor, { distance, drift: 0, rule: 'S2' }) === 'over'
  if (!landed) return { feet, momentum: null }
  if (ranksIn(actor.sheet, 'jump') > 0 || margin >= tables.jumpDcs.upright)
    return landUpright(step, actor, approach, feet)
  knockProne(step, actor, 'jumpDcs')
  return { feet, momentum: null }
}

export function* hopUp(step: Step<Tables>, actor: Actor, turn: Turn): Rule<number> {
  const { hop: dc, hopFeet: feet } = step.tables.jumpDcs
  const modifiers = SKILLS.modifiers(step.tables, actor, 'jump')
  const { passed } = yield* check(step, actor, {
    purpose: 'hop-up',
    modifiers,
    dc,
    ten: turn.take10 ? 'taken' : undefined,
    rule: 'jumpDcs',
  })
  step.tell(actor, passed ? 'hops-up' : 'misses-hop', 'jumpDcs', { feet })
  return feet
}
