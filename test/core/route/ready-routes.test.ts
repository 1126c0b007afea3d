import { describe, expect, test } from 'vitest'
import { stageOf } from '@core/campaign/stage'
import { USUAL_PLAN, ventureOf } from '@core/odds/plan'
import { routeOdds } from '@core/odds/route-odds'
import { READY_ROUTES } from '@core/route/ready-routes'
import { PART_LABELS } from '@core/route/route'
import { findRow } from '@core/rulebook/book'
import { terrainTables } from '@core/rulebook/terrain'
import { RULESETS } from '@core/rulesets'
import { Game } from '../game'

const THIRD_LEVEL = {
  level: 3,
  maxHp: 18,
  reflex: 3,
  abilities: { str: 12, dex: 12, con: 12 },
  ranks: { athletics: 4, climb: 4, swim: 4, jump: 4 },
}
const [deadly, ...survivable] = READY_ROUTES.toReversed()

function oddsOn(ruleset, { parts }, take10) {
  const { campaign, sceneId } = new Game(ruleset, parts, THIRD_LEVEL)
  const stage = stageOf(campaign, sceneId)
  return routeOdds(ventureOf(stage, stage.figures[0], { ...USUAL_PLAN, take10 }))
}

test('between them they have every kind of part', () => {
  const kinds = READY_ROUTES.flatMap(({ parts }) => parts.map(({ kind }) => kind))
  expect(new Set(kinds)).toEqual(new Set(Object.keys(PART_LABELS)))
})

describe.each(RULESETS)('under $id', ({ id, book }) => {
  test.each(survivable)('an ordinary adventurer of level 3 survives $name, even rolling every check', (route) => {
    const { killed, drown } = oddsOn(id, route, false)
    expect(killed + drown).toBeLessThan(0.01)
    expect(oddsOn(id, route, true).finish).toBeGreaterThan(0.4)
  })

  test('the one that is beyond them says so', () => {
    expect(oddsOn(id, deadly, true).finish).toBeLessThan(0.5)
    expect(deadly.notes).toContain('likely to kill')
  })

  test('each surface and condition that they name is in its table', () => {
    const unknown = READY_ROUTES.flatMap(({ parts }) => parts).flatMap(({ kind, surface, conditions: named = [] }) => {
      const { surfaces, conditions } = terrainTables(book, kind)
      const lacking = named.filter((row) => !findRow(conditions, row))
      return surface && surfaces && !findRow(surfaces, surface) ? [surface, ...lacking] : lacking
    })
    expect(unknown).toEqual([])
  })
})
