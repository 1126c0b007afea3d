import { expect, it } from 'vitest'
import { parseAmount } from '@core/dice/amount'
import { Dice, seedState } from '@core/dice/dice'
import { stack, sum } from '@core/dice/modifier'

it('keeps only the best bonus of a named type, and lists the loser switched off', () => {
  const modifiers = stack([
    { label: 'a', value: 2, type: 'racial' },
    { label: 'b', value: 8, type: 'racial' },
    { label: 'c', value: 8, type: 'racial' },
    { label: 'd', value: -1, type: 'racial' },
    { label: 'e', value: 2, type: 'circumstance' },
    { label: 'f', value: 2, type: 'circumstance' },
  ])
  expect(modifiers.filter(({ off }) => off).map(({ label }) => label)).toEqual(['a', 'c'])
  expect(sum(modifiers)).toBe(11)
})

it.each([
  ['7', { count: 0, sides: 1, plus: 7 }],
  [' 2D6 + 1', { count: 2, sides: 6, plus: 1 }],
  ['d8−2', { count: 1, sides: 8, plus: -2 }],
  ['2d', null],
  ['1d0', null],
  ['9999d6', null],
])('reads "%s" as %j', (text, amount) => {
  expect(parseAmount(text)).toEqual(amount)
})

it('rolls every face, and goes on from a saved state as it would have', () => {
  const d20 = (dice) => dice.answer({ type: 'check' }).value
  const dice = new Dice(seedState(1))
  expect(new Set(Array.from({ length: 500 }, () => d20(dice))).size).toBe(20)
  const copy = new Dice(dice.state)
  expect([d20(copy), d20(copy), d20(copy)]).toEqual([d20(dice), d20(dice), d20(dice)])
})
