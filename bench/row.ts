export interface Row {
  readonly work: string
  readonly measured: string
  readonly target: string
  readonly holds: boolean
}

export function formatMs(ms: number): string {
  return `${Number(ms.toPrecision(ms < 100 ? 2 : 3)).toLocaleString('en')} ms`
}

export function within(work: string, ms: number, most: number): Row {
  return { work, measured: formatMs(ms), target: formatMs(most), holds: ms <= most }
}
