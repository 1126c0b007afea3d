/**
 * A number as people type it: with either minus sign, either decimal mark, or as a fraction such as 1/3 or 2½.
 * Null for a blank, NaN for nonsense.
 */
export function parseNumber(typed: string): number | null {
  const plain = typed.trim().replace(/^[−–]/, '-').replace(/ ?½/, '.5')
  if (plain === '') return null
  const [, whole = '0', above, below] = /^(?:(\d+) )?(\d+)\/(\d+)$/.exec(plain) ?? []
  if (below) return Number(whole) + Number(above) / Number(below)
  // A comma groups thousands only where it can. Any other is a decimal mark.
  return Number(
    /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(plain) ? plain.replaceAll(',', '') : plain.replace(',', '.'),
  )
}
