export type Cell = string | number | null

/** How a field sits in its column: as it is, as 0 or 1, or as JSON. */
export type Form = 'plain' | 'flag' | 'json'

const READERS: Readonly<Record<Form, () => (cell: unknown) => unknown>> = {
  plain: () => (cell) => cell,
  flag: () => (cell) => cell === 1,
  json: () => {
    const parsed = new Map<unknown, unknown>()
    return (cell) => parsed.get(cell) ?? parsed.set(cell, JSON.parse(cell as string)).get(cell)
  },
}

/** The fields of a record that a table holds, each in the column of the same name in snake case. */
export class Columns {
  readonly names: readonly string[]
  private readonly fields: readonly (readonly [string, Form])[]
  /** A record that is copied from this has all of its fields from the start, which keeps it quick to fill and read. */
  private readonly blank: Readonly<Record<string, unknown>>

  constructor(forms: Readonly<Record<string, Form>>) {
    this.fields = Object.entries(forms)
    this.blank = Object.fromEntries(this.fields.map(([field]) => [field, null]))
    this.names = this.fields.map(([field]) => `"${field.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`)}"`)
  }

  toCells(record: object): Cell[] {
    return this.fields.map(([field, form]) => {
      const value = (record as Record<string, unknown>)[field]
      if (value === null || form === 'plain') return value as Cell
      return form === 'flag' ? Number(value) : JSON.stringify(value)
    })
  }

  /** Rows with the same JSON in a column share its value: most do, and no record is ever changed in place. */
  fromRows(rows: readonly (readonly Cell[])[]): Record<string, unknown>[] {
    const readers = this.fields.map(([field, form]) => ({ field, read: READERS[form]() }))
    return rows.map((cells) => {
      const record = { ...this.blank }
      readers.forEach(({ field, read }, index) => (record[field] = cells[index] === null ? null : read(cells[index])))
      return record
    })
  }
}
