import { ABILITIES, type Ability, type SpeedMode } from '../../character/sheet'
import { skillId } from '../vocabulary'
import { itemsOf } from './rows'

// Each function reads one row's text, and gives undefined for what is not there.

function bonusOf(sign: string | undefined, digits: string | undefined): number {
  return /[-—]/.test(sign ?? '') ? 0 - Number(digits) : Number(digits)
}

/** The first bonus after a word, or at the start of the text. */
export function bonusAfter(word: string, text: string): number | undefined {
  const match = new RegExp(`${word}:? ?([-+—]?) ?(\\d{1,3})`, 'i').exec(text)
  return match ? bonusOf(match[1], match[2]) : undefined
}

/** A dash is no score, which is not a score of 0. */
export function scoresOf(text: string): Partial<Record<Ability, number | null>> {
  const scores = ABILITIES.flatMap((ability) => {
    const match = new RegExp(`(?<![a-z])${ability}[a-z]{0,9}[.:]? ?(?:(\\d{1,3})|[-—―Ø]|n/a|none|(?=,))`, 'i').exec(
      text,
    )
    return match ? [[ability, match[1] === undefined ? null : Number(match[1])] as const] : []
  })
  return Object.fromEntries(scores)
}

/** "3", "1/3" or "0.5". */
export function ratingOf(text: string): number | undefined {
  const [, whole, divisor = '1'] = /^\s*(\d{1,3}(?:\.\d+)?)(?: ?\/ ?([1-9]\d?))?/.exec(text) ?? []
  return whole === undefined ? undefined : Number(whole) / Number(divisor)
}

export function hitDiceOf(text: string): number | undefined {
  const stated = /(\d{1,3}) HD/i.exec(text)?.[1]
  const pools = [...text.matchAll(/(?<![\d/])(\d{1,3}(?:\/\d)?) ?d\d/gi)].map(([, dice = '']) => ratingOf(dice) ?? 0)
  if (stated) return Number(stated)
  return pools.length > 0 ? pools.reduce((a, b) => a + b) : undefined
}

export interface Movement {
  readonly speeds: Readonly<Record<SpeedMode, number>>
  /** "20 ft. in scale mail; base speed 30 ft." */
  readonly base?: number
  /** "30 ft. (20 ft. in armor)", or "50 ft., fly 90 ft.; 35 ft., fly 60 ft. in armor". */
  readonly armoured?: number
  /** Burrowing, jetting and the like, which Belay does not run. */
  readonly others: readonly string[]
}

const DISTANCE = /(?<!\d)(\d{1,4}) ?(?:ft|feet|foot|')/i

export function movementOf(text: string): Movement | undefined {
  const found: Partial<Record<SpeedMode, number>> = {}
  const others: string[] = []
  const numberIn = (pattern: RegExp): number | undefined => Number(pattern.exec(text)?.[1]) || undefined
  // What follows "base speed" is the same creature out of its armour, so the first speed of each kind counts.
  const pieces = text.replace(/\([^()]*\)/g, ',').split(/[,;]|(?<=ft\.?) (?=fly|swim|climb|burrow)|\bor\b/i)
  for (const piece of pieces.map((each) => each.trim())) {
    const match = DISTANCE.exec(piece) ?? /(?<!\d)(\d{1,4})\.?$/.exec(piece)
    if (!match) continue
    const lead = piece.slice(0, match.index).toLowerCase()
    const named = /fly|swim|climb/.exec(
      lead || (/^\S+ \S+ (fly|swim|climb)/i.exec(piece)?.[1]?.toLowerCase() ?? ''),
    )?.[0]
    if (named) found[named as SpeedMode] ??= Number(match[1])
    else if (/^(?:base |land |speed |walk |\W)*$/.test(lead)) found.land ??= Number(match[1])
    else others.push(piece)
  }
  if (Object.keys(found).length + others.length === 0) return undefined
  return {
    speeds: { land: 0, climb: 0, swim: 0, fly: 0, ...found },
    base:
      numberIn(/base (?:land )?(?:speed )?(\d{1,4})/i) ??
      numberIn(/(?<!\d)(\d{1,4}) ?ft\.? (?:base|without armou?r|unarmou?red)/i),
    armoured:
      numberIn(/\((\d{1,4}) ?(?:ft|feet)\b(?![^)]*(?:without|unarmou?red))[^)]{0,60}(?:armou?r|mail|plate)/i) ??
      numberIn(/; (\d{1,4}) ?ft\b[^;]{0,60} in armou?r/i),
    others,
  }
}

/** The totals in a Skills row, by lower-case name. A bonus in brackets is for some other occasion. */
export function totalsIn(text: string): Record<string, number> {
  const [list = ''] = text.split(/racial mod/i)
  const totals = new Map<string, number>()
  for (const item of itemsOf(list.replace(/\([^()]{0,200}?[-+] ?\d[^()]{0,200}\)/g, ' '))) {
    // A comma is sometimes missing, so one item can hold two skills.
    for (const [, name = '', sign, digits] of item
      .slice(0, 300)
      .matchAll(/(\p{L}[^+\d]*?)[ *:]*([-+—]) ?(\d{1,3})/gu)) {
      const key = name
        .toLowerCase()
        .replace(/^(and|or) /, '')
        .replace(/\s+/g, ' ')
        .trim()
      if (!totals.has(key)) totals.set(key, bonusOf(sign, digits))
    }
  }
  return Object.fromEntries(totals)
}

const SKILL_WORD = /\b(?:climb|swim|jump|tumble|acrobatics|fly|perception|survival|use rope)\b/gi

function skillsNamedIn(text: string): string[] {
  return (text.match(SKILL_WORD) ?? []).map(skillId)
}

/** Pathfinder lists racial bonuses after the skills, and 3.5 gives them in prose. Those for some occasions are left out. */
export function racialBonusesIn(skills: string, prose: string): Map<string, number> {
  const racial = new Map<string, number>()
  for (const item of itemsOf(skills.split(/racial mod\w*:?/i)[1] ?? '')) {
    const value = bonusAfter('', item)
    const [skill] = skillsNamedIn(item)
    const always = !/\b(when|while|in|on|to|for|with)\b/i.test(item.replace(/\([-+][^()]*\)/g, ''))
    if (skill && value && always) racial.set(skill, value)
  }
  // An asterisk marks a sentence about a bonus that the total leaves out.
  const unmarked = prose.replace(/\. \\?\*[^.]{0,300}/g, '')
  for (const [, value, named = '', after] of unmarked.matchAll(
    /\+(\d{1,2}) racial bonus (?:on|to) ([^.+]{1,120}?)checks?( (?:when|while|made|in(?![^.]{1,30} form))\b)?/gi,
  )) {
    for (const skill of after ? [] : skillsNamedIn(named)) if (!racial.has(skill)) racial.set(skill, Number(value))
  }
  return racial
}

/** "They use their Dexterity modifier instead of their Strength modifier for Climb checks." */
export function dexSkillsIn(prose: string): string[] {
  const sentences = prose.match(/\buses? [^.]{0,40}\bDex[^.]{0,160}/gi) ?? []
  return sentences.flatMap(skillsNamedIn)
}
