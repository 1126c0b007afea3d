import { onScopeDispose, shallowRef, watch, type Ref } from 'vue'
import type { Update } from '@core/api'
import type { LoggedEntry } from '@core/log/event'
import type { LogQuery } from '@core/log/query'
import { bridge } from '../app/bridge'
import { useCampaign } from '../app/campaign-store'
import { useNotices } from '../app/notices'

const PAGE = 30
/** However far back the GM scrolls, no more than this is in the page. */
const MOST_SHOWN = 5 * PAGE

export type LogFilter = Pick<LogQuery, 'text' | 'sessionId' | 'who' | 'topic'>

export interface LogWindow {
  /** Newest first. */
  readonly entries: Readonly<Ref<readonly LoggedEntry[]>>
  readonly hasOlder: Readonly<Ref<boolean>>
  /** The newest entries have made way for older ones. */
  readonly hasNewer: Readonly<Ref<boolean>>
  showLatest(): Promise<void>
  showOlder(): Promise<void>
}

/** A bounded window on a scene's log, or on the whole of it, that follows play, undo and redo. */
export function useLog(sceneId: () => string | null, filter: () => LogFilter | undefined): LogWindow {
  const store = useCampaign()
  const entries = shallowRef<readonly LoggedEntry[]>([])
  const hasOlder = shallowRef(false)
  const hasNewer = shallowRef(false)
  let logEnd = 0
  let pending: object | null = null

  /** Null if a later request has overtaken it. */
  async function fetchPage(before: number): Promise<readonly LoggedEntry[] | null> {
    const request = (pending = { ...filter(), sceneId: sceneId(), before, limit: PAGE })
    const result = await bridge.call('log.page', request)
    if (pending !== request) return null
    pending = null
    if (!result.ok) {
      useNotices().say(result.reason, 'bad')
      return null
    }
    hasOlder.value = result.value.length === PAGE
    return result.value
  }

  async function showLatest(): Promise<void> {
    logEnd = store.head?.logEnd ?? 0
    const page = await fetchPage(logEnd + 1)
    if (!page) return
    entries.value = page
    hasNewer.value = false
  }

  async function showOlder(): Promise<void> {
    const oldest = entries.value.at(-1)
    const page = oldest && !pending && hasOlder.value ? await fetchPage(oldest.id) : null
    if (!page) return
    hasNewer.value ||= entries.value.length + page.length > MOST_SHOWN
    entries.value = [...entries.value, ...page].slice(-MOST_SHOWN)
  }

  function follow({ head, entries: added }: Update): void {
    if (head.logEnd === logEnd) return
    const complete = head.logEnd < logEnd || logEnd + added.length === head.logEnd
    // Only the store can tell what a filter lets through.
    if (pending || hasNewer.value || !complete || filter()) return void showLatest()
    logEnd = head.logEnd
    const ours = added.filter((entry) => sceneId() === null || entry.sceneId === sceneId())
    const all = [...ours.toReversed(), ...entries.value.filter(({ id }) => id <= logEnd)]
    hasOlder.value ||= all.length > PAGE
    entries.value = all.slice(0, PAGE)
  }

  watch([sceneId, filter, () => store.opened], () => store.opened && showLatest(), { immediate: true })
  onScopeDispose(store.onUpdate(follow).off)
  return { entries, hasOlder, hasNewer, showLatest, showOlder }
}
