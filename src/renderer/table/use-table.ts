import { computed, inject, provide, shallowRef, type InjectionKey, type Ref } from 'vue'
import type { DeedInput } from '@core/campaign/deeds'
import type { Scene, Waiting } from '@core/campaign/records'
import { stageOf, yetToAct } from '@core/campaign/stage'
import { Step, type Actor } from '@core/scene/step'
import { useCampaign } from '../app/campaign-store'
import { act } from './deeds/act'
import { useDieEntry } from './dice/die-entry'

/** One open scene, as every piece of its table sees it. */
export interface Table {
  readonly sceneId: string
  readonly scene: Readonly<Ref<Scene>>
  /** For asking the rules what may be done. It is never run. */
  readonly step: Readonly<Ref<Step>>
  readonly waiting: Readonly<Ref<Waiting | undefined>>
  /** Whose turn it is, if anyone's. */
  readonly next: Readonly<Ref<string | null>>
  /** Whom the keys act on: whoever the GM has picked, or else whoever is next. */
  readonly actor: Readonly<Ref<Actor | null>>
  /** A pick lasts until someone takes a turn. */
  pick(id: string | null): void
  perform(deed: DeedInput): Promise<void>
}

export const PICK_FIRST = 'Pick someone first.'

const TABLE: InjectionKey<Table> = Symbol('table')

export function provideTable(sceneId: string): Table {
  const store = useCampaign()
  const entry = useDieEntry()
  const scene = computed(() => store.campaign.get('scene', sceneId))
  const step = computed(() => new Step(stageOf(store.campaign, sceneId)))
  const waiting = computed(() => store.campaign.find('waiting', sceneId))
  const next = computed(() => yetToAct(store.campaign, sceneId)[0] ?? null)

  const turnsTaken = (): number =>
    scene.value.order.reduce((turns, id) => turns + store.campaign.get('seat', id).lastRound, 0)
  const picked = shallowRef<{ id: string | null; at: number } | null>(null)
  const actor = computed(() => {
    const find = (id: string | null): Actor | undefined => step.value.actors.find((one) => one.id === id)
    return (picked.value?.at === turnsTaken() ? find(picked.value.id) : undefined) ?? find(next.value) ?? null
  })

  const table: Table = {
    sceneId,
    scene,
    step,
    waiting,
    next,
    actor,
    pick: (id) => (picked.value = { id, at: turnsTaken() }),
    perform: (deed) => entry.order(() => act(sceneId, deed)),
  }
  provide(TABLE, table)
  return table
}

export function useTable(): Table {
  return inject(TABLE) as Table
}
