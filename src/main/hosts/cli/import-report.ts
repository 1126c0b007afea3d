import type { SharedFile } from '@core/exports/shared-file'
import { warningsOf, type Creature } from '@core/formats/creature'
import type { Reading } from '@core/formats/read'
import { summaryOf } from '@core/formats/summary'

/** A file that could be read. */
export interface Found extends Reading {
  readonly file: string
  readonly shared?: SharedFile
}

function creaturesIn({ creatures, shared }: Found): readonly Creature[] {
  if (shared?.belay !== 'campaign') return creatures
  return Object.values(shared.records.sheet).map((sheet) => ({
    source: 'Belay',
    given: sheet,
    sheet,
    totals: {},
    remarks: [],
  }))
}

export function asJson(found: readonly Found[]): string {
  const entries = found.flatMap((one) =>
    creaturesIn(one)
      .map(summaryOf)
      .map((summary) => ({ file: one.file, ...summary, warnings: [...summary.warnings, ...one.notes] })),
  )
  return JSON.stringify(entries)
}

/** A name or a cell could otherwise send the terminal commands. */
export function printable(line: string): string {
  return line.replace(/\p{Cc}/gu, ' ')
}

export function asLines(found: Found): string[] {
  const { file, shared, creatures, notes } = found
  const each = creaturesIn(found).flatMap((creature) => [
    `  ${creature.sheet.name}`,
    ...warningsOf(creature).map((warning) => `    ${warning}`),
  ])
  const kind = shared ? `Belay ${shared.belay.replace('-', ' ')}` : creatures[0]?.source
  return [`${file}: ${kind}`, ...notes.map((note) => `  ${note}`), ...each]
}
