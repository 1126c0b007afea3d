import { z } from 'zod'
import * as field from '../fields'
import type { Entry, GameEvent } from './event'

export const TOPICS = ['falls', 'wounds', 'breath', 'fatigue', 'typed', 'rulings', 'scenes'] as const
export type Topic = (typeof TOPICS)[number]

export const logQuerySchema = z.object({
  text: z.string().max(500).default(''),
  sceneId: field.id.nullable().default(null),
  sessionId: field.id.nullable().default(null),
  who: field.id.nullable().default(null),
  topic: z.enum(TOPICS).nullable().default(null),
  /** Entry ids. With `after`, the page runs oldest first. */
  before: field.tally.nullable().default(null),
  after: field.tally.nullable().default(null),
  limit: z.int().min(1).max(5000).default(50),
})
export type LogQuery = Readonly<z.infer<typeof logQuerySchema>>

const HAPPENINGS: readonly (readonly [Topic, readonly string[]])[] = [
  ['falls', ['slips', 'shaken', 'lets-go', 'lands', 'splashes', 'rope-holds', 'plummets', 'knocked-off']],
  ['breath', ['goes-under', 'surfaces', 'loses-breath', 'drowning', 'drowning-worse']],
  ['fatigue', ['fatigued', 'exhausted', 'rests']],
  ['rulings', ['house-rule']],
  ['scenes', ['scene-starts', 'scene-ends']],
]

function topicsOf(event: GameEvent): Topic[] {
  if ('what' in event) return HAPPENINGS.flatMap(([topic, whats]) => (whats.includes(event.what) ? topic : []))
  if (event.type === 'hurt' || event.type === 'healed') return ['wounds']
  if (event.type === 'overruled') return ['rulings']
  if (!('by' in event)) return []
  const typed: Topic[] = event.by === 'typed' ? ['typed'] : []
  return event.purpose === 'breath' || event.purpose === 'fatigue' ? [event.purpose, ...typed] : typed
}

/** What the log can be filtered by. */
export function tagsOf({ sceneId, sessionId, names, events }: Entry): string[] {
  return [
    `scene:${sceneId ?? ''}`,
    `session:${sessionId ?? ''}`,
    ...Object.keys(names).map((id) => `who:${id}`),
    ...new Set(events.flatMap(topicsOf).map((topic) => `topic:${topic}`)),
  ]
}
