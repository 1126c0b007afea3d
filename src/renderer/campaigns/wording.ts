import type { Holdings } from '@core/library'
import { RULESETS } from '@core/rulesets'

const MOMENT = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' })

export function formatMoment(time: number): string {
  return MOMENT.format(time)
}

function counted(count: number, one: string, many: string): string {
  return `${count.toLocaleString()} ${count === 1 ? one : many}`
}

export function rulesetName({ ruleset }: Holdings): string {
  return RULESETS.find(({ id }) => id === ruleset)?.name ?? ruleset
}

export function formatHoldings({ characters, scenes, logEntries }: Holdings): string {
  return [
    counted(characters, 'character', 'characters'),
    counted(scenes.length, 'open scene', 'open scenes'),
    counted(logEntries, 'log entry', 'log entries'),
  ].join(' · ')
}
