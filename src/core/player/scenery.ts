import type { Part, PartInput } from '../route/route'
import type { Rigging } from '../scene/rigging'

/** A part's shape, with nothing of how hard it is. */
export function shapeOf(part: Part): PartInput {
  const { length } = part
  const below = 'below' in part ? { drop: part.below.drop, waterDepth: part.below.waterDepth } : undefined
  switch (part.kind) {
    case 'ground':
    case 'high-jump':
      return { kind: part.kind, length }
    case 'climb': {
      const { direction, shape, surface } = part
      // A rope is drawn, but which kind it is would give its DC away.
      const rope = surface?.includes('rope') ? { surface: 'rope' } : {}
      return { kind: part.kind, length, direction, shape, ...rope, ...(direction === 'across' && { below }) }
    }
    case 'water':
      return { kind: part.kind, length, depth: part.depth, roofed: part.roofed, farSide: part.farSide }
    case 'gap':
      return { kind: part.kind, length, below, rise: part.rise, hurdle: part.hurdle }
    case 'swing':
    case 'air':
      return { kind: part.kind, length, below }
  }
}

/** `aliases` has the players' id for each who can be seen. What is anyone else's is left out. */
export function riggingSeen({ fixtures, ropes }: Rigging, aliases: ReadonlyMap<string, string>): Rigging {
  return {
    fixtures: fixtures.flatMap(({ kind, at, length, by }) => (by && !aliases.has(by) ? [] : { kind, at, length })),
    ropes: ropes.flatMap((rope) => {
      const climber = aliases.get(rope.climber)
      const to = typeof rope.to === 'string' ? aliases.get(rope.to) : rope.to
      return climber && to ? { climber, to, length: rope.length } : []
    }),
  }
}
