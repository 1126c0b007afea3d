import type { LoggedEntry } from '@core/log/event'
import { logQuerySchema } from '@core/log/query'
import { playerViewOf, type PlayerView } from '@core/player/view'
import type { Service } from '../service/service'

type Store = NonNullable<Service['opened']>['store']

/** Page by page, so that the entries of the hidden do not crowd out the rest. */
function* newestFirst({ log, head }: Store, sceneId: string | null): Generator<LoggedEntry> {
  let before: number | null | undefined = null
  while (before !== undefined) {
    const page: LoggedEntry[] = log.page(logQuerySchema.parse({ sceneId, before }), head.logEnd)
    yield* page
    before = page.at(-1)?.id
  }
}

function currentView({ opened }: Service): PlayerView | null {
  if (!opened) return null
  const { store } = opened
  return playerViewOf(store.campaign, newestFirst(store, store.campaign.get('desk').sceneId))
}

/** Sends what the players may see, soon and then after each change to it. Returns the function that stops. */
export function watchTable(service: Service, send: (view: PlayerView | null) => void): () => void {
  let shown: string | undefined
  let pending: NodeJS.Immediate | undefined

  function refresh(): void {
    try {
      const view = currentView(service)
      const json = JSON.stringify(view)
      // Sending the same view again would tell the players that something hidden had happened.
      if (json !== shown) send(view)
      shown = json
    } catch (error) {
      // Trouble with the players' screen must not end the GM's game.
      console.error(error)
    }
  }

  /** Not at once, so that the GM's reply goes out first. */
  function refreshSoon(): void {
    clearImmediate(pending)
    pending = setImmediate(refresh)
  }

  const stopListening = service.listen(refreshSoon)
  refreshSoon()
  return () => {
    stopListening()
    clearImmediate(pending)
  }
}
