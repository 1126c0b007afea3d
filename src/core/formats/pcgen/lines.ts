const ESCAPES: Readonly<Record<string, string>> = {
  colon: ':',
  pipe: '|',
  nl: '\n',
  lbracket: '[',
  rbracket: ']',
  amp: '&',
}

/** One line of `TAG:value|TAG:value`. Groups in brackets are flattened into it. */
export class Line {
  readonly tag: string
  /** What follows the line's own tag. */
  readonly value: string
  private readonly fields: readonly (readonly [string, string])[]

  constructor(text: string) {
    this.fields = text.split(/[|[\]]/).map((field) => {
      const colon = field.indexOf(':')
      const value = field
        .slice(colon + 1)
        .replace(/&(\w{2,8});/g, (whole, name: string) =>
          Object.hasOwn(ESCAPES, name) ? (ESCAPES[name] ?? whole) : whole,
        )
      return [field.slice(0, Math.max(0, colon)).trim().toUpperCase(), value.trim()]
    })
    ;[this.tag, this.value] = this.fields[0] ?? ['', '']
  }

  all(tag: string): string[] {
    return this.fields.filter((field) => field[0] === tag).map(([, value]) => value)
  }

  text(tag: string): string {
    return this.all(tag)[0] ?? ''
  }

  /** The sum of the fields with this tag. */
  number(tag: string): number {
    return this.all(tag).reduce((total, value) => total + (Number(value) || 0), 0)
  }

  /** How many times a feat or the like was taken: once, and once more for each comma in what it applies to. */
  get times(): number {
    return this.text('APPLIEDTO').split(',').length
  }
}

export class PcgFile {
  private readonly byTag: Partial<Record<string, Line[]>>

  constructor(text: string) {
    const lines = text.split('\n').filter((line) => /^\s*[a-z]+:/i.test(line))
    this.byTag = Object.groupBy(
      lines.map((line) => new Line(line)),
      ({ tag }) => tag,
    )
  }

  lines(tag: string): Line[] {
    return this.byTag[tag] ?? []
  }

  value(tag: string): string {
    return this.lines(tag)[0]?.value ?? ''
  }
}
