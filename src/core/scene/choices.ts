import { slopeOf } from '../route/course'
import { isOnSurface, isStanding } from '../route/place'
import { barred, poisedFor } from './barred'
import { isRestrained } from './holding'
import { heightOf } from './movement'
import { isLeap } from './overland'
import { travelAction } from './plan'
import type { Actor, Step } from './step'
import { turnOf, type Action, type Toward, type Turn } from './turn'

export type ChoiceId =
  | 'onward'
  | 'back'
  | 'up'
  | 'down'
  | 'stay'
  | 'moor'
  | 'climb-instead'
  | 'take-off'
  | 'stand'
  | 'hop-up'
  | 'jump-down'
  | 'piton'
  | 'cut-holds'
  | 'struggle'
  | 'wait'

/** Something that a character could do with this turn. One that is barred stays on the list and says why. */
export interface Choice {
  readonly id: ChoiceId
  readonly label: string
  readonly turn: Turn
  readonly barred: string | null
}

/** How the GM has set the next turn to be taken, whatever it turns out to be. */
export type Stance = Omit<Turn, 'action' | 'toward'>

const STAYING: Readonly<Partial<Record<Action, string>>> = {
  climb: 'Hang on',
  swing: 'Hang on',
  swim: 'Tread water',
  fly: 'Hover',
}

function travelLabel(step: Step, actor: Actor, action: Action, toward: 'onward' | 'back'): string {
  const { leg, place } = poisedFor(step, actor, turnOf(action, { toward }))
  const onward = toward === 'onward'
  const rise = slopeOf(leg) * (onward ? 1 : -1)
  if (action === 'climb' && rise !== 0)
    return rise < 0 ? 'Climb down' : place.status === 'hanging' ? 'Pull up' : 'Climb up'
  if (onward && isLeap(leg.part)) return leg.part.kind === 'gap' ? 'Jump across' : 'Jump up'
  const verb = { climb: 'Climb', swim: 'Swim', fly: 'Fly', swing: 'Swing' }[action as string] ?? 'Move'
  return `${verb} ${onward ? 'on' : 'back'}`
}

export function choicesFor(step: Step, actor: Actor, stance: Stance): Choice[] {
  const { place, body, leg } = actor
  const choices: Choice[] = []
  const offer = (id: ChoiceId, label: string, turn: Turn): void => {
    choices.push({ id, label, turn, barred: barred(step, actor, turn) })
  }
  const go = (action: Action, toward: Toward): Turn => ({ ...stance, action, toward, moves: Math.max(1, stance.moves) })
  const simply = (action: Action): Turn => turnOf(action, { standardAction: stance.standardAction })
  const working = (action: Action): Turn => turnOf(action, { take10: stance.take10 })

  const action = travelAction(step, actor, 'onward')
  const back = travelAction(step, actor, 'back')
  if (place.status === 'falling') offer('onward', 'Pull out of the fall', { ...go(action, 'onward'), moves: 1 })
  else if (place.status !== 'done') offer('onward', travelLabel(step, actor, action, 'onward'), go(action, 'onward'))
  if (place.status !== 'falling') {
    if (back !== 'move' || leg.part.kind === 'ground' || place.along === 0) {
      offer('back', travelLabel(step, actor, back, 'back'), go(back, 'back'))
    }
    if ((action === 'swim' || action === 'fly') && place.status !== 'done') {
      offer('up', action === 'swim' ? 'Swim up' : 'Fly higher', go(action, 'up'))
      offer('down', action === 'swim' ? 'Dive' : 'Fly lower', go(action, 'down'))
    }
    const staying = isStanding(place) ? undefined : STAYING[action]
    if (staying) offer('stay', staying, { ...stance, action, toward: 'onward', moves: 0, pace: 'normal' })
  }
  if (place.status === 'swimming') {
    const onBottom = leg.part.kind === 'water' && place.depth === leg.part.depth
    offer('moor', onBottom ? 'Stand on the bottom' : 'Hold on to something', { ...simply('moor'), moves: 0 })
  }
  if (place.status === 'ground' && (isLeap(leg.part) || action === 'swing')) {
    offer('climb-instead', 'Climb it instead', { ...go('climb', 'onward'), pace: 'normal' })
  }
  if (place.way === 'floor' && actor.routePart.kind === 'air') offer('take-off', 'Take off', go('fly', 'up'))
  if (body.prone) offer('stand', 'Stand up', simply('stand'))

  const { actions } = step.ruleset.offer(step, actor)
  if (actions.includes('hop-up') && isStanding(place))
    offer('hop-up', 'Hop up', { ...go('hop-up', 'onward'), pace: 'normal' })
  if (place.status !== 'swimming' && place.status !== 'falling' && heightOf(step, actor) > 0) {
    offer('jump-down', 'Jump down', turnOf('jump-down'))
  }
  if (isOnSurface(place) || (isStanding(place) && heightOf(step, actor) > 0))
    offer('piton', 'Drive a piton', working('piton'))
  if (actions.includes('cut-holds')) offer('cut-holds', 'Cut a hold', working('cut-holds'))
  if (isRestrained(place)) offer('struggle', 'Struggle', turnOf('wait', { moves: 0, standardAction: true }))
  offer('wait', isStanding(place) ? 'Wait' : 'Do nothing', { ...simply('wait'), moves: 0 })
  return choices
}
