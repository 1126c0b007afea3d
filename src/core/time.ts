import { count } from './words'

/** All game time is counted in six-second rounds (C1). */
export const MINUTE = 10
export const HOUR = 60 * MINUTE
export const DAY = 24 * HOUR

/** "2 hours 5 minutes", or rounds where that is what the table counts in. */
export function formatDuration(rounds: number): string {
  if (rounds < 2 * MINUTE && rounds !== MINUTE) return count(rounds, 'round')
  const spans: [number, string][] = [
    [Math.floor(rounds / HOUR), 'hour'],
    [Math.floor((rounds % HOUR) / MINUTE), 'minute'],
    [rounds < HOUR ? rounds % MINUTE : 0, 'round'],
  ]
  return spans
    .filter(([amount]) => amount > 0)
    .map(([amount, noun]) => count(amount, noun))
    .join(' ')
}

/** The time of day: "14:05". */
export function formatTime(rounds: number): string {
  const pad = (value: number): string => String(Math.floor(value)).padStart(2, '0')
  return `${pad((rounds % DAY) / HOUR)}:${pad((rounds % HOUR) / MINUTE)}`
}

/** Rounds since midnight for "14:05", "1405", "9" or "2.30 pm". Null for anything that is no time of day. */
export function parseTime(typed: string): number | null {
  const [, hours, minutes = '0', half] =
    /^(\d\d?)(?:[:.h]?([0-5]\d))? ?(?:([ap])m?)?$/.exec(typed.trim().toLowerCase()) ?? []
  const hour = Number(hours)
  if (!(half ? hour >= 1 && hour <= 12 : hour < 24)) return null
  return (half ? (hour % 12) + (half === 'p' ? 12 : 0) : hour) * HOUR + Number(minutes) * MINUTE
}

/** "Day 3, 14:05". */
export function formatClock(rounds: number): string {
  return `Day ${Math.floor(rounds / DAY) + 1}, ${formatTime(rounds)}`
}
