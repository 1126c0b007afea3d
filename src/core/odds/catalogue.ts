/** What makes two values the same. A poor hash only makes it slow. */
export interface Likeness<Value> {
  hash(value: Value): number
  same(a: Value, b: Value): boolean
}

/** Gives equal values one entry, and numbers the entries from 0. */
export class Catalogue<Value, Entry> {
  readonly entries: Entry[] = []
  private readonly values: Value[] = []
  private readonly idsByHash = new Map<number, number[]>()

  constructor(
    private readonly likeness: Likeness<Value>,
    private readonly enter: (id: number, value: Value) => Entry,
  ) {}

  entryFor(value: Value): Entry {
    const { likeness, values } = this
    const hash = likeness.hash(value)
    const ids = this.idsByHash.get(hash)
    if (ids) for (const id of ids) if (likeness.same(values[id] as Value, value)) return this.entries[id] as Entry
    const id = values.push(value) - 1
    if (ids) ids.push(id)
    else this.idsByHash.set(hash, [id])
    return (this.entries[id] = this.enter(id, value))
  }
}
