export const BONUS_TYPES = [
  'untyped',
  'circumstance',
  'competence',
  'dodge',
  'enhancement',
  'insight',
  'luck',
  'morale',
  'racial',
  'resistance',
  'sacred',
  'size',
] as const
export type BonusType = (typeof BONUS_TYPES)[number]

export interface Modifier {
  readonly label: string
  readonly value: number
  readonly type?: BonusType
  /** It lost to a better one of its kind. It stays listed so that the GM can see why it adds nothing. */
  readonly off?: true
}

function stacks({ type = 'untyped', value }: Modifier): boolean {
  return value < 0 || type === 'untyped' || type === 'dodge' || type === 'circumstance'
}

/** C12: of the bonuses of one named type, only the highest counts. */
export function stack(modifiers: readonly Modifier[]): readonly Modifier[] {
  if (modifiers.every(stacks)) return modifiers
  return modifiers.map((modifier, index) => {
    const beats = (rival: Modifier, at: number): boolean =>
      rival.type === modifier.type && (rival.value > modifier.value || (rival.value === modifier.value && at < index))
    return !stacks(modifier) && modifiers.some(beats) ? { ...modifier, off: true } : modifier
  })
}

export function sum(modifiers: readonly Modifier[]): number {
  let total = 0
  for (const { value, off } of modifiers) if (!off) total += value
  return total
}

/** Lists a modifier only if it changes something. */
export function add(modifiers: Modifier[], label: string, value: number): void {
  if (value !== 0) modifiers.push({ label, value })
}
