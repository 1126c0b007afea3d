import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { commandToAdd, gapsIn, houseRulesAsJson, readSharedFile, routeAsJson } from '@core/exports/shared-file'
import { routeSchema } from '@core/route/route'
import { rulebookOf } from '@core/rulesets'
import { part } from '../arbitrary'
import { Game, wall } from '../game'

const glass = { table: 'surfaces', row: 'house-glass', label: 'Glass', value: 40 }

function houseRulesFile() {
  const game = new Game('prowess', [wall()])
  game.send({ type: 'set-house-rules', set: [glass] })
  return readSharedFile(houseRulesAsJson(game.campaign)) as any
}

it('any route comes back as it went out', () => {
  const property = fc.property(fc.array(part, { minLength: 1 }), fc.string({ unit: 'grapheme' }), (parts, notes) => {
    const route = routeSchema.parse({ name: 'Route', notes, parts })
    expect(readSharedFile(routeAsJson(route))).toEqual({ belay: 'route', version: 1, route })
  })
  return fc.assert(property, { seed: 3 })
})

it('house rules carry over to another campaign', () => {
  const other = new Game('prowess', [wall()])
  other.send(commandToAdd(houseRulesFile(), other.campaign.rulebook))
  expect(other.campaign.rulebook.book.surfaces.rows['house-glass']).toMatchObject({
    label: 'Glass',
    value: 40,
    added: true,
  })
})

it('house rules are not laid over another ruleset', () => {
  expect(() => commandToAdd(houseRulesFile(), rulebookOf('unified'))).toThrow('for Prowess, and this campaign plays')
})

it('says what a route names that these rules lack', () => {
  const parts = [wall(10, 40, { surface: 'house-glass', conditions: ['chimney', 'house-ants'] })]
  const route = routeSchema.parse({ name: 'Route', parts })
  expect(gapsIn(route, rulebookOf('unified'))).toEqual([
    'Part 1: these rules have no “house-glass”, so DC 40 stands in.',
    'Part 1: these rules have no “house-ants”, so it is not counted.',
  ])
})

it.each(['', 'Name,Str\nBelay,12', '{"name": "belay", "type": "npc"}'])('%j is not one of Belay’s files', (text) => {
  expect(readSharedFile(text)).toBeNull()
})
