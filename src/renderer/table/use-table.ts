import { computed, inject, provide, shallowRef, watch, type InjectionKey, type Ref } from 'vue'
import { stepSoFar } from '@core/campaign/act'
import type { DeedInput } from '@core/campaign/deeds'
import type { Scene, Waiting } from '@core/campaign/records'
import { stageOf, yetToAct } from '@core/campaign/stage'
import { Step, type Actor } from '@core/scene/step'
import { useCampaign } from '../app/campaign-store'
import { act } from '../deeds/act'
import { useDieEntry } from '../dice/die-entry'

/** One open scene, as every piece of its table sees it. */
export interface Table {
  readonly sceneId: string
  readonly scene: Readonly<Ref<Scene>>
  /** For asking the rules what may be done. It is never run. */
  readonly step: Readonly<Ref<Step>>
  /** As the cards and the drawing have it, which includes what a waiting step has done so far. */
  readonly shown: Readonly<Ref<Step>>
  readonly waiting: Readonly<Ref<Waiting | undefined>>
  /** Whose turn it is, if anyone's. */
  readonly next: Readonly<Ref<string | null>>
  /** Whom the keys act on: whoever the GM has picked, or else whoever is next. */
  readonly actor: Readonly<Ref<Actor | null>>
  /** A pick lasts until something happens, so that the next die goes to whoever is next. */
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

  const shown = computed(() => (waiting.value ? stepSoFar(store.campaign, waiting.value) : step.value))

  const picked = shallowRef<string | null>(null)
  watch(
    () => store.head?.logEnd,
    () => (picked.value = null),
    { flush: 'sync' },
  )
  const actor = computed(() => {
    const find = (id: string | null): Actor | undefined => step.value.actors.find((one) => one.id === id)
    return find(picked.value) ?? find(next.value) ?? null
  })

  const table: Table = {
    sceneId,
    scene,
    step,
    shown,
    waiting,
    next,
    actor,
    pick: (id) => (picked.value = id),
    perform: (deed) => entry.order(() => act(sceneId, deed)),
  }
  provide(TABLE, table)
  return table
}

export function useTable(): Table {
  return inject(TABLE) as Table
}
