import { useTimeoutFn } from '@vueuse/core'
import { computed, shallowRef, watch, type ComputedRef } from 'vue'
import type { Route } from '@core/route/route'
import { useCampaign } from '../app/campaign-store'
import { onLeaving } from '../ui/on-leaving'
import type { ShelvedRoute } from './shelf'

const PAUSE_MS = 700

interface RouteDraft {
  readonly route: ComputedRef<Route>
  edit(change: Partial<Route>): void
  /** Saves now, and gives the id that the route then has. */
  save(): Promise<string>
}

/**
 * A route as it is being typed. It is saved at each pause, so that undo takes back a value and not a digit. The first
 * change to a ready route makes the campaign a route of its own, and `onCopied` hears its id.
 */
export function useRouteDraft(shelved: ShelvedRoute, onCopied: (id: string) => void): RouteDraft {
  const store = useCampaign()
  const { key } = store
  const ownId = shallowRef(shelved.ready ? null : shelved.id)
  const draft = shallowRef<Route | null>(null)
  const stored = computed(() => (ownId.value === null ? undefined : store.opened?.find('route', ownId.value)))
  const route = computed(() => draft.value ?? stored.value ?? shelved.route)
  const pause = useTimeoutFn(save, PAUSE_MS, { immediate: false })
  let unsaved = false
  let sending = false
  let saved: Promise<void> = Promise.resolve()

  async function send(): Promise<void> {
    // Ids mean other routes in another campaign.
    if (!unsaved || store.key !== key) return
    unsaved = false
    sending = true
    const update = await store.send({ type: 'save-route', id: ownId.value, route: route.value })
    const [copy] = update?.created ?? []
    if (copy) onCopied((ownId.value = copy))
    sending = false
    if (!update) draft.value = null
  }

  async function save(): Promise<string> {
    await (saved = saved.then(send))
    return ownId.value ?? shelved.id
  }

  function edit(change: Partial<Route>): void {
    draft.value = { ...route.value, ...change }
    unsaved = true
    pause.start()
  }

  // The draft outlives its own saving, which trims the space that the GM has just typed, but gives way to undo.
  watch(stored, () => sending || unsaved || (draft.value = null), { flush: 'sync' })
  onLeaving(save)
  return { route, edit, save }
}
