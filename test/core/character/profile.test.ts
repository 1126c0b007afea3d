import { expect, it } from 'vitest'
import { FRESH_BODY } from '@core/character/body'
import { heavyLoadLimit } from '@core/character/load'
import { abilityModifier, profileOf } from '@core/character/profile'
import { sheetSchema } from '@core/character/sheet'

const profile = (sheet) => profileOf({ sheet: sheetSchema.parse({ name: 'A', ...sheet }), body: FRESH_BODY })

it('rounds an ability modifier down, and gives an absent score none', () => {
  expect([9, 10, 11, 12, 0, null].map(abilityModifier)).toEqual([-1, 0, 0, 1, -5, 0])
})

it.each([
  [10, 'medium', 100],
  [11, 'medium', 115],
  [20, 'medium', 400],
  [21, 'medium', 460],
  [31, 'medium', 1840],
  [10, 'small', 75],
  [10, 'huge', 400],
])('Str %i at %s size bears %i lb', (str, size, pounds) => {
  expect(heavyLoadLimit(str, size)).toBe(pounds)
})

it.each([
  [{ load: 33 }, 0, 30],
  [{ load: 34 }, -3, 20],
  [{ load: 67 }, -6, 20],
  [{ load: 34, armour: { weight: 'heavy', checkPenalty: -5 } }, -5, 20],
  [{ armour: { weight: 'medium' }, speeds: { land: 20 } }, 0, 15],
  [{ load: 100, speeds: { land: 20 }, traits: ['dwarf'] }, -6, 20],
])('%j gives a penalty of %i and a speed of %i', (sheet, penalty, speed) => {
  const { checkPenalty, speeds } = profile(sheet)
  expect([checkPenalty.value, speeds.land]).toEqual([penalty, speed])
})
