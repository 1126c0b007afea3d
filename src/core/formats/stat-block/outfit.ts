import { burdenedSpeed } from '../../character/load'
import { isBulky, isShield, pieceNamed, speedBeforeArmour, wearing, type Armour } from '../armour'
import { quoted, type Remarks } from '../creature'
import { itemsOf } from './rows'
import { bonusAfter, type Movement } from './statistics'

interface Mentions {
  readonly ac: string
  readonly gear: string
  readonly speed: string
  /** The whole block. */
  readonly text: string
}

function piecesIn(names: readonly string[]): Armour[] {
  return names.flatMap((name) => pieceNamed(name) ?? [])
}

/** The items in a block's gear and treasure, less the labels and brackets around them. */
export function itemsIn(gear: string): string[] {
  return gear
    .replace(/(?:other|combat|npc) gear ?\(?|\b(?:standard|double|triple) \(/gi, ',')
    .split(/[,;]|(?<!striding|swimming) and /i)
    .map((item) => item.trim().replace(/\)?\.?$/, ''))
}

/** 3.5 names armour in the Armor Class row. Pathfinder says "+4 armor" there, and names it in the gear. */
export function armourOf({ ac, gear, speed, text }: Mentions, remarks: Remarks): Armour {
  const parts = [...ac.matchAll(/\(([^()]*)\)/g)].flatMap(([, inside = '']) => itemsOf(inside))
  const inAc = piecesIn(parts.map((part) => part.replace(/^[-+] ?\d+ /, '')))
  const unnamed = (word: RegExp): boolean => parts.some((part) => word.test(part))
  const [suit, shield] = [unnamed(/^\+ ?\d+ armou?r$/i), unnamed(/^\+ ?\d+ shield$/i)]
  const owned = piecesIn([...itemsIn(gear), / in ([^(;,]{1,60})/.exec(speed)?.[1] ?? ''])
  // What the Armor Class does not count is only carried, unless that is given as a bare number.
  const worn = [...inAc, ...owned.filter((piece) => parts.length === 0 || (isShield(piece) ? shield : suit))]
  const armour = wearing(worn, remarks, bonusAfter('armou?r training', text))

  const stated = /-(\d{1,2}) armou?r check penalty/i.exec(text)?.[1]
  if (worn.length === 0 && stated && (suit || shield)) return { ...armour, checkPenalty: -Number(stated) }
  const unknown = [
    suit && !worn.some((piece) => !isShield(piece)) && !/bracers of armou?r|mage armou?r/i.test(text) && 'armour',
    shield && !worn.some(isShield) && 'shield',
  ]
  for (const what of unknown)
    if (what) remarks.check(`Its ${what} is not named, so no check penalty is counted for it.`)
  const strange = parts.find(
    (part) =>
      /armou?r|shield|mail|plate/i.test(part) &&
      !/natural|^\+ ?\d+ (armou?r|shield)$|bracers|mage |spell|faith/i.test(part) &&
      !pieceNamed(part),
  )
  if (strange) remarks.check(`Belay does not know the check penalty of ${quoted(strange)}.`)
  return armour
}

/** A sheet's land speed is before armour, and a stat block's is after it. */
export function unburden(
  { speeds, base, armoured }: Movement,
  armour: Armour,
  dwarf: boolean,
  remarks: Remarks,
): { land: number; armour: Armour } {
  const moving = armoured ?? speeds.land
  const unarmoured = armoured === undefined ? base : speeds.land
  if (dwarf || moving === 0) return { land: moving, armour }
  if (unarmoured !== undefined && unarmoured > moving && burdenedSpeed(unarmoured) === moving)
    return { land: unarmoured, armour: isBulky(armour) ? armour : { ...armour, weight: 'medium' } }
  if (!isBulky(armour)) return { land: moving, armour }
  const land = unarmoured === undefined ? speedBeforeArmour(moving) : undefined
  if (land === undefined) {
    remarks.worked('Its armour counts as light, so that it moves at its printed speed.')
    return { land: moving, armour: { ...armour, weight: 'light' } }
  }
  remarks.worked(`Its base speed is ${land} ft, which its armour cuts to the printed ${moving} ft.`)
  return { land, armour }
}
