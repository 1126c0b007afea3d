export type Cell = string | number | null

/** How a field sits in its column: as it is, as 0 or 1, or as JSON. */
export type Form = 'plain' | 'flag' | 'json'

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

  fromCells(cells: readonly Cell[], parse: (json: string) => unknown = JSON.parse): Record<string, unknown> {
    const record = { ...this.blank }
    this.fields.forEach(([field, form], index) => {
      const cell = cells[index]
      record[field] = cell === null || form === 'plain' ? cell : form === 'flag' ? cell === 1 : parse(cell as string)
    })
    return record
  }
}
