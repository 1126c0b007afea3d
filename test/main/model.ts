import type { Put } from '@core/campaign/records'
import { Refusal } from '@core/refusal'
import { RecordTables } from '@main/store/record-tables'
import { Log } from '@main/store/log'
import { commandFor } from '../core/arbitrary'
import { Game } from '../core/game'

/** Records by name, so that their order does not count. JSON has no -0, and the game has no use for one. */
export function byName(puts: readonly Put[]) {
  return JSON.parse(JSON.stringify(Object.fromEntries(puts.map(({ kind, id, value }) => [`${kind} ${id}`, value]))))
}

/** What a campaign file holds, in the shape of `Model.contents`. */
export function contentsOf(db) {
  const { step, end } = db.prepare('SELECT step, log_end AS end FROM campaign').get()
  const log = new Log(db)
  const entries = log.between(0, end, end).map(({ id, folded, ...entry }) => ({ ...entry, turns: log.foldedTurns(id) }))
  return { step, records: byName(new RecordTables(db).readAll()), entries }
}

/** What the store should hold, worked out without it: the core in memory, and a whole copy of it for every step. */
export class Model {
  readonly game: Game
  private steps: { puts: Put[]; entries: object[] }[]
  private step = 0

  constructor({ ruleset, parts, sheets }) {
    this.game = new Game(ruleset, parts, ...sheets)
    this.steps = [{ puts: this.game.campaign.toPuts(), entries: [] }]
  }

  get contents() {
    const entries = this.steps.slice(0, this.step + 1).flatMap((step) => step.entries)
    return {
      step: this.step,
      records: byName(this.game.campaign.toPuts()),
      entries: JSON.parse(JSON.stringify(entries.map((entry) => ({ turns: [], ...entry })))),
    }
  }

  /** A call for one of `evening`'s moves: mostly play, some of it with typed dice, and now and then undo or redo. */
  callFor(move: number[]): [call: string, request: object] {
    const luck = move.reduce((sum, number) => sum + number) % 10
    if (luck < 3) return [luck < 2 ? 'undo' : 'redo', {}]
    const command = commandFor(this.game, move)
    return ['command', { command: luck < 5 && command.type === 'act' ? { ...command, roller: 'typed' } : command }]
  }

  /** Returns whether the call is allowed. */
  apply(call: string, { command }: { command?: object }) {
    if (call !== 'command') return this.goTo(this.step + (call === 'undo' ? -1 : 1))
    try {
      const { puts, entries } = this.game.send(command!)
      if (entries.length > 0 || puts.some(({ kind }) => kind !== 'desk'))
        this.steps = [...this.steps.slice(0, ++this.step), { puts: this.game.campaign.toPuts(), entries }]
      return true
    } catch (error) {
      if (error instanceof Refusal) return false
      throw error
    }
  }

  /** Returns the function that comes back to this moment. */
  mark() {
    const { steps, step } = this
    return () => {
      this.steps = steps
      this.goTo(step)
    }
  }

  private goTo(step: number) {
    if (!this.steps[step]) return false
    const { campaign } = this.game
    campaign.apply([...campaign.toPuts().map((put) => ({ ...put, value: null })), ...this.steps[step].puts])
    this.step = step
    return true
  }
}
