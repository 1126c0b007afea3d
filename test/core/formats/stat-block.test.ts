import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { readText } from '@core/formats/read'
import { signed } from '@core/units'
import {
  creatureIn,
  DRAGON,
  PATHFINDER,
  PROSE,
  summariesIn,
  summaryIn,
  table,
  THREE_COLUMNS,
  totalUnder,
} from './sources'

describe('a 3.5 table', () => {
  it('gives every statistic', () => {
    expect(summaryIn(table())).toEqual({
      ...{ name: 'Scree Lurker', size: 'medium', str: 16, dex: 13, con: 14, hp: 26, cr: 2, reflex: 5 },
      ...{ speeds: { land: 30 }, ranks: { climb: 4 }, totals: { climb: 7, listen: 2 }, warnings: [] },
    })
    expect(creatureIn(table()).sheet).toMatchObject({ height: 6, weight: 170, baseAttack: 3 })
  })

  it('has a creature for each column, even where a row has slipped', () => {
    expect(summariesIn(THREE_COLUMNS)).toMatchObject([
      { name: 'Weir Eel, Small', size: 'small', hp: 2, cr: 0.25, str: 6, speeds: { swim: 40 }, ranks: { swim: 0 } },
      { name: 'Weir Eel, Large', size: 'large', hp: 32, str: 18, speeds: { land: 10, swim: 50 }, ranks: { swim: 3 } },
      { name: 'Drowned Eel', size: 'huge', con: null, reflex: -1, totals: {} },
    ])
  })

  it('keeps its columns apart where a cell has a line break in it', () => {
    const text = THREE_COLUMNS.replace('1/4\t3\t5', '1 (tame);\n2 (wild)\t3 (tame);\n4 (wild)\t5 (tame);\n6 (wild)')
    expect(summariesIn(text).map(({ cr }) => cr)).toEqual([1, 3, 5])
  })

  it.each([
    ['spaces for tabs', (text) => text.replaceAll('\t', ' ')],
    ['each value on the next line', (text) => text.replaceAll(':\t', ':\n')],
    ['Markdown paragraphs', (text) => text.replace(/^(.+:)\t/gm, '**$1**\n').replaceAll('\n', '\n\n')],
    ['a Markdown table', (text) => text.replace(/^(.*)\t(.*)$/gm, '| $1 | $2 |')],
    ['a Size/Type row', (text) => text.replace('\tMedium', 'Size/Type:\tMedium')],
    ['no colons', (text) => text.replaceAll(':\t', '\t')],
    ['one paragraph', (text) => text.replace(/\n(?!\t)/g, ' ').replaceAll('\t', ' ')],
    ['a wrapped row', (text) => text.replace('Climb +7, ', 'Climb +7,\n').replace('Con 14, ', 'Con 14,\n')],
    ['old Mac line ends', (text) => text.replaceAll('\n', '\r')],
    ['hard spaces', (text) => text.replaceAll(' ', '\u00a0')],
    ['prose with its own Skills line', (text) => `${text}\n\nSkills: A lurker has a +4 racial bonus on Hide checks.`],
  ])('reads the same with %s', (_, change) => {
    expect(summariesIn(change(table()))).toEqual(summariesIn(table()))
  })

  it.each([
    ['Scree Lurker\n\tScree Lurker, 1st-Level Warrior\n\tSmall Humanoid (Goblinoid)', 'Scree Lurker', 'small'],
    ['Lurkers\n\tCave Crawler\n\tHuge Magical Beast', 'Cave Crawler', 'huge'],
    ['Small Fry, Giant\n\tLarge Vermin', 'Small Fry, Giant', 'large'],
    ['Gnat Swarm\n\tFine Vermin (Swarm)', 'Gnat Swarm', 'fine'],
    ['Slag Elemental\n\tSlag Elemental, Large Large Elemental (Earth)', 'Slag Elemental', 'large'],
    ['Giant\n\tSlate Giant\n\tHuge Giant', 'Slate Giant', 'huge'],
    ['Mud Thing\n\tMedium-Size Outsider (Evil,\nExtraplanar)', 'Mud Thing', 'medium'],
  ])('finds the name and size in %j', (head, name, size) => {
    expect(summaryIn(table({}, head))).toMatchObject({ name, size })
  })

  it.each([
    ['Fly 90 ft. (perfect) (18 squares)', { fly: 90 }],
    ['20 ft. (4 squares), burrow 10 ft., swim 30 ft.', { land: 20, swim: 30 }],
    ['40 ft. (8 squares); fly 60 ft. (poor); climb 20 ft', { land: 40, climb: 20, fly: 60 }],
    ['30 ft. (6 squares) or fly 50 ft. (good)', { land: 30, fly: 50 }],
    ['30 ft. (6 squares); 40 ft. legs, 70 ft. wheels', { land: 30 }],
    ['20 ft. in breastplate (4 squares), fly 40 ft. (average); base speed 30 ft., fly 60 ft.', { land: 20, fly: 40 }],
    ['30 ft. in +2 full plate armor (6 squares); base land speed 40 ft.', { land: 30 }],
    ['20 ft. (4 squares) in chainmail, base 30 ft., base fly speed 50 ft.', { land: 20, fly: 50 }],
    ['10 ft. (2 squares), fly 40ft.(average)', { land: 10, fly: 40 }],
    ['0 ft. (immobile)', {}],
  ])('reads the speed %s', (Speed, speeds) => {
    expect(summaryIn(table({ Speed })).speeds).toEqual(speeds)
  })

  it.each([
    [{ 'Hit Dice': '6d8+12 plus 4d10+8 (1,069 hp)' }, { hp: 1069 }],
    [{ 'Hit Dice': '1/4 d8 (1 hp)' }, { hp: 1 }],
    [{ 'Hit Dice': '3d8 (13)' }, { hp: 13 }],
    [{ 'Challenge Rating': '½' }, { cr: 0.5 }],
    [{ 'Challenge Rating': '1/10' }, { cr: 0.1 }],
    [{ 'Challenge Rating': '3 (5 with horn)' }, { cr: 3, warnings: [expect.stringContaining('first was taken')] }],
    [{ Saves: 'Fort +4 (+8 against poison), Ref –2*, Will +0' }, { reflex: -2 }],
    [{ Saves: 'Fort +4, Ref —, Will –4' }, { reflex: 0, warnings: ['Not given: Reflex.'] }],
    [
      { Abilities: 'Str —, Dex –, Con 13, Int —, Wis 2, Cha 1', Skills: '—' },
      { str: null, dex: null, con: 13 },
    ],
    [{ Abilities: 'Str 16, Dex 13, Con Ø, Int 8, Wis 7, Cha 9' }, { con: null }],
  ])('reads %j', (rows, expected) => {
    expect(summaryIn(table(rows))).toMatchObject(expected)
  })

  it('takes totals as printed, without those for some other occasion', () => {
    const Skills =
      'Balance + 9, Craft or Knowledge (any two) +4, Hide –1*, Jump +3 Spot +2 (+6 at night, +4 by day), Use Rope +1 (+3 with bindings)'
    expect(summaryIn(table({ Skills })).totals).toEqual({
      balance: 9,
      'craft or knowledge (any two)': 4,
      hide: -1,
      jump: 3,
      spot: 2,
      'use rope': 1,
    })
  })
})

describe('working back ranks', () => {
  const armoured = {
    'Armor Class': '18 (+1 Dex, +5 chainmail, +2 heavy steel shield)',
    Speed: '20 ft. in chainmail (4 squares); base speed 30 ft.',
  }
  it.each([
    [
      'armour and shield, twice over in water',
      { ...armoured, Skills: 'Climb +1, Jump –7, Swim –9' },
      { climb: 5, jump: 3, swim: 2 },
    ],
    [
      'masterwork and mithral',
      { 'Armor Class': '18 (+5 +1 mithral chain shirt, +2 masterwork heavy shield)', Skills: 'Climb +6' },
      { climb: 4 },
    ],
    ['a natural speed', { Speed: '30 ft., climb 20 ft.', Skills: 'Climb +13' }, { climb: 2 }],
    ['feats', { Feats: 'Athletic, Skill Focus (Climb)B', Skills: 'Climb +9, Swim +5' }, { climb: 1, swim: 0 }],
    ['speed and synergy', { Speed: '50 ft.', Skills: 'Jump +18, Tumble +8' }, { jump: 5, tumble: 5 }],
    [
      'Dex in place of Str',
      { Abilities: 'Str 3, Dex 17, Con 10, Int 2', Speed: '20 ft., climb 20 ft.', Skills: 'Climb +11' },
      { climb: 0 },
    ],
    [
      'a racial bonus in the prose',
      { Skills: 'Swim +8', Treasure: 'None\n\nIt has a +4 racial bonus on Hide and Swim checks.' },
      { swim: 1 },
    ],
  ])('counts %s once', (_, rows, ranks) => {
    expect(summaryIn(table(rows))).toMatchObject({ ranks, warnings: [] })
  })

  it.each([
    ['one that a slip in the total has no room for', 'It has a +4 racial bonus on Climb checks.', 'Climb +5', 0],
    ['one for its beast’s form', 'It has a +2 racial bonus on Climb checks in any goat form.', 'Climb +7', 2],
    ['none for some occasions', 'It has a +2 racial bonus on Climb checks in caves.', 'Climb +7', 4],
    ['none that is marked', 'It is shy. *On ice it has a +2 racial bonus on Climb checks.', 'Climb +7*', 4],
  ])('takes from the prose %s', (_, prose, Skills, climb) => {
    expect(summaryIn(table({ Skills }).replace(PROSE, prose)).ranks).toEqual({ climb })
  })

  it('warns of a racial bonus that it left out, or could not see', () => {
    const warningsWith = (prose) => summaryIn(table().replace(PROSE, prose)).warnings
    expect(warningsWith('It has a +8 racial bonus on Climb checks.')).toEqual([expect.stringContaining('no room')])
    expect(warningsWith('')).toEqual([expect.stringContaining('may hold racial bonuses')])
  })

  it('uses Dex only for the skills that the prose names', () => {
    const rows = {
      Abilities: 'Str 10, Dex 14',
      Speed: '30 ft., climb 9 ft., swim 9 ft.',
      Skills: 'Climb +10, Swim +10',
    }
    expect(summaryIn(`${table(rows)} They use Dexterity to Climb.`).ranks).toEqual({ climb: 0, swim: 2 })
  })

  it('does not make a master swimmer of a beast whose racial bonus is not named', () => {
    const { sheet } = creatureIn(table({ Abilities: 'Str 16, Dex 13, Con 14, Int 2', Skills: 'Swim +12' }))
    expect(sheet).toMatchObject({ ranks: { swim: 1 }, bonuses: [{ label: 'as printed', value: 8 }] })
  })

  it('keeps what ranks cannot explain as a bonus, and says so', () => {
    const { sheet, remarks } = creatureIn(table({ Skills: 'Climb +15' }))
    expect(sheet).toMatchObject({ ranks: { climb: 7 }, bonuses: [{ label: 'as printed', value: 5 }] })
    expect(remarks).toContainEqual({ kind: 'check', text: expect.stringContaining('+5 of its Climb +15') })
  })

  it('always shows the printed totals under the standard rules', async () => {
    const [score, total] = [fc.integer({ min: 1, max: 40 }), fc.integer({ min: -20, max: 45 })]
    const block = fc.record({
      scores: fc.tuple(score, score, fc.constantFrom('—', 10)),
      totals: fc.record({ climb: total, jump: total, swim: total, tumble: total }),
      Speed: fc.constantFrom(
        '5 ft.',
        '20 ft., climb 20 ft.',
        '60 ft., swim 30 ft.',
        'Swim 40 ft.',
        '30 ft. in hide armor; base speed 40 ft.',
      ),
      'Armor Class': fc.constantFrom('10', '16 (+6 banded mail)', '13 (+2 leather, +1 buckler)'),
      Feats: fc.subarray(['Acrobatic', 'Athletic', 'Run', 'Skill Focus (Jump)']).map(String),
      type: fc.constantFrom('Tiny Animal', 'Small Humanoid (Halfling)', 'Medium Humanoid (Dwarf)', 'Huge Giant'),
    })
    const holds = fc.property(block, ({ scores: [str, dex, int], totals, type, ...rows }) => {
      const Skills = Object.entries(totals)
        .map(([skill, value]) => `${skill} ${signed(value)}`)
        .join(', ')
      const { sheet } = creatureIn(
        table({ ...rows, Skills, Abilities: `Str ${str}, Dex ${dex}, Con 10, Int ${int}` }, `Any\n\t${type}`),
      )
      for (const skill of ['climb', 'jump', 'swim']) expect(totalUnder('srd35', sheet, skill)).toBe(totals[skill])
    })
    await fc.assert(holds, { seed: 35, numRuns: 300 })
  })
})

describe('a Pathfinder block', () => {
  const foreman = {
    ...{
      name: 'Quarry Foreman',
      size: 'medium',
      str: 20,
      dex: 13,
      con: 18,
      hp: 62,
      cr: 4,
      reflex: 2,
      speeds: { land: 40 },
    },
    totals: { acrobatics: 4, climb: 10, perception: 8, swim: 8 },
    ranks: { acrobatics: 3, climb: 3, perception: 5, swim: 1 },
    warnings: [],
  }

  it('is not misled by its tactics, and counts class skills and its gear', () => {
    expect(summariesIn(PATHFINDER)).toEqual([foreman])
  })

  it.each([
    [
      'headings in capitals',
      (text) => text.replace(/^(Defense|Offense|Tactics|Statistics)$/gm, (word) => word.toUpperCase()),
    ],
    [
      'labels that run into their values',
      (text) => text.replace(/\b(CR|hp|Ref|Fort|Speed|Skills|Gear|Str|Dex|Con|Feats) /g, '$1'),
    ],
    ['its CR on the next line', (text) => text.replace(' CR 4', '\nCR 4')],
    ['flavour text around it', (text) => `Dust cakes this broad man.\n${text}\n\nHe runs the quarry.`],
    [
      'its base statistics last',
      (text) =>
        `${text.replace(/Tactics\n.*\n/, '').replace(/(Skills.*);.*\n/, '$1\nBase Statistics Str 16; Skills Ride +1\n')}`,
    ],
    ['a wrapped line that starts with hp', (text) => text.replace('DC 12, hp', 'DC 12,\nhp')],
    ['blank lines', (text) => text.replaceAll('\n', '\n\n')],
    ['no headings', (text) => text.replace(/^(Defense|Offense|Tactics|Statistics)\n/gm, '')],
    ['two rows on one line', (text) => text.replace(')\nhp', ') hp').replace('Toughness\n', 'Toughness ')],
  ])('reads the same with %s', (_, change) => {
    expect(summariesIn(change(PATHFINDER))).toEqual([foreman])
  })

  it.each(['Treasure Hunter', 'Gearghast', 'Giant Crab', 'Werecrow (Hybrid Form)', 'Dragon, Young Slate'])(
    'may be named %s',
    (name) => {
      expect(summaryIn(PATHFINDER.replace('Quarry Foreman', name))).toEqual({ ...foreman, name })
    },
  )

  it('gives the speed that it prints first, and moves at the one in armour', () => {
    const text = PATHFINDER.replace('Speed 40 ft.', 'Speed 40 ft. (30 ft. in armor), swim 20 ft.; sprint')
    expect(summaryIn(text).speeds).toEqual({ land: 40, swim: 20 })
    expect(creatureIn(text).sheet).toMatchObject({ speeds: { land: 40 }, armour: { weight: 'medium' } })
  })

  it.each(['50 ft. (35 ft. in chainmail)', '50 ft., fly 90 ft. (good); 35 ft., fly 60 ft. (good) in armor'])(
    'has the base speed in %s',
    (speed) => {
      const text = PATHFINDER.replace('40 ft.', speed).replace('chain shirt', 'chainmail')
      expect(creatureIn(text).sheet).toMatchObject({ speeds: { land: 50 }, armour: { weight: 'medium' } })
    },
  )

  it('counts a climber’s kit and a magic ring once', () => {
    const text = `${PATHFINDER.replace('Climb +10', 'Climb +17')}, climber's kit, ring of climbing`
    expect(summaryIn(text)).toMatchObject({ ranks: { climb: 3 }, warnings: [] })
  })

  it('doubles a feat’s bonus at 10 ranks', () => {
    const text = PATHFINDER.replace('5d12', '12d12').replace('Climb +10', 'Climb +21')
    expect(summaryIn(text)).toMatchObject({ ranks: { climb: 12, swim: 1 }, warnings: [] })
  })

  it('has no armour to name when its bonus is magic', () => {
    expect(summaryIn(PATHFINDER.replace('chain shirt', 'bracers of armor +4')).warnings).toEqual([])
  })

  it('lends its CR and gear to its other form', () => {
    const hybrid = PATHFINDER.replace(' CR 4', ' (Hybrid Form)').replace(/\nOther Gear.*/, '')
    expect(summariesIn(`${PATHFINDER}\n${hybrid}`)[1]).toEqual({ ...foreman, name: 'Quarry Foreman (Hybrid Form)' })
  })

  it('reads several blocks of either game in one paste', () => {
    const { creatures } = readText([PATHFINDER, table(), PATHFINDER.replace('Quarry', 'Mine')].join('\n\n'))
    expect(creatures.map(({ sheet, source }) => [sheet.name, source, sheet.maxHp])).toEqual([
      ['Quarry Foreman', 'Pathfinder stat block', 62],
      ['Scree Lurker', '3.5 stat block', 26],
      ['Mine Foreman', 'Pathfinder stat block', 62],
    ])
  })
})

it('reads a dragon of each age from its two tables', () => {
  expect(summariesIn(`${DRAGON}\n\n${table()}`)).toMatchObject([
    { name: 'Slate Dragon, Young', size: 'medium', str: 16, dex: 12, hp: 76, cr: 5, reflex: 7, speeds: { fly: 120 } },
    { name: 'Slate Dragon, Great wyrm', size: 'colossal', hp: 507, cr: 20, speeds: { land: 40, fly: 180, swim: 30 } },
    { name: 'Scree Lurker' },
  ])
  expect(creatureIn(DRAGON).sheet).toMatchObject({ baseAttack: 9, traits: ['water-breathing'] })
})

it('reads an adventure’s run-on block', () => {
  const text =
    'Gate Guard: Male human War2; CR 1; Medium humanoid; HD 2d8+2; hp 11; Init +0; Spd 30 ft.; AC 12 (+2 leather); SV Fort +4, Ref +1, Will +0; Str 13, Dex 10, Con 12, Int 10, Wis 10, Cha 9. Skills and Feats: Climb +4, Swim +3; Power Attack.'
  expect(summariesIn(text)).toMatchObject([
    { name: 'Gate Guard', size: 'medium', cr: 1, hp: 11, reflex: 1, str: 13, ranks: { climb: 3, swim: 2 } },
  ])
})

it('names what a scrap of a block lacks', () => {
  expect(summaryIn('Wisp CR 1\nhp 4').warnings).toEqual(['Not given: size, Str, Dex, Con, Reflex, speed.'])
})
