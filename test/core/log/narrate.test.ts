import { expect, it } from 'vitest'
import { narrate } from '@core/log/narrate'
import { formatClock, formatDuration } from '@core/time'
import { inUnits, toFeet } from '@core/units'
import { Game, wall } from '../game'

const mira = () =>
  new Game('prowess', [wall(100, 18, { conditions: ['slightly-slippery'] })], {
    name: 'Mira',
    ranks: { athletics: 7 },
    abilities: { con: 14 },
  })

it('explains a result with its die, modifiers and DC', () => {
  const game = mira().set('Mira', { along: 30 }).turn('Mira', 'climb', 17)
  expect(narrate(game.entries[0], 'feet')).toEqual([
    {
      text: 'Mira climbs 15 ft to 45 ft.',
      working: '17 + 7 ranks + 2 Con − 3 damp = 23 against DC 18',
      by: 'typed',
      rule: 'results',
      tone: 'plain',
    },
  ])
  expect(narrate(game.entries[0], 'metres')[0].text).toBe('Mira climbs 4.5 m to 13.5 m.')
})

it('tells a fall stretch by stretch', () => {
  expect(mira().set('Mira', { along: 50 }).turn('Mira', 'climb', 1, 2, 1, 12).text).toBe(
    'Mira loses their hold. Mira falls 20 ft to 30 ft. Mira hits the ground, 50 ft down. Mira takes 12 damage, leaving 88 hp. Mira is prone.',
  )
})

it('says when the GM overruled', () => {
  expect(mira().set('Mira', { hp: 5, prone: true }).text).toMatch(
    /GM rules that Mira is prone.*GM sets Mira’s hit points to 5/,
  )
})

it('writes lengths and times as the table says them', () => {
  expect([inUnits('Each 10 ft over 30 ft', 'metres'), toFeet(1.5, 'metres')]).toEqual(['Each 3 m over 9 m', 5])
  expect([1, 10, 67, 650].map(formatDuration)).toEqual([
    '1 round',
    '1 minute',
    '6 minutes 7 rounds',
    '1 hour 5 minutes',
  ])
  expect(formatClock(14_400 + 4850)).toBe('Day 2, 08:05')
})
