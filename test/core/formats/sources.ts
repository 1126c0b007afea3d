// Invented creatures, in the layouts that other tools and books use.
import { fresh } from '@core/formats/creature'
import { readText } from '@core/formats/read'
import { summaryOf } from '@core/formats/summary'
import { sum } from '@core/dice/modifier'
import { rulebookOf } from '@core/rulesets'
import { totalFor } from '@core/scene/skill-check'

export const creatureIn = (text: string) => readText(text).creatures[0]!
export const summariesIn = (text: string) => readText(text).creatures.map(summaryOf)
export const summaryIn = (text: string) => summaryOf(creatureIn(text))
export const totalUnder = (ruleset: string, sheet, skill: string) =>
  sum(totalFor(rulebookOf(ruleset), fresh(sheet), skill, null).modifiers)

const TABLE_ROWS = {
  'Hit Dice': '4d8+8 (26 hp)',
  Initiative: '+1',
  Speed: '30 ft. (6 squares)',
  'Armor Class': '14 (+1 Dex, +3 natural), touch 11, flat-footed 13',
  'Base Attack/Grapple': '+3/+6',
  Attack: 'Claw +6 melee (1d4+3)',
  'Special Qualities': 'Low-light vision',
  Saves: 'Fort +6, Ref +5, Will –1',
  Abilities: 'Str 16, Dex 13, Con 14, Int 8, Wis 7, Cha 9',
  Skills: 'Climb +7, Listen +2',
  Feats: 'Alertness',
  'Challenge Rating': '2',
  Treasure: 'None',
}

export const PROSE = 'Lurkers are patient hunters.'

/** A 3.5 table, with these rows changed. */
export function table(rows: Record<string, string> = {}, head = 'Scree Lurker\n\tMedium Monstrous Humanoid') {
  const lines = Object.entries({ ...TABLE_ROWS, ...rows }).map(([label, value]) => `${label}:\t${value}`)
  return [head, ...lines, '', PROSE].join('\n')
}

export const THREE_COLUMNS = `Weir Eel
\tWeir Eel, Small\tWeir Eel, Large\tDrowned Eel
\tSmall Animal (Aquatic)\tLarge Animal (Aquatic)\tHuge Undead
Hit Dice:\t1/2 d8 (2 hp)\t5d8+10 (32 hp)\t9d12 (58 hp)
Speed:\tSwim 40 ft. (8 squares)\t10 ft. (2 squares), swim 50 ft.\t20 ft. (4 squares; can’t run)
Armor Class:\t13 (+1 size, +2 Dex)\t12 (–1 size, +3 natural)\t12 (–2 size, +4 natural)
Saves:\tFort +2, Ref +4, Will +0\tFort +6, Ref +4, Will +1\tFort +3, Ref –1, Will +6
Abilities: Str 6, Dex 15, Con 10, Int 1, Wis 10, Cha 2\tStr 18, Dex 10, Con 15, Int 1, Wis 10, Cha 2\tStr 24, Dex 3, Con —, Int —, Wis 10, Cha 1\t
Skills:\tSwim +10\tHide +1*, Swim +15\t—
Challenge Rating:\t1/4\t3\t5`

export const DRAGON = `Slate Dragon
Dragon (Water)
Challenge Ratings: Wyrmling 2; very young 3; young 5; great wyrm 20
Slate Dragons by Age
Age\tSize\tHit Dice (hp)\tStr\tDex\tCon\tInt\tWis\tCha\tBase Attack/
Grapple\tAttack\tFort Save\tRef Save\tWill Save
Young\tM\t9d12+18 (76)\t16\t12\t14\t9\t9\t9\t+9/+12\t+12\t+8\t+7\t+5
Great wyrm\tC\t35d12+280 (507)\t40\t8\t26\t19\t19\t19\t+35/+66\t+42\t+27\t+18\t+23

Slate Dragon Abilities by Age
Age\tSpeed\tInitiative\tAC\tSpecial Abilities
Young\t40 ft., fly 120 ft. (poor), swim 30 ft.\t+1\t19\t
Great wyrm\t40 ft., fly 180 ft. (clumsy), swim 30 ft.\t–1\t37\tQuake`

export const PATHFINDER = `Quarry Foreman CR 4
XP 1,200
Human barbarian 5
CN Medium humanoid (human)
Init +1; Senses Perception +8
Defense
AC 16, touch 11, flat-footed 15 (+4 armor, +1 Dex, +1 shield)
hp 62 (5d12+25)
Fort +8, Ref +2, Will +3
Offense
Speed 40 ft.
Melee heavy pick +10 (1d6+5/×4)
Special Attacks net (DC 12, hp 5)
Tactics
Base Statistics When calm, his statistics are Str 16, Dex 13, Con 14; hp 52; Skills Climb +8.
Statistics
Str 20, Dex 13, Con 18, Int 10, Wis 10, Cha 8
Base Atk +5; CMB +10; CMD 21
Feats Athletic, Toughness
Skills Acrobatics +4 (+8 when jumping), Climb +10, Perception +8, Swim +8; Racial Modifiers +4 Acrobatics when jumping
Languages Common
Other Gear chain shirt, light wooden shield, heavy pick`

export const PCGEN = `PCGVERSION:2.0
# System Information
GAMEMODE:35e
CHARACTERNAME:Pim &pipe; Thistle
PLAYERNAME:Somebody
HEIGHT:36
WEIGHT:32
STAT:STR|SCORE:14
STAT:DEX|SCORE:16
STAT:CON|SCORE:12
RACE:Halfling|APPLIEDTO:
CLASS:Rogue|LEVEL:2|SKILLPOOL:0
CLASSABILITIESLEVEL:Rogue=1|HITPOINTS:6
CLASSABILITIESLEVEL:Rogue=2|HITPOINTS:4
CLASS:Fighter|SUBCLASS:None|LEVEL:1
CLASSABILITIESLEVEL:Fighter=1|HITPOINTS:7|PRESTAT:STR=1
SKILL:Climb|OUTPUTORDER:1|CLASSBOUGHT:[CLASS:Rogue|RANKS:4.0|COST:1|CLASSSKILL:Y]CLASSBOUGHT:[CLASS:Fighter|RANKS:1.5|COST:2|CLASSSKILL:N]
SKILL:Swim|OUTPUTORDER:2|CLASSBOUGHT:[CLASS:Rogue|RANKS:2.0|COST:1|CLASSSKILL:Y]
SKILL:Jump|OUTPUTORDER:3
EQUIPNAME:Studded Leather|QUANTITY:1.0|WT:10.0
EQUIPSET:Default Set|ID:0.1
EQUIPSET:Armor|ID:0.1.1|VALUE:Studded Leather|QUANTITY:1.0
CALCEQUIPSET:0.1`

export const D35E = {
  name: 'Marsh Strider',
  type: 'npc',
  items: [],
  data: {
    abilities: { str: { value: 13, total: 15 }, dex: { value: 12, total: 12 }, con: { value: null } },
    attributes: {
      hp: { max: 19, value: 7 },
      savingThrows: { ref: { total: 4 } },
      speed: { land: { base: 30, total: 40 }, swim: { base: null }, fly: { total: 0, maneuverability: 'average' } },
      acp: { total: 1 },
    },
    details: { cr: '0.33' },
    traits: { size: 'lg' },
    skills: { clm: { rank: 3, mod: 4 }, swm: { rank: 2, mod: 5 }, jmp: { rank: 0, mod: 5 } },
  },
}

export const PF1 = {
  name: 'Sedge',
  type: 'character',
  _stats: { systemId: 'pf1' },
  system: {
    abilities: { str: { value: 14 }, dex: { value: 12 }, con: { value: 14 } },
    skills: { clm: { rank: 3 }, fly: { rank: 0 } },
  },
  items: [
    {
      name: 'Ranger',
      type: 'class',
      system: { level: 3, hp: 22, bab: 'high', savingThrows: { ref: { value: 'high' } }, classSkills: { clm: true } },
    },
    {
      name: 'Scale',
      type: 'equipment',
      system: { subType: 'armor', equipmentSubtype: 'mediumArmor', equipped: true, armor: { value: 5, acp: 4 } },
    },
    {
      name: 'Spare plate',
      type: 'equipment',
      system: { subType: 'armor', equipped: false, armor: { value: 9, acp: 6 } },
    },
    {
      name: 'Stone Blood',
      type: 'feat',
      system: { changes: [{ formula: 'floor(@attributes.hd.total / 2)', target: 'str' }] },
    },
  ],
}

export const PARTY = `Name,Level,Height,Weight,Str,Dex,Con,HP,Ref,Speed,Size,Climb,Swim
Zoë,3,5.5,140,14,15,12,22,5,30,Medium,6,2.5
"Tor, the Tall",4,9,1200,21,8,—,40,-1,40,Large,0,4
`
