import { shallowRef, watch, type Ref } from 'vue'
import type { Responses } from '@core/api'
import { recapOf, type SceneRecap } from '@core/journal/recap'
import type { Entry } from '@core/log/event'
import { Refusal } from '@core/refusal'
import { ask } from '../app/bridge'
import { useCampaign } from '../app/campaign-store'
import { useNotices } from '../app/notices'

const PAGE = 250
/** The turns that a recap reads at most, so that its cost does not grow with the campaign. */
const MOST_TURNS = { session: 20_000, latest: 1000 }

export interface Recap {
  readonly scenes: readonly SceneRecap[]
  /** There was more, further back, than a recap reads. */
  readonly cut: boolean
}

/** Newest first, with folded turns in place of their fold. */
async function* turnsOf(sessionId: string | null): AsyncGenerator<Entry> {
  for (let before: number | null = null; ;) {
    const page: Responses['log.page'] = await ask('log.page', { sessionId, before, limit: PAGE })
    for (const entry of page) {
      yield* entry.folded > 0 ? (await ask('log.folded', { entryId: entry.id })).toReversed() : [entry]
      before = entry.id
    }
    if (page.length < PAGE) return
  }
}

/** The recap of a game session, or with null of the latest play. It is null itself until the log has been read. */
export function useRecap(sessionId: string | null): Readonly<Ref<Recap | null>> {
  const store = useCampaign()
  const notices = useNotices()
  const recap = shallowRef<Recap | null>(null)
  const most = MOST_TURNS[sessionId === null ? 'latest' : 'session']

  watch(
    [() => store.head?.logEnd, () => store.opened],
    async (_now, _before, onCleanup) => {
      let stale = false
      onCleanup(() => (stale = true))
      const turns: Entry[] = []
      try {
        for await (const turn of turnsOf(sessionId)) if (stale || turns.push(turn) > most) break
        if (!stale) recap.value = { scenes: recapOf(turns.toReversed()), cut: turns.length > most }
      } catch (error) {
        if (!(error instanceof Refusal)) throw error
        if (!stale) notices.say(error.message, 'bad')
      }
    },
    { immediate: true },
  )
  return recap
}
