import { expect, it } from 'vitest'
import { formatTime, parseTime } from '@core/time'

it.each([
  ['14:05', '14:05'],
  ['1405', '14:05'],
  ['930', '09:30'],
  [' 9 ', '09:00'],
  ['2.30 PM', '14:30'],
  ['12am', '00:00'],
  ['12 pm', '12:00'],
])('reads "%s" as the time %s', (typed, time) => {
  expect(formatTime(parseTime(typed))).toBe(time)
})

it.each(['', 'dusk', '24:00', '9:60', '9:5', '13 pm', '0 am', '-1'])('finds no time of day in "%s"', (typed) => {
  expect(parseTime(typed)).toBeNull()
})
