/** Whether two pieces of plain data of one type are equal. */
function alike<Data>(a: Data, b: Data): boolean {
  if (a === b) return true
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, at) => alike(item, b[at]))
  for (const key in a) if (a[key] !== b[key] && !alike(a[key], b[key])) return false
  return Object.keys(a).length === Object.keys(b).length
}

/** Folds one more number into a hash. Sixty-fourths keep a quarter of a foot apart from none. */
export function mix(hash: number, value: number): number {
  return (Math.imul(hash, 1_000_003) + value * 64) & 0x3fffffff
}

/** Gives equal values one entry, and numbers the entries from 0. A poor hash only makes it slow. */
export class Catalogue<Value, Entry> {
  readonly entries: Entry[] = []
  private readonly values: Value[] = []
  private readonly idsByHash = new Map<number, number[]>()

  constructor(
    private readonly hashOf: (value: Value) => number,
    private readonly enter: (id: number, value: Value) => Entry,
  ) {}

  entryFor(value: Value): Entry {
    const hash = this.hashOf(value)
    const ids = this.idsByHash.get(hash)
    if (ids) for (const id of ids) if (alike(this.values[id], value)) return this.entries[id] as Entry
    const id = this.values.push(value) - 1
    if (ids) ids.push(id)
    else this.idsByHash.set(hash, [id])
    return (this.entries[id] = this.enter(id, value))
  }
}
