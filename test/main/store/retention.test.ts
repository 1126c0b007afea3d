import { expect, it } from 'vitest'
import { expired } from '@main/store/retention'

const at = (day: number, hour: number) => ({ takenAt: new Date(2020, 0, day, hour).getTime() })
const range = (length: number) => Array.from({ length }, (_, index) => index)

it('keeps the last ten of one long evening', () => {
  expect(expired(range(12).map((hour) => at(1, hour)))).toEqual([at(1, 1), at(1, 0)])
})

it('keeps the last of each of thirty days of play, however far apart they are', () => {
  const all = range(40).flatMap((week) => range(12).map((hour) => at(1 + 7 * week, hour)))
  const gone = expired(all)
  expect(all.filter((backup) => !gone.includes(backup))).toEqual([
    ...range(29).map((week) => at(1 + 7 * (10 + week), 11)),
    ...all.slice(-10),
  ])
})
