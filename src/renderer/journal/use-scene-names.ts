import { computedAsync } from '@vueuse/core'
import { computed, type ComputedRef } from 'vue'
import type { LoggedEntry } from '@core/log/event'
import { bridge } from '../app/bridge'
import { useCampaign } from '../app/campaign-store'

/** A scene makes two entries, so this names the latest 2,500. */
const MOST_ENTRIES = 5000

export type SceneNames = ReadonlyMap<string, string>

/** Every scene's last name, latest first. One that has ended lives on only in the log. */
export function useSceneNames(): ComputedRef<SceneNames> {
  const store = useCampaign()
  const logEnd = computed(() => store.head?.logEnd ?? 0)
  const told = computedAsync(async (): Promise<readonly LoggedEntry[]> => {
    const result = await bridge.call('log.page', { topic: 'scenes', before: logEnd.value + 1, limit: MOST_ENTRIES })
    return result.ok ? result.value : []
  }, [])

  return computed(() => {
    const names = new Map([...store.campaign.all('scene')].map(([id, { name }]) => [id, name]))
    for (const {
      sceneId,
      events: [event],
    } of told.value) {
      if (sceneId !== null && !names.has(sceneId) && event?.type === 'campaign') names.set(sceneId, event.label ?? '')
    }
    return names
  })
}

export function sceneName(names: SceneNames, sceneId: string): string {
  return names.get(sceneId) ?? 'An earlier scene'
}
