import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { campaignAsJson, unpackCampaign } from '@core/exports/campaign-json'
import { readSharedFile } from '@core/exports/shared-file'
import { Refusal } from '@core/refusal'
import { commandFor, evening } from '../arbitrary'
import { wall } from '../game'
import { Played, textOf } from './played'

const exported = (game) => textOf(campaignAsJson(game.campaign, game.source))
const imported = (text) => unpackCampaign(readSharedFile(text) as any)
const stored = (value) => JSON.parse(JSON.stringify(value))

it('any evening comes back from its JSON with every record and the whole log', async () => {
  const property = fc.asyncProperty(evening, async ({ ruleset, parts, sheets, moves }) => {
    const game = new Played(ruleset, parts, ...sheets)
    for (const move of moves) {
      try {
        game.send(commandFor(game, move))
      } catch (error) {
        if (!(error instanceof Refusal)) throw error
      }
    }
    const { puts, entries } = imported(await exported(game))
    expect(stored(puts)).toEqual(stored(game.campaign.toPuts()))
    expect(entries).toEqual(
      stored(game.log).map(({ turns, ...entry }) => (turns?.length ? { ...entry, turns } : entry)),
    )
  })
  await fc.assert(property, { seed: 7, numRuns: Number(process.env.RUNS ?? 60), endOnFailure: true })
})

it('a fall that waits for its damage is waiting still', async () => {
  const game = new Played('prowess', [wall(100, 15)], { ranks: { athletics: 3 } })
  game.deed({ type: 'overrule', who: [game.ids.A], values: { along: 30 } })
  game.begin({ type: 'turn', who: game.ids.A, turn: { action: 'climb', moves: 1 } }, 1)
  expect(game.waiting.answers).toHaveLength(1)
  const { puts } = imported(await exported(game))
  expect(puts.find(({ kind }) => kind === 'waiting')?.value).toEqual(game.waiting)
})

describe('a file that has been tampered with is refused, with the cause', () => {
  it.each([
    [(json) => (json.records.body = {}), 'A has no state'],
    [(json) => (json.records.sheet = {}), 'Character 1 has no sheet'],
    [(json) => (json.records.scene = {}), 'in a scene that is missing'],
    [(json) => (json.records.seat = {}), 'turn order'],
    [(json) => (json.records.seat[1].place.part = 4), 'off its route'],
    [(json) => (json.records.seat[1].place.held = { by: '9', how: 'carried' }), 'someone who is not there'],
    [(json) => (json.counters.nextId = 1), 'already in use'],
    [(json) => (json.settings.ruleset = 'gurps'), 'no ruleset "gurps"'],
    [(json) => (json.settings.houseRules.prowess = [{ table: 'x', row: 'y', value: 1 }]), 'no table "x"'],
    [(json) => (json.log[0].events[0].what = 'constructor'), 'log[0].events[0].what'],
    [(json) => (json.log[0].names = { 1: 5 }), 'log[0].names'],
    [(json) => (json.version = 2), 'newer Belay'],
  ])('%#', async (tamper, cause) => {
    const json = JSON.parse(await exported(new Played('prowess', [wall()])))
    tamper(json)
    expect(() => imported(JSON.stringify(json))).toThrow(cause)
  })

  it('cut short', async () => {
    const text = await exported(new Played('prowess', [wall()]))
    expect(() => imported(text.slice(0, 900))).toThrow('cut short')
  })
})
