import { logQuerySchema } from '@core/log/query'
import { playerViewOf, type PlayerView } from '@core/player/view'
import type { Service } from '../service/service'

function currentView({ opened }: Service): PlayerView | null {
  if (!opened) return null
  const { campaign, log, head } = opened.store
  const { sceneId } = campaign.get('desk')
  return playerViewOf(campaign, sceneId === null ? [] : log.page(logQuerySchema.parse({ sceneId }), head.logEnd))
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
