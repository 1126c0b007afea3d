/** How much work an exact answer may take. */
export interface Limits {
  /** Times that a rule is run. */
  readonly runs: number
  /** States that are carried from one round to the next, added up over the rounds. */
  readonly states: number
}

/** Thrown when the work passes its limits, so that the caller can sample instead. */
class TooLarge extends Error {}

export class Budget {
  private runs = 0
  private states = 0

  constructor(private readonly limits: Limits) {}

  spendRun(): void {
    if (++this.runs > this.limits.runs) throw new TooLarge()
  }

  spendStates(count: number): void {
    this.states += count
    if (this.states > this.limits.states) throw new TooLarge()
  }
}

/** The exact answer, or the fallback's where that is too much work. */
export function withinLimits<Result>(
  limits: Limits,
  exact: (budget: Budget) => Result,
  fallback: () => Result,
): Result {
  try {
    return exact(new Budget(limits))
  } catch (error) {
    if (error instanceof TooLarge) return fallback()
    throw error
  }
}
