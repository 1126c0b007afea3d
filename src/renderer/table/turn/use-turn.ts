import { computed, shallowRef, type Ref } from 'vue'
import type { DeedInput } from '@core/campaign/deeds'
import { isTravel } from '@core/scene/barred'
import { choicesFor, type Choice, type ChoiceId } from '@core/scene/choices'
import { followPlan, usualTechniques } from '@core/scene/plan'
import type { Turn } from '@core/scene/turn'
import { useCampaign } from '../../app/campaign-store'
import { act } from '../../deeds/act'
import { useDieEntry, type Intent } from '../../dice/die-entry'
import type { Table } from '../use-table'

const ROLL_FIRST = 'A roll is waiting. Answer it, or drop the step.'
export const NOBODY_NEXT = 'Nobody has a turn to take.'

export interface NextTurn {
  /** What Enter would do. */
  readonly turn: Readonly<Ref<Turn | null>>
  readonly choices: Readonly<Ref<readonly Choice[]>>
  /** Changes how the turn is to be taken. That is saved as the plan, so a round or playing ahead keeps to it too. */
  adjust(change: (turn: Turn) => Partial<Turn>): Promise<void>
  choose(id: ChoiceId): Promise<void>
  /** Answers the waiting roll, or else takes the planned turn. */
  enter(): Promise<void>
  /** Plays several turns. */
  playOn(deed: DeedInput): Promise<void>
}

export function useTurn({ sceneId, step, actor, waiting }: Table): NextTurn {
  const store = useCampaign()
  const entry = useDieEntry()
  const adjusted = shallowRef<{ who: string; revision: number } | null>(null)

  const turn = computed(() => {
    if (!actor.value) return null
    const { plan } = store.campaign.get('seat', actor.value.id)
    // What the GM has just set is shown as set, even if it is barred, so that the choices can say why.
    const justSet = adjusted.value?.who === actor.value.id && adjusted.value.revision === store.head?.revision
    if (justSet && plan) return plan
    const planned = followPlan(step.value, actor.value, plan)
    return isTravel(planned.action) ? planned : { ...planned, techniques: usualTechniques(step.value, actor.value) }
  })

  const choices = computed(() => {
    if (!actor.value || !turn.value) return []
    // Whoever is on the line is not being aided.
    return choicesFor(
      step.value,
      actor.value,
      turn.value.action === 'haul' ? { ...turn.value, allies: [] } : turn.value,
    )
  })

  /** A key may reach the head of the queue after its scene has ended, or after a roll has come up. */
  function whenFree(intend: () => Intent): Intent {
    if (!store.campaign.find('scene', sceneId)) return null
    return waiting.value ? ROLL_FIRST : intend()
  }

  function take(taken: Turn | null, die: number | null): Intent {
    return actor.value && taken ? act(sceneId, { type: 'turn', who: actor.value.id, turn: taken }, die) : NOBODY_NEXT
  }

  function savePlan(change: (turn: Turn) => Partial<Turn>): Intent {
    if (!actor.value || !turn.value) return NOBODY_NEXT
    const plan = { ...turn.value, ...change(turn.value) }
    adjusted.value = { who: actor.value.id, revision: (store.head?.revision ?? 0) + 1 }
    return { type: 'edit-seats', who: [actor.value.id], change: { plan } }
  }

  function takeChoice(id: ChoiceId, die: number | null): Intent {
    const choice = choices.value.find((one) => one.id === id)
    return choice ? take(choice.turn, die) : 'That is no longer a choice.'
  }

  return {
    turn,
    choices,
    adjust: (change) => entry.order(() => whenFree(() => savePlan(change))),
    choose: (id) => entry.spend((die) => whenFree(() => takeChoice(id, die))),
    enter: () => entry.spend((die) => entry.replyTo(sceneId, die) ?? whenFree(() => take(turn.value, die))),
    playOn: (deed) => entry.spend((die) => whenFree(() => act(sceneId, deed, die))),
  }
}
