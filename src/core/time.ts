/** All game time is counted in six-second rounds (C1). */
export const MINUTE = 10
export const HOUR = 60 * MINUTE
export const DAY = 24 * HOUR

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`
}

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

/** "Day 3, 14:05". */
export function formatClock(rounds: number): string {
  const pad = (value: number): string => String(Math.floor(value)).padStart(2, '0')
  return `Day ${Math.floor(rounds / DAY) + 1}, ${pad((rounds % DAY) / HOUR)}:${pad((rounds % HOUR) / MINUTE)}`
}
