import { SIZES } from '../../character/size'
import { complete, creatureOf, quoted, Remarks, type Creature, type Given } from '../creature'
import { itemBenefits } from '../items'
import { featBenefits, MOVEMENT } from '../vocabulary'
import { workBack } from '../work-back'
import { blocksOf, SIZE_AND_TYPE, type Block } from './blocks'
import { armourOf, itemsIn, unburden } from './outfit'
import { itemsOf, type Label } from './rows'
import {
  bonusAfter,
  dexSkillsIn,
  hitDiceOf,
  movementOf,
  racialBonusesIn,
  ratingOf,
  scoresOf,
  totalsIn,
} from './statistics'

const MANOEUVRABILITY: Readonly<Record<string, number>> = { clumsy: -8, poor: -4, good: 4, perfect: 8 }

/** The prose under a table has a "Skills:" paragraph of its own. */
const SKILLS_PROSE =
  /^[^(;]{0,200}\b(?:has|have|gains?|receives?|gets?|uses?|racial bonus|includes?)\b(?! (?:rope|magic|psionic))/i

function traitsOf({ name = '', type }: Block, qualities: string): string[] {
  const traits = {
    'water-breathing': /\b(aquatic|water)\b/i.test(type) || /amphibious|water breathing|no breath/i.test(qualities),
    dwarf: /\bdwarf\b/i.test(type) || /^(dwarf|duergar)\b/i.test(name),
    halfling: /\bhalfling\b/i.test(type),
  }
  return Object.entries(traits).flatMap(([id, has]) => (has ? id : []))
}

/** Pathfinder does not list the core races' bonuses among a block's racial modifiers. */
function unlistedBonusesOf({ game, type }: Block): (readonly [skill: string, value: number])[] {
  const races = { perception: /\b(?:elf|gnome|halfling)\b/i, acrobatics: /\bhalfling\b/i }
  return Object.entries(races).flatMap(([skill, race]) =>
    game === 'Pathfinder' && race.test(type) ? [[skill, 2]] : [],
  )
}

function readBlock(block: Block): Creature {
  const { game, name, type, text } = block
  const remarks = new Remarks()
  for (const doubt of block.doubts) remarks.check(doubt)
  const every = (label: Label): string[] => block.rows.filter((row) => row[0] === label).map(([, value]) => value)
  const row = (label: Label): string => every(label)[0] ?? ''

  const health = `${row('hp')} ${row('hitDice')}`
  const hp =
    /^(\d[\d,]{0,6})/.exec(row('hp')) ??
    /(?<![\d,])(\d[\d,]{0,6}) ?hp/i.exec(health) ??
    /(?:hp:? |\((?=\d+\)))(\d+)/i.exec(health)
  const hitDice = hitDiceOf(health)
  const rating = ratingOf(row('cr'))
  if (rating === undefined && hitDice !== undefined)
    remarks.check('It gives no CR as a number, so its Hit Dice stand in.')
  if (rating !== undefined && /^[\d/.]+\D.*\d/.test(row('cr').slice(0, 100)) && !/^\d+ ?\/ ?\d+$/.test(row('cr')))
    remarks.check(`Its CR reads ${quoted(row('cr'))}, and the first was taken.`)

  const skills = every('skills').find((value) => !SKILLS_PROSE.test(value)) ?? ''
  const feats = featBenefits([...itemsOf(row('feats')), ...itemsOf(skills)], game)
  const gear = [...every('gear'), row('treasure')].join()
  const items = itemBenefits(itemsIn(gear), game)
  const traits = [...traitsOf(block, every('qualities').join()), ...feats.traits, ...items.traits]
  const worn = armourOf({ ac: row('ac'), gear, speed: row('speed'), text }, remarks)
  const movement = every('speed').map(movementOf).find(Boolean)
  const { land, armour } = movement
    ? unburden(movement, worn, traits.includes('dwarf'), remarks)
    : { land: 0, armour: worn }
  if (movement?.others.length)
    remarks.worked(`Left out ${quoted(movement.others.join(', '))}, which Belay does not run.`)

  const sizeWord = (SIZE_AND_TYPE.exec(type)?.[1] ?? type).toLowerCase()
  const stated: Given = {
    name,
    kind: 'creature',
    level: rating ?? hitDice,
    size: SIZES.find((size) => sizeWord.includes(size)),
    abilities: every('abilities')
      .map(scoresOf)
      .find((scores) => 'dex' in scores),
    maxHp: hp ? Number(hp[1]?.replaceAll(',', '')) : undefined,
    reflex: bonusAfter('Ref(?:lex)?', every('saves').join()),
    baseAttack: bonusAfter('^', row('attack')),
    speeds: movement && { ...movement.speeds, land },
    armour,
    traits,
    bonuses: [...feats.bonuses, ...items.bonuses],
  }
  const { given, sheet } = complete(stated, remarks)
  const totals = totalsIn(skills)
  const prose = text.replace(/\s+/g, ' ')
  const printed = {
    game,
    totals,
    hitDice: hitDice ?? sheet.level,
    racial: new Map([...unlistedBonusesOf(block), ...racialBonusesIn(skills, prose)]),
    usesDex: dexSkillsIn(prose),
    manoeuvre: MANOEUVRABILITY[/clumsy|poor|good|perfect/.exec(row('speed').toLowerCase())?.[0] ?? ''],
  }
  const reading = { source: `${game} stat block`, totals, printedSpeed: movement?.speeds.land }
  const worked = workBack(sheet, printed, remarks)
  if (block.bare && MOVEMENT.some((skill) => worked.ranks[skill]))
    remarks.check('Its ranks may hold racial bonuses. Paste the text under the table too, which gives them.')
  return creatureOf({ ...given, ...worked }, remarks, reading)
}

export function readStatBlocks(text: string): Creature[] {
  return blocksOf(text).map(readBlock)
}
