import type { LogSource } from '@core/exports/log-source'
import { Game } from '../game'

/** A game that keeps its whole log, and hands it out in short pages as the store would. */
export class Played extends Game {
  declare log

  override send(command: object) {
    const outcome = super.send(command)
    this.log = [...(this.log ?? []), ...outcome.entries]
    return outcome
  }

  get source(): LogSource {
    const logged = this.log.map(({ turns = [], ...entry }, index) => ({
      ...entry,
      id: index + 1,
      folded: turns.length,
    }))
    return {
      page: async ({ after, sceneId, sessionId }) =>
        logged
          .filter((entry) => entry.id > after!)
          .filter((entry) => (sceneId ?? entry.sceneId) === entry.sceneId)
          .filter((entry) => (sessionId ?? entry.sessionId) === entry.sessionId)
          .slice(0, 3),
      foldedTurns: async (id) => this.log[id - 1].turns,
    }
  }
}

export async function textOf(pieces: AsyncIterable<string>) {
  return (await Array.fromAsync(pieces)).join('')
}
