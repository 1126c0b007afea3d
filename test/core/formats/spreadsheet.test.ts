import * as fc from 'fast-check'
import Papa from 'papaparse'
import { describe, expect, it } from 'vitest'
import { ARMOUR_WEIGHTS, sheetSchema } from '@core/character/sheet'
import { SIZES } from '@core/character/size'
import { BONUS_TYPES } from '@core/dice/modifier'
import { warningsOf } from '@core/formats/creature'
import { propose } from '@core/formats/propose'
import { lackIn, readSpreadsheet, readText } from '@core/formats/read'
import { partyToCsv, templateCsv } from '@core/formats/spreadsheet'
import { rulesetOf, RULESETS } from '@core/rulesets'
import { creatureIn, PARTY, totalUnder } from './sources'

const sheetsIn = (text: string) => readText(text).creatures.map(({ sheet }) => sheet)
const cells = Papa.parse<string[]>(PARTY.trim()).data
const decimalCommas = cells.map((row) => row.map((cell) => cell.replace('.', ',')))

describe('a party’s spreadsheet', () => {
  it('is read by its headings', () => {
    expect(sheetsIn(PARTY)).toMatchObject([
      {
        name: 'Zoë',
        level: 3,
        height: 5.5,
        maxHp: 22,
        abilities: { str: 14, con: 12 },
        ranks: { climb: 6, swim: 2.5 },
      },
      {
        name: 'Tor, the Tall',
        size: 'large',
        weight: 1200,
        reflex: -1,
        abilities: { con: null },
        speeds: { land: 40 },
      },
    ])
  })

  it.each([
    ['tabs', Papa.unparse(cells, { delimiter: '\t' })],
    ['semicolons and decimal commas', Papa.unparse(decimalCommas, { delimiter: ';' })],
    ['quoted decimal commas', Papa.unparse(decimalCommas)],
    ['Excel’s line that names the separator', `sep=;\n${Papa.unparse(cells, { delimiter: ';' })}`],
    [
      'Markdown',
      cells
        .map((row) => `| ${row.join(' | ')} |`)
        .toSpliced(1, 0, '| --- | :---: |')
        .join('\n'),
    ],
    ['title rows and empty rows', `The party; spring, year 2\n\n,,,\n${PARTY.replaceAll('\n', '\n,,,\n\n')}`],
    [
      'headings in another case and order',
      Papa.unparse(cells.map((row, at) => row.map((cell) => (at ? cell : ` ${cell.toUpperCase()} `)).reverse())),
    ],
    ['its headings again and a sum at the foot', `${PARTY}${cells[0]}\nTotal,7\n`],
    ['a Markdown fence around it', `\`\`\`csv\n${PARTY}\`\`\`\n`],
    ['a negative in brackets', PARTY.replace('-1', '(1)')],
    ['thousands marked off', PARTY.replace('1200', '"1,200"')],
    ['a true minus and a plus', PARTY.replace('-1', '−1').replace(',5,30', ',+5,30 ft.')],
    ['a character in each column', Papa.unparse(cells[0].map((_, at) => cells.map((row) => row[at])))],
  ])('reads the same with %s', (_, text) => {
    expect(sheetsIn(text)).toEqual(sheetsIn(PARTY))
  })

  it.each([
    ['Height', '5\'6"', { height: 5.5 }],
    ['Height (m)', '1,8', { height: 6 }],
    ['Height', '90 cm', { height: 3 }],
    ['Weight (kg)', '100', { weight: 220.46 }],
    ['Speed', '9 m', { speeds: { land: 30 } }],
    ['CR', '1/4', { level: 0.25 }],
    ['Climb ranks', '3½', { ranks: { climb: 3.5 } }],
    ['Strength', '17 (+3)', { abilities: { str: 17 } }],
    ['HP', '12/30', { maxHp: 30 }],
    ['HP\tMax HP', '12\t30', { maxHp: 30 }],
    ['BAB', '+6/+1', { baseAttack: 6 }],
    ['Size', 's', { size: 'small' }],
    ['ACP', '3', { armour: { checkPenalty: -3 } }],
    ['Armor', 'Chainmail and heavy shield', { armour: { weight: 'medium', checkPenalty: -7 } }],
    ['Traits', 'Practiced Swimmer, dwarf', { traits: ['practiced-swimmer', 'dwarf'] }],
    ['Notes', '"Lucky" to his friends', { notes: '"Lucky" to his friends' }],
  ])('reads %s %s', (heading, cell, sheet) => {
    expect(sheetsIn(`Name\t${heading}\nAny\t${cell}`)).toMatchObject([sheet])
  })

  it.each([
    ['Name;Str\nAny;strong', 'Str "strong" is not a number'],
    ['Name;CR\nAny;03-Jan', 'CR "03-Jan" is not a number'],
    ['Name;Str\nAny;9000', 'abilities.str'],
    ['Name;Weight\nAny;1.200', 'can be read two ways, and was taken as 1200'],
    ['Name,Str\nTor, the Tall,12', 'Row 2 has more cells'],
    ['Name,Armour\nAny,Moon silk', 'does not know the check penalty'],
  ])('warns about %j', (text, warning) => {
    expect(warningsOf(creatureIn(text))).toContainEqual(expect.stringContaining(warning))
  })

  it('says which columns and rows it left out', () => {
    expect(readText('Name,Player,Str\nAny,Sam,12\n\n,,3').notes).toEqual([
      'Columns left out: "Player".',
      'Rows left out, since they name nobody: 4.',
    ])
  })

  it('refuses a quotation mark that would swallow the rest', () => {
    expect(() => readText('Name,Str\nMira,9\n"Tor,12\nAda,3')).toThrow('Row 3 opens a quotation mark')
  })

  it('works ranks back from a column of totals', () => {
    const { sheet } = creatureIn('Name,Str,ACP,Climb total,Swim ranks,Swim total\nAny,14,-1,6,2,4')
    expect(sheet.ranks).toEqual({ climb: 5, swim: 2 })
    expect(totalUnder('srd35', sheet, 'swim')).toBe(4)
  })

  it.each(['Held\tStärke\nMira\t14', 'Mira\t14'])('waits for the columns of %j to be matched', (text) => {
    const reading = readText(text)
    expect(lackIn(reading)).toContain('no column is headed "Name"')
    expect(readSpreadsheet(reading.spreadsheet!.table, ['name', 'abilities.str']).creatures).toMatchObject([
      { sheet: { name: 'Mira', abilities: { str: 14 } } },
    ])
  })

  it('has a template that imports with no warning', () => {
    const { creatures, notes } = readText(templateCsv())
    expect([...notes, ...creatures.flatMap(warningsOf)]).toEqual([])
    expect(creatures).toMatchObject([{ sheet: { armour: { checkPenalty: -1 }, ranks: { climb: 6 } } }])
  })
})

describe('the party as CSV', () => {
  const awkward = fc.constantFrom(
    ...'=+-@\'",;: \t\n|#\\—',
    'Total',
    'Name',
    '---',
    'none',
    'Climb',
    ' to ',
    '1',
    'é',
    '龍',
    'a',
  )
  const text = fc.array(awkward, { maxLength: 6 }).map((parts) => parts.join(''))
  const name = text.filter((value) => value.trim() !== '')
  const id = fc.oneof(fc.constantFrom('climb', 'athletics', 'use-rope', 'dwarf', 'move silently'), text.filter(Boolean))
  const int = (min, max) => fc.integer({ min, max })
  const amount = (max) =>
    fc.oneof(
      int(1, max * 1000).map((value) => value / 1000),
      fc.double({ min: 1e-9, max, noNaN: true }),
    )
  const score = fc.option(int(0, 60))
  const sheet = fc
    .record({
      name,
      kind: fc.constantFrom('character', 'creature'),
      level: amount(30),
      size: fc.constantFrom(...SIZES),
      height: amount(90),
      weight: fc.option(amount(9000)),
      abilities: fc.record({ str: score, dex: score, con: score, int: score, wis: score, cha: score }),
      maxHp: int(1, 5000),
      reflex: int(-9, 30),
      baseAttack: int(-2, 30),
      speeds: fc.record({ land: amount(90), climb: int(0, 60), swim: int(0, 60), fly: int(0, 2000) }),
      armour: fc.record({ name: text, weight: fc.constantFrom(...ARMOUR_WEIGHTS), checkPenalty: int(-12, 0) }),
      load: amount(2000),
      ranks: fc.dictionary(
        id,
        int(0, 40).map((halves) => halves / 2),
        { maxKeys: 4 },
      ),
      bonuses: fc.array(
        fc.record({ label: name, target: id, type: fc.constantFrom(...BONUS_TYPES), value: int(-9, 9) }),
        { maxLength: 3 },
      ),
      traits: fc.array(id, { maxLength: 3 }),
      notes: text,
      retired: fc.boolean(),
    })
    .map((fields) => sheetSchema.parse(fields))
  const party = fc.array(sheet, { minLength: 1, maxLength: 4 })

  it('imports again unchanged, under any ruleset', async () => {
    const holds = fc.property(party, fc.constantFrom(...RULESETS.map(({ id }) => id)), (sheets, id) => {
      const creatures = readText(partyToCsv(sheets)).creatures.map((creature) => propose(creature, rulesetOf(id)))
      expect(creatures.map(({ sheet }) => sheet)).toEqual(sheets)
      expect(creatures.flatMap(warningsOf)).toEqual([])
    })
    await fc.assert(holds, { seed: 7, numRuns: 300 })
  })

  it('holds no cell that a spreadsheet would run', async () => {
    const holds = fc.property(party, (sheets) => {
      const all = Papa.parse<string[]>(partyToCsv(sheets), { delimiter: ',' }).data.flat()
      expect(all.filter((cell) => /^(\s*[-=+@]|[\t\r])/.test(cell) && !/^-\d+$/.test(cell))).toEqual([])
    })
    await fc.assert(holds, { seed: 8, numRuns: 200 })
  })
})

it('passes over a sum that was added under an exported party', () => {
  const { creatures, notes } = readText('Name,Kind,Str\nTotal,creature,12\nTotal,,12')
  expect(creatures).toHaveLength(1)
  expect(notes).toEqual(['Rows left out, since they name nobody: 3.'])
})
