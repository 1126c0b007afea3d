import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, describe, expect, it } from 'vitest'

const CLI = join(import.meta.dirname, '../../out/main/cli.js')
const CASES = join(import.meta.dirname, 'cases')

/** A case's numbers hold to one part in a million. */
function roughly(value) {
  if (typeof value === 'number')
    return expect.toSatisfy((actual) => Math.abs(actual - value) <= 1e-6 * Math.abs(value) && actual !== null)
  if (value === null || typeof value !== 'object') return value
  if (Array.isArray(value)) return value.map(roughly)
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, roughly(inner)]))
}

describe.each(readdirSync(CASES))('belay replay %s', (name) => {
  const scenarios = JSON.parse(readFileSync(join(CASES, name), 'utf8'))
  let results
  beforeAll(() => {
    results = JSON.parse(execFileSync(process.execPath, [CLI, 'replay', join(CASES, name)], { encoding: 'utf8' }))
  }, 60_000)

  it.each(scenarios.map((scenario, index) => [scenario.name, index]))('%s', (_, index) => {
    const played = results[index].steps.map((step) => ({ ...step, refused: 'refused' in step }))
    expect(played).toMatchObject(scenarios[index].steps.map((step) => roughly({ refused: false, ...step.expect })))
  })
})
