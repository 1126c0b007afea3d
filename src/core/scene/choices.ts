import { isHelpless } from '../character/health'
import { slopeOf } from '../route/course'
import { isOnSurface, isStanding, type Status } from '../route/place'
import { barred, poisedFor } from './barred'
import { isRestrained } from './holding'
import { heightOf } from './movement'
import { isLeap } from './overland'
import { earthboundAction, travelAction } from './plan'
import { gistOf, rehearse } from './rehearse'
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
  | 'on-foot'
  | 'take-off'
  | 'stand'
  | 'hop-up'
  | 'jump-down'
  | 'piton'
  | 'cut-holds'
  | 'struggle'
  | 'let-go'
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

const LETTING_GO: Readonly<Partial<Record<Status, string>>> = {
  swimming: 'Stop swimming',
  flying: 'Stop flying',
  falling: 'Fall on',
}

/** Doing nothing can be a fall, and then it must not look like a harmless wait. */
function isRash(step: Step, actor: Actor, idling: Turn): boolean {
  if (isStanding(actor.place) || isHelpless(actor) || barred(step, actor, idling)) return false
  return !gistOf(rehearse(step, actor, idling, 10)).some((gist) => ['waits', 'stays', 'struggles'].includes(gist))
}

function travelLabel(step: Step, actor: Actor, action: Action, toward: 'onward' | 'back'): string {
  const { leg, place } = poisedFor(step, actor, turnOf(action, { toward }))
  const onward = toward === 'onward'
  const rise = slopeOf(leg) * (onward ? 1 : -1)
  if (action === 'fly' && rise !== 0) return rise < 0 ? 'Fly down' : 'Fly up'
  if (action === 'climb' && rise !== 0)
    return rise < 0 ? 'Climb down' : place.status === 'hanging' ? 'Pull up' : 'Climb up'
  if (onward && action === 'move' && isLeap(leg.part)) return leg.part.kind === 'gap' ? 'Jump across' : 'Jump up'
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
  const unflown = earthboundAction(step, actor, 'onward')
  const back = travelAction(step, actor, 'back')
  if (place.status === 'falling') offer('onward', 'Pull out of the fall', { ...go(action, 'onward'), moves: 1 })
  else if (place.status !== 'done') offer('onward', travelLabel(step, actor, action, 'onward'), go(action, 'onward'))
  if (place.status !== 'falling') {
    if (back !== 'move' || leg.part.kind === 'ground' || place.along === 0) {
      offer('back', travelLabel(step, actor, back, 'back'), go(back, 'back'))
    }
    if ((unflown === 'swim' || unflown === 'fly') && place.status !== 'done') {
      offer('up', unflown === 'swim' ? 'Swim up' : 'Fly higher', go(unflown, 'up'))
      offer('down', unflown === 'swim' ? 'Dive' : 'Fly lower', go(unflown, 'down'))
    }
    const staying = isStanding(place) ? undefined : STAYING[action]
    if (staying) offer('stay', staying, { ...stance, action, toward: 'onward', moves: 0, pace: 'normal' })
  }
  if (place.status === 'swimming') {
    const onBottom = leg.part.kind === 'water' && place.depth === leg.part.depth
    offer('moor', onBottom ? 'Stand on the bottom' : 'Hold on to something', { ...simply('moor'), moves: 0 })
  }
  if (action !== unflown) {
    offer('on-foot', `${travelLabel(step, actor, unflown, 'onward')} instead`, {
      ...go(unflown, 'onward'),
      pace: 'normal',
    })
  } else if (action === 'swim' && !barred(step, actor, turnOf('fly')))
    offer('take-off', 'Fly over it', { ...go('fly', 'onward'), pace: 'normal' })
  if (place.status === 'ground' && (isLeap(leg.part) || unflown === 'swing')) {
    offer('climb-instead', 'Climb it instead', { ...go('climb', 'onward'), pace: 'normal' })
  }
  if (place.way === 'floor' && actor.routePart.kind === 'air' && !choices.some(({ id }) => id === 'take-off'))
    offer('take-off', 'Take off', go('fly', 'up'))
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
  const idling = { ...simply('wait'), moves: 0 }
  if (isRash(step, actor, idling)) offer('let-go', LETTING_GO[place.status] ?? 'Let go', idling)
  else offer('wait', 'Wait', idling)
  return choices
}
