/** Chances by the number of their place. A place that has none is left out. */
export interface Scatter {
  readonly places: number[]
  readonly chances: number[]
}

export function totalOf({ chances }: Scatter): number {
  return chances.reduce((total, chance) => total + chance, 0)
}

/** Adds scatters up. One array of totals serves every sum, so the work goes by the places reached and not by all. */
export class Adder {
  private totals = new Float64Array(0)

  sum(scatters: readonly Scatter[], weights: readonly number[], placeCount: number): Scatter {
    if (this.totals.length < placeCount) this.totals = new Float64Array(2 * placeCount)
    const { totals } = this
    const reached: number[] = []
    for (let source = 0; source < scatters.length; source++) {
      const { places, chances } = scatters[source] as Scatter
      const weight = weights[source] as number
      for (let index = 0; index < places.length; index++) {
        const place = places[index] as number
        const before = totals[place] as number
        if (before === 0) reached.push(place)
        totals[place] = before + weight * (chances[index] as number)
      }
    }
    const chances: number[] = []
    for (const place of reached) {
      chances.push(totals[place] as number)
      totals[place] = 0
    }
    return { places: reached, chances }
  }
}
