const NEWEST_KEPT = 10
const DAYS_KEPT = 30

/** The last ten stay, and the last of each of the last thirty days of play, however long ago those were. */
export function expired<Backup extends { readonly takenAt: number }>(backups: readonly Backup[]): Backup[] {
  const days = new Set<string>()
  return backups
    .toSorted((one, other) => other.takenAt - one.takenAt)
    .filter(({ takenAt }, index) => {
      const day = new Date(takenAt).toDateString()
      const lastOfItsDay = !days.has(day)
      days.add(day)
      return index >= NEWEST_KEPT && !(lastOfItsDay && days.size <= DAYS_KEPT)
    })
}
