import { z } from 'zod'
import * as field from '../fields'

export const ACTIONS = [
  'climb',
  'swim',
  'fly',
  'swing',
  /** Over ground, and the gaps and high jumps that it leads to. */
  'move',
  'wait',
  'stand',
  'moor',
  'jump-down',
  'hop-up',
  'piton',
  'cut-holds',
  'haul',
] as const
export type Action = (typeof ACTIONS)[number]

/** `flat-out` is a run, in any medium. */
export const PACES = ['cautious', 'normal', 'rapid', 'charge', 'flat-out'] as const
export type Pace = (typeof PACES)[number]

/** Along the route, or through the depth of water or air. */
export type Toward = Turn['toward']

export const turnSchema = z.object({
  action: z.enum(ACTIONS),
  toward: z.enum(['onward', 'back', 'up', 'down']).default('onward'),
  /** With none they hang on, tread water or hover. */
  moves: z.int().min(0).max(2).default(1),
  pace: z.enum(PACES).default('normal'),
  take10: z.boolean().default(false),
  standardAction: z.boolean().default(false),
  techniques: z.array(field.id).max(20).default([]),
  /** C20: stop after this many feet. */
  limit: field.feet.nullable().default(null),
  /** The run-up taken in a jump's own room. Null takes what a running start needs. */
  runUp: field.feet.nullable().default(null),
  /** Who is aided or hauled. */
  allies: z.array(field.id).max(20).default([]),
})
export type Turn = Readonly<z.infer<typeof turnSchema>>

const PLAIN_TURN: Turn = turnSchema.parse({ action: 'wait' })

export function turnOf(action: Action, rest?: Partial<Turn>): Turn {
  return { ...PLAIN_TURN, ...rest, action }
}

export const RUN_MOVES = 4

export function isFullRound({ pace }: Turn): boolean {
  return pace === 'flat-out' || pace === 'charge'
}

/** How many times a single move's distance the turn is worth. */
export function movesIn(turn: Turn): number {
  if (turn.pace === 'flat-out') return RUN_MOVES
  return turn.pace === 'charge' ? 2 : turn.moves
}

/** What a turn took out of someone. It is all that the turn's end knows of the turn. */
export interface Effort {
  readonly kind: 'work' | 'rest' | 'none'
  readonly moves: number
  readonly standardAction: boolean
  readonly fullRound: boolean
  /** The base DC of what was climbed or swum, unless that came naturally. */
  readonly terrainDc: number | null
  /** Swimming or powered flight, which tire by the hour. */
  readonly labour: 'swim' | 'fly' | null
}

export function effortOf(turn: Turn, terrainDc: number | null = null, labour: Effort['labour'] = null): Effort {
  const { standardAction } = turn
  return { kind: 'work', moves: movesIn(turn), standardAction, fullRound: isFullRound(turn), terrainDc, labour }
}

export const NO_EFFORT: Effort = { ...effortOf(turnOf('wait', { moves: 0 })), kind: 'none' }
export const RESTING: Effort = { ...NO_EFFORT, kind: 'rest' }

/** Staying put where that is safe is rest, unless they do something else meanwhile. */
export function effortAtEase(turn: Turn): Effort {
  return turn.standardAction ? { ...effortOf(turn), moves: 0 } : RESTING
}
