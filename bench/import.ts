import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { sheetSchema } from '@core/character/sheet'
import { partyToCsv } from '@core/formats/spreadsheet'
import { within, type Row } from './row'
import { percentile, time } from './timing'

const BELAY = join(import.meta.dirname, '../bin/belay.js')
const RUNS = 5

function partyOf(rows: number): string {
  const sheets = Array.from({ length: rows }, (_, row) =>
    sheetSchema.parse({
      name: `Sailor ${row}`,
      abilities: { str: 8 + (row % 11) },
      ranks: { climb: row % 9, swim: row % 5, athletics: row % 9 },
      bonuses: [{ label: 'Sea legs', target: 'swim', value: 2 }],
    }),
  )
  return partyToCsv(sheets)
}

/** The whole command, from the launcher to a new campaign on disk. */
function timeImport(folder: string, rows: number): number {
  const file = join(folder, `${rows}.csv`)
  writeFileSync(file, partyOf(rows))
  const times = Array.from({ length: RUNS }, (_, run) => {
    const args = [BELAY, 'import', file, '--into', join(folder, `${rows}-${run}.belay`)]
    return time(() => execFileSync(process.execPath, args, { stdio: 'ignore' }))
  })
  return percentile(times, 0.5)
}

export function importRows(): Row[] {
  const folder = mkdtempSync(join(tmpdir(), 'belay-bench-'))
  try {
    const thousand = timeImport(folder, 1000)
    return [
      within('Importing 1,000 rows, by the command line', thousand, 1000),
      within('Importing 10,000 rows, against ten times that', timeImport(folder, 10_000), 10 * thousand),
    ]
  } finally {
    rmSync(folder, { recursive: true })
  }
}
