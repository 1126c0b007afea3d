/** A number as people type it, with either minus sign and either decimal mark. Null for a blank, NaN for nonsense. */
export function parseNumber(typed: string): number | null {
  const plain = typed.trim().replace('−', '-').replace('½', '.5')
  // A comma before exactly three digits groups thousands. Any other is a decimal mark.
  return plain === '' ? null : Number(plain.replace(/,(?=\d{3}\b)/g, '').replace(',', '.'))
}
