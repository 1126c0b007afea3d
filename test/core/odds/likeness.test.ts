import { expect, it } from 'vitest'
import { FRESH_BODY } from '@core/character/body'
import { READY_EFFECTS } from '@core/character/effect'
import { ACTS, BODIES, PLACES } from '@core/odds/likeness'
import { START } from '@core/route/place'
import { RESTING } from '@core/scene/turn'

/** Each copy of the value that differs from it in one field, at any depth. */
function variantsOf(value) {
  if (Array.isArray(value)) return [[...value, 'more'], ...(value[0] ? variantsOf(value[0]).map((one) => [one]) : [])]
  if (typeof value !== 'object' || value === null) return ['other']
  return Object.keys(value).flatMap((key) => variantsOf(value[key]).map((one) => ({ ...value, [key]: one })))
}

it.each([
  ['place', PLACES, { ...START, homeward: true, fall: { from: 10, moving: true, tried: [] } }],
  ['body', BODIES, { ...FRESH_BODY, breath: { left: 1, checks: 0, lost: false }, effects: [READY_EFFECTS[0]] }],
  ['action', ACTS, { effort: RESTING, beganBreathless: false, beganDying: false }],
])('no field of a %s is overlooked when states merge', (_, { hash, same }, value) => {
  const copy = structuredClone(value)
  expect(same(value, copy)).toBe(true)
  expect(hash(copy)).toBe(hash(value))
  expect(variantsOf(value).filter((variant) => same(value, variant))).toEqual([])
})
