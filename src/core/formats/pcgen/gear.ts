import type { Bonus } from '../../character/sheet'
import { pieceNamed, wearing, type Armour } from '../armour'
import { listed, quoted, type Remarks } from '../creature'
import { itemBenefits } from '../items'
import type { Game } from '../vocabulary'
import type { Line, PcgFile } from './lines'
import { NOTABLE_ITEMS, SCORE_ITEMS } from './tables'

export interface Gear {
  readonly armour: Armour
  readonly bonuses: readonly Bonus[]
  readonly traits: readonly string[]
  readonly load: number
}

/** A custom item's name need not say what it is, but its base item and modifications do. */
function describe(name: string, item: Line | undefined): string {
  const data = item?.text('DATA') ?? ''
  const make = [
    /MITHR/i.test(data) && 'mithral',
    /MWORK|PLUS\d/i.test(data) && 'masterwork',
    /DARKW/i.test(data) && 'darkwood',
  ]
  return [...make.filter(Boolean), item?.text('BASEITEM') || name].join(' ')
}

/** What the character has on in the active equipment set. */
export function gearOf(file: PcgFile, game: Game, training: number, remarks: Remarks): Gear {
  const active = `${file.value('CALCEQUIPSET') || '0.1'}.`
  const items = new Map(file.lines('EQUIPNAME').map((line) => [line.value, line]))
  const inSet = file.lines('EQUIPSET').filter((line) => line.text('ID').startsWith(active))
  // An id's next number is a place on the body, and any after that are inside a container there.
  const placeOf = (line: Line): string => line.text('ID').slice(active.length).split('.')[0] ?? ''
  const left = new Set(inSet.filter(({ value }) => /^not carried$/i.test(value)).map(placeOf))
  const carried = inSet.filter((line) => !left.has(placeOf(line)))
  const worn = carried.filter((line) => line.text('ID') === active + placeOf(line) && !/^carried$/i.test(line.value))

  const pieces = worn
    .filter(({ value }) => /^(armor|shield)$/i.test(value))
    .flatMap((line) => {
      const name = line.text('VALUE')
      const piece = pieceNamed(describe(name, items.get(name))) ?? pieceNamed(name)
      if (!piece) remarks.check(`Belay does not know the check penalty of ${quoted(name)}.`)
      return piece ? { ...piece, name } : []
    })
  const names = worn.map((line) => line.text('VALUE').slice(0, 200))
  const forScores = names.flatMap((label) => {
    const value = Number(/\+(\d)/.exec(label)?.[1])
    const targets = value ? (SCORE_ITEMS.find(([pattern]) => pattern.test(label))?.[1] ?? []) : []
    return targets.map((target): Bonus => ({
      label,
      target,
      value,
      type: target === 'reflex' ? 'resistance' : 'enhancement',
    }))
  })
  const boots = names.find((name) => /boots.{1,6}striding/i.test(name))
  const forSpeed: Bonus[] = boots ? [{ label: boots, target: 'speed', type: 'enhancement', value: 10 }] : []
  const { traits, bonuses: forSkills } = itemBenefits(names, game)
  const bonuses = [...forScores, ...forSpeed, ...forSkills]
  for (const label of new Set(bonuses.map(({ label }) => label))) remarks.worked(`${label} is counted as a bonus.`)
  const notable = names.filter((name) => NOTABLE_ITEMS.test(name))
  if (notable.length > 0) remarks.check(`Add the bonuses of ${listed(notable)}: the file only names them.`)

  const pounds = carried.reduce(
    (total, line) => total + line.number('QUANTITY') * (items.get(line.text('VALUE'))?.number('WT') ?? 0),
    0,
  )
  return {
    armour: wearing(pieces, remarks, training),
    bonuses,
    traits,
    load: Math.round(pounds),
  }
}
