import { nonsense, type HouseRule, type Unit } from '@core/rulebook/book'
import { formatLength, signed, unitSymbol, type Units } from '@core/units'
import { useCampaign } from '../app/campaign-store'
import type { RowView } from './sections'

const UNIT_WORDS: Readonly<Record<Exclude<Unit, 'feet'>, string>> = {
  dc: 'DC',
  modifier: 'modifier',
  rounds: 'rounds',
  ranks: 'ranks',
  points: 'points',
  dice: 'dice',
  times: 'times',
  count: '',
}

export function unitWord(unit: Unit, units: Units): string {
  return unit === 'feet' ? unitSymbol(units) : UNIT_WORDS[unit]
}

export function formatValue({ unit, options }: RowView, value: number, units: Units): string {
  if (options) return options[value] ?? ''
  if (unit === 'feet') return formatLength(value, units)
  return unit === 'modifier' ? signed(value) : String(value)
}

/** Gives the reason for a refusal, or null. */
export async function setHouseRule(rule: HouseRule, unit: Unit): Promise<string | null> {
  const store = useCampaign()
  const reason = nonsense(store.rulebook.ruleset.book, rule)
  if (!reason) return store.refusalOf({ type: 'set-house-rules', set: [rule] })
  // The bounds that it quotes are in feet.
  return unit === 'feet' ? reason.replace(/\d+(\.\d+)?/g, (feet) => formatLength(Number(feet), store.units)) : reason
}

/** Made from the label, so that a route which names the row still finds it in a campaign that it is shared with. */
export function newRowId(label: string, taken: object): string {
  const stem = `house-${label
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-')
    .slice(0, 48)}`
  let id = stem
  for (let number = 2; Object.hasOwn(taken, id); number++) id = `${stem}-${number}`
  return id
}
