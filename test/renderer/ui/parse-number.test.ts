import { expect, it } from 'vitest'
import { parseNumber } from '../../../src/renderer/ui/parse-number'

it.each([
  [' 7 ', 7],
  ['+2', 2],
  ['−3', -3],
  ['2,5', 2.5],
  ['0,125', 0.125],
  ['1,200', 1200],
  ['2½', 2.5],
  ['2 1/2', 2.5],
  ['1/4', 0.25],
  ['', null],
  ['tall', NaN],
  ['1,2,3', NaN],
])('reads "%s" as %s', (typed, number) => {
  expect(parseNumber(typed)).toBe(number)
})
