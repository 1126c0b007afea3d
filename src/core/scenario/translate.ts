import type { DeedInput } from '../campaign/deeds'
import type { SheetInput } from '../character/sheet'
import { flatAmount } from '../dice/amount'
import { refuse } from '../refusal'
import type { PartInput } from '../route/route'
import { barred } from '../scene/barred'
import type { Overruling } from '../scene/overrule'
import type { Step } from '../scene/step'
import { RUN_MOVES, turnOf, type Turn } from '../scene/turn'
import { MINUTE } from '../time'
import type { Scenario, ScenarioCharacter, ScenarioStep } from './scenario'

/** A scenario gives each jump's run-up, so there is room for any. */
const ROOM = 1_000_000

export function partFor(obstacle: Scenario['obstacle']): PartInput {
  switch (obstacle.kind) {
    case 'air':
      return { ...obstacle, below: { drop: obstacle.altitude } }
    case 'gap':
      return { ...obstacle, room: ROOM, below: { drop: obstacle.depth } }
    case 'ledge':
      return { ...obstacle, kind: 'high-jump', room: ROOM }
    default:
      return obstacle
  }
}

export function sheetFor(character: ScenarioCharacter): SheetInput {
  const { name, size, height, str, dex, con, hp, cr, reflex, armorCheckPenalty, speeds, ranks, traits } = character
  const armour = { checkPenalty: armorCheckPenalty }
  return {
    name,
    size,
    height,
    abilities: { str, dex, con },
    maxHp: hp,
    level: cr,
    reflex,
    armour,
    speeds,
    ranks,
    traits,
  }
}

export function startFor({ handsFull, start: { position, ...start } }: ScenarioCharacter): Overruling {
  return { ...start, ...(handsFull > 0 && { handsFull }), ...(position !== undefined && { along: position }) }
}

type TurnStep = Extract<ScenarioStep, { do: 'climb' | 'swim' | 'fly' | 'jump' }>

export function turnFor(step: TurnStep): Turn {
  const { moves = 1, take10, standardAction, flatOut } = step
  const running = flatOut || (step.do === 'jump' && moves === RUN_MOVES)
  if (moves > 2 && !running) refuse('A turn has at most two moves.')
  const how = { moves: running ? 2 : moves, pace: running ? 'flat-out' : step.pace, take10, standardAction } as const
  switch (step.do) {
    case 'climb':
      return turnOf('climb', { ...how, toward: step.toward === 'up' ? 'onward' : 'back' })
    case 'swim':
      return turnOf('swim', { ...how, toward: step.toward === 'across' ? 'onward' : step.toward })
    case 'fly':
      return turnOf('fly', how)
    case 'jump': {
      const techniques = [...(step.landOnFeet ? ['land-on-feet'] : []), ...(step.uncontrolled ? ['uncontrolled'] : [])]
      return turnOf('move', { ...how, runUp: step.runUp, techniques })
    }
  }
}

export function deedFor(step: Exclude<ScenarioStep, { do: 'odds' }>, who: string, now: Step): DeedInput {
  if (step.do === 'damage') return { type: 'damage', who: [who], amount: flatAmount(step.amount) }
  if (step.do === 'rest') return { type: 'pass-time', who: [who], rounds: Math.round(step.minutes * MINUTE) }
  if (step.do === 'wait') return { type: 'turn', who, turn: turnOf('wait', { moves: 0 }) }
  const turn = turnFor(step)
  // A jump has two moves unless the step says otherwise or the jumper has only one.
  const longer = { ...turn, moves: 2 }
  const takesLonger = step.do === 'jump' && step.moves === undefined && !barred(now, now.actor(who), longer)
  return { type: 'turn', who, turn: takesLonger ? longer : turn }
}
