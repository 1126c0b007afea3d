import { profileOf } from '../character/profile'
import { SPEED_MODES, type SpeedMode } from '../character/sheet'
import type { Size } from '../character/size'
import { reflexModifiers } from '../character/modifiers'
import { stack, sum } from '../dice/modifier'
import { fresh, warningsOf, type Creature } from './creature'

/** A creature as `belay import --json` prints it. */
export interface Summary {
  readonly name: string
  readonly size: Size
  readonly str: number | null
  readonly dex: number | null
  readonly con: number | null
  readonly hp: number
  readonly cr: number
  readonly reflex: number
  readonly speeds: Readonly<Partial<Record<SpeedMode, number>>>
  readonly ranks: Readonly<Record<string, number>>
  readonly totals: Readonly<Record<string, number>>
  readonly warnings: readonly string[]
}

export function summaryOf(creature: Creature): Summary {
  const { name, size, level: cr, ranks } = creature.sheet
  const character = fresh(creature.sheet)
  const { scores, maxHp: hp, speeds: moving } = profileOf(character)
  const printed = { ...moving, land: creature.printedSpeed ?? moving.land }
  const speeds = Object.fromEntries(
    SPEED_MODES.filter((mode) => printed[mode] > 0).map((mode) => [mode, printed[mode]]),
  )
  const reflex = sum(stack(reflexModifiers(character)))
  const { str, dex, con } = scores
  return {
    name,
    size,
    str,
    dex,
    con,
    hp,
    cr,
    reflex,
    speeds,
    ranks,
    totals: creature.totals,
    warnings: warningsOf(creature),
  }
}
