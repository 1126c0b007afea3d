import type { Offer, Technique } from '@core/rulebook/ruleset'
import { isTravel, poisedFor } from '@core/scene/barred'
import { isFlyingPast } from '@core/scene/flying-past'
import { hasOwnRoom } from '@core/scene/overland'
import type { Actor, Step } from '@core/scene/step'
import { isFullRound, type Turn } from '@core/scene/turn'
import { formatLength, type Units } from '@core/units'
import { capitalised } from '@core/words'
import type { Shortcut } from '../../app/shortcuts'
import type { NextTurn } from './use-turn'

/** A way of varying the turn. One with `on` is a switch; the others step through values or open a form. */
export interface Option extends Shortcut {
  /** What its button says, where that is not its label. */
  readonly shown?: string
  readonly on?: boolean
}

export type Detail = 'limit' | 'runUp' | 'allies'

interface Context {
  readonly step: Step
  readonly actor: Actor
  readonly turn: Turn
  readonly units: Units
  readonly adjust: NextTurn['adjust']
  readonly setHands: (handsFull: number) => unknown
  readonly ask: (detail: Detail) => unknown
}

const NOTHING_TO_VARY: Offer = { paces: ['normal'], techniques: [], actions: [], aids: 0 }
const HANDS = ['Hands free', 'One hand full', 'Both hands full']
const group = 'How the turn is taken'

function toggled(chosen: readonly string[], technique: Technique, offered: readonly Technique[]): string[] {
  if (chosen.includes(technique.id)) return chosen.filter((id) => id !== technique.id)
  const rivals = offered.filter((other) => other.group && other.group === technique.group).map(({ id }) => id)
  return [...chosen.filter((id) => !rivals.includes(id)), technique.id]
}

/** All that the ruleset lets this character vary where they are. */
export function optionsFor({ step, actor, turn, units, adjust, setHands, ask }: Context): Option[] {
  const poised = poisedFor(step, actor, isTravel(turn.action) ? turn : { ...turn, action: 'move', toward: 'onward' })
  const { paces, techniques: offered, aids } = isFlyingPast(poised) ? NOTHING_TO_VARY : step.ruleset.offer(step, poised)
  const techniques = offered.filter(({ ofAction }) => !ofAction || turn.standardAction)
  const { handsFull } = actor.body
  const feet = (label: string, value: number | null): string =>
    value === null ? `${label}…` : `${label} ${formatLength(value, units)}`

  const options: (Option | false)[] = [
    {
      id: 'moves',
      label: 'Two moves',
      group,
      key: 'm',
      on: turn.moves === 2,
      barred: isFullRound(turn) ? 'A run or a charge takes the whole turn.' : null,
      run: () => adjust(({ moves }) => (moves === 2 ? { moves: 1 } : { moves: 2, standardAction: false })),
    },
    paces.length > 1 && {
      id: 'pace',
      label: `Change pace: ${paces.map(capitalised).join(', ').toLowerCase()}`,
      shown: `Pace: ${capitalised(turn.pace).toLowerCase()}`,
      group,
      key: 'f',
      run: () => adjust(({ pace }) => ({ pace: paces[(paces.indexOf(pace) + 1) % paces.length] })),
    },
    {
      id: 'take-10',
      label: 'Take 10',
      group,
      key: 'x',
      on: turn.take10,
      barred: turn.take10 ? null : step.ruleset.barsTake10(step, poised, turn),
      run: () => adjust(({ take10 }) => ({ take10: !take10 })),
    },
    {
      id: 'standard-action',
      label: 'Take a standard action too',
      shown: 'Standard action',
      group,
      key: 'a',
      on: turn.standardAction,
      run: () =>
        adjust(({ standardAction, moves }) => ({ standardAction: !standardAction, moves: Math.min(1, moves) })),
    },
    {
      id: 'hands',
      label: 'Change how many hands are full',
      shown: HANDS[handsFull],
      group,
      key: 'v',
      run: () => setHands((handsFull + 1) % HANDS.length),
    },
    ...techniques.map((technique, index) => ({
      id: `technique-${technique.id}`,
      label: technique.label,
      group,
      key: `Shift+Digit${index + 1}`,
      on: turn.techniques.includes(technique.id),
      run: () => adjust((now) => ({ techniques: toggled(now.techniques, technique, techniques) })),
    })),
    {
      id: 'limit',
      label: 'Stop after a distance',
      shown: feet('Stop after', turn.limit),
      group,
      key: 'l',
      run: () => ask('limit'),
    },
    !isFlyingPast(poised) &&
      hasOwnRoom(poised) && {
        id: 'run-up',
        label: 'Set the run-up',
        shown: feet('Run-up', turn.runUp),
        group,
        key: 'Shift+L',
        run: () => ask('runUp'),
      },
    aids > 0 &&
      turn.action !== 'haul' && {
        id: 'aid',
        label: 'Aid someone',
        shown: turn.allies.length > 0 ? `Aiding ${turn.allies.length}` : 'Aid…',
        group,
        key: 'Shift+A',
        run: () => ask('allies'),
      },
  ]
  return options.filter((option) => option !== false)
}
