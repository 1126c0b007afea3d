import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { sheetSchema } from '@core/character/sheet'
import { propose } from '@core/formats/propose'
import { readText, refuseOversize } from '@core/formats/read'
import { summaryOf } from '@core/formats/summary'
import { Refusal } from '@core/refusal'
import { rulesetOf } from '@core/rulesets'
import { D35E, DRAGON, PARTY, PATHFINDER, PCGEN, PF1, table, THREE_COLUMNS } from './sources'

const SOURCES = [table(), THREE_COLUMNS, DRAGON, PATHFINDER, PCGEN, PARTY, JSON.stringify(D35E), JSON.stringify(PF1)]

/** Whatever the text, it is refused in words or gives sheets that can be saved. */
function expectSound(text: string) {
  try {
    for (const creature of readText(text).creatures.map((one) => propose(one, rulesetOf('unified')))) {
      expect(sheetSchema.safeParse(creature.sheet).error).toBeUndefined()
      expect(summaryOf(creature).hp).toBeGreaterThan(0)
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
  }
}

it.each([
  [' \n', 'It is empty'],
  ['Once upon a time, there was a cliff.', 'It is not a stat block'],
  ['{"name": ', 'not valid'],
  ['{"name": "A chair"}', 'not a Foundry actor'],
  [`Name,Str\n${'a,1\n'.repeat(50_001)}`, 'more than 50000 rows'],
  ['AC 10\nhp 1\nFort +0\n'.repeat(5001), 'more than 5000 stat blocks'],
])('refuses what it cannot read, with the cause (%#)', (text, cause) => {
  expect(() => readText(text)).toThrow(cause)
})

it('takes 20 MB and no more', () => {
  expect(() => refuseOversize(20 * 2 ** 20)).not.toThrow()
  expect(() => refuseOversize(20 * 2 ** 20 + 1)).toThrow('over 20 MB')
})

it('survives text that is cut, repeated and spliced', async () => {
  const junk = fc.constantFrom(
    '',
    ...'\t\n()",;|:-—/0',
    '9'.repeat(400),
    '1e999',
    '__proto__',
    'constructor',
    'hp 1',
    '\ud800',
  )
  const edit = fc.record({ at: fc.nat(), cut: fc.nat(30), junk, times: fc.constantFrom(1, 1, 2, 3000) })
  const mangled = fc
    .tuple(fc.constantFrom(...SOURCES), fc.array(edit, { minLength: 1, maxLength: 6 }))
    .map(([source, edits]) =>
      edits.reduce((text, { at, cut, junk, times }) => {
        const from = at % (text.length + 1)
        return text.slice(0, from) + junk.repeat(times).slice(0, 20_000) + text.slice(from + cut)
      }, source),
    )
  await fc.assert(fc.property(mangled, expectSound), { seed: 11, numRuns: 500 })
})

it('survives a Foundry actor with any value in any place', async () => {
  const holds = fc.property(
    fc.constantFrom(D35E, PF1),
    fc.nat(45),
    fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.integer(), fc.double()),
    (actor, place, value) => {
      let seen = 0
      expectSound(JSON.stringify(actor, (_, own) => (seen++ === place + 1 ? value : own)))
    },
  )
  await fc.assert(holds, { seed: 12, numRuns: 500 })
})
