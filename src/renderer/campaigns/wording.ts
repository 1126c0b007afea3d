import type { Holdings } from '@core/library'
import { count } from '@core/words'

const MOMENT = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' })

export function formatMoment(time: number): string {
  return MOMENT.format(time)
}

export function formatHoldings({ characters, scenes, logEntries }: Holdings): string {
  return [
    count(characters, 'character'),
    count(scenes.length, 'open scene'),
    count(logEntries, 'log entry', 'log entries'),
  ].join(' · ')
}
