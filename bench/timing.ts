const WARM_UP_MS = 500

export function time(work: () => unknown): number {
  const start = performance.now()
  work()
  return performance.now() - start
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? NaN
}

/** The median milliseconds of this many runs, once the compiler has had time with the work. */
export function warmMedian(runs: number, work: () => unknown): number {
  for (let spent = 0; spent < WARM_UP_MS;) spent += time(work)
  return percentile(
    Array.from({ length: runs }, () => time(work)),
    0.5,
  )
}
