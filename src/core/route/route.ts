import { z } from 'zod'
import * as field from '../fields'

export const MOST_PARTS = 100

const length = field.feet.positive('A part needs a length')
const rise = z.number().min(-10_000).max(10_000)

/** A row of the ruleset's table by its id. `dc` stands in where the GM typed one or the ruleset lacks that row. */
const difficulty = {
  surface: field.id.nullable().default(null),
  dc: field.dc.default(15),
  conditions: z.array(field.id).max(50).default([]),
}

/** What a fall from this part meets: ground `drop` feet down, or water there if it has a depth. */
const below = z
  .object({ drop: field.feet.default(20), waterDepth: field.feet.default(0), waterDc: field.dc.default(10) })
  .prefault({})

/** Level space for a run-up, where no ground part comes just before. */
const room = field.feet.default(20)

const common = { name: field.label.default(''), length }

const ground = z.object({ kind: z.literal('ground'), ...common })

const climb = z.object({
  kind: z.literal('climb'),
  ...common,
  ...difficulty,
  direction: z.enum(['up', 'down', 'across']).default('up'),
  shape: z.enum(['slope', 'wall', 'overhang']).default('wall'),
  /** Only a climb across has its own; beneath any other is the part at its foot. */
  below,
})

const water = z.object({
  kind: z.literal('water'),
  ...common,
  ...difficulty,
  depth: field.feet.default(20),
  /** The DC under the surface, where that differs. */
  deepDc: field.dc.nullable().default(null),
  /** A flooded tunnel: no air above it. */
  roofed: z.boolean().default(false),
  farSide: z.boolean().default(true),
  /** Feet that a swept swimmer is carried along the route; negative is back. */
  current: rise.default(0),
})

/** The difficulty of a gap or a high jump is that of its walls, for anyone who has to climb them. */
const gap = z.object({
  kind: z.literal('gap'),
  ...common,
  ...difficulty,
  below,
  room,
  /** The far side's height above the near one. */
  rise: rise.default(0),
  /** The height of a fence or the like that the jump must clear. */
  hurdle: field.feet.default(0),
})

const highJump = z.object({ kind: z.literal('high-jump'), ...common, ...difficulty, room })
const swing = z.object({ kind: z.literal('swing'), ...common, ...difficulty, below })
const air = z.object({ kind: z.literal('air'), ...common, ...difficulty, below })

export const partSchema = z.discriminatedUnion('kind', [ground, climb, water, gap, highJump, swing, air])

export const routeSchema = z.object({
  name: field.name,
  notes: field.prose.default(''),
  parts: z.array(partSchema).min(1, 'A route needs a part').max(MOST_PARTS),
})

export type Part = Readonly<z.infer<typeof partSchema>>
export type PartInput = z.input<typeof partSchema>
export type PartKind = Part['kind']
export type PartOf<Kind extends PartKind> = Extract<Part, { kind: Kind }>
export type Route = Readonly<z.infer<typeof routeSchema>>
export type RouteInput = z.input<typeof routeSchema>

export const PART_LABELS: Readonly<Record<PartKind, string>> = {
  ground: 'Level ground',
  climb: 'Climb',
  water: 'Water',
  gap: 'Gap',
  'high-jump': 'High jump',
  swing: 'Swing',
  air: 'Air',
}
