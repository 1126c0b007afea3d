import type { Entry, GameEvent, Happening } from '../log/event'

/** Where a round left someone, in feet above the route's start. */
export type Mark = readonly [round: number, height: number]

/** One character's way through a scene. */
export interface Track {
  readonly id: string
  name: string
  readonly marks: Mark[]
  checks: number
  failed: number
  damage: number
}

/** Something that the table will remember. It holds what `narrate` needs. */
export type Moment = Pick<Entry, 'round' | 'names' | 'events'>

export interface SceneRecap {
  readonly sceneId: string
  /** When its first entry was made, on the campaign's clock. */
  readonly clock: number
  readonly tracks: readonly Readonly<Track>[]
  readonly moments: readonly Moment[]
}

const MEMORABLE: ReadonlySet<Happening> = new Set<Happening>([
  'finishes',
  'grabs',
  'catches',
  'rope-holds',
  'lands',
  'splashes',
  'grabs-edge',
  'falls-short',
  'plummets',
  'drowning',
  'fatigued',
  'exhausted',
  'unconscious',
  'dying',
  'dead',
])

function isMemorable(event: GameEvent): boolean {
  return event.type === 'happened' && MEMORABLE.has(event.what)
}

/** A round keeps only where it ended, and rounds with no word of someone leave them where they were. */
function extend(marks: Mark[], [round, height]: Mark): void {
  const last = marks.at(-1)
  if (last?.[0] === round) marks.pop()
  else if (last && last[0] < round - 1) marks.push([round - 1, last[1]])
  marks.push([round, height])
}

function tally(track: Track, event: GameEvent): void {
  if (event.type === 'hurt') track.damage += event.amount
  if (event.type !== 'check' || event.passed === null) return
  track.checks++
  if (!event.passed) track.failed++
}

function recapScene(sceneId: string, entries: readonly Entry[]): SceneRecap {
  const fromTheStart = entries[0]?.events.some((event) => event.type === 'campaign' && event.what === 'scene-starts')
  const tracks = new Map<string, Track>()
  const moments: Moment[] = []
  for (const { round, names, heights, events } of entries) {
    for (const [id, name] of Object.entries(names)) {
      let track = tracks.get(id)
      if (!track) {
        const joins = events.some((event) => event.type === 'happened' && event.what === 'joins' && event.who === id)
        track = { id, name, marks: fromTheStart && !joins ? [[0, 0]] : [], checks: 0, failed: 0, damage: 0 }
        tracks.set(id, track)
      }
      track.name = name
      extend(track.marks, [round ?? 0, heights[id] ?? 0])
      for (const event of events) if (event.type !== 'campaign' && event.who === id) tally(track, event)
    }
    for (const event of events.filter(isMemorable)) moments.push({ round, names, events: [event] })
  }
  return { sceneId, clock: entries[0]?.clock ?? 0, tracks: [...tracks.values()], moments }
}

/** The scenes in a stretch of the log, as they came. Entries run oldest first, with folded turns in place of their fold. */
export function recapOf(entries: readonly Entry[]): SceneRecap[] {
  return [...Map.groupBy(entries, ({ sceneId }) => sceneId)].flatMap(([sceneId, ours]) =>
    sceneId === null ? [] : recapScene(sceneId, ours),
  )
}

export interface Extent {
  readonly firstRound: number
  readonly lastRound: number
  readonly lowest: number
  readonly highest: number
}

/** Null where there are no marks. */
export function extentOf(marks: readonly Mark[]): Extent | null {
  if (marks.length === 0) return null
  const extent = { firstRound: Infinity, lastRound: -Infinity, lowest: Infinity, highest: -Infinity }
  for (const [round, height] of marks) {
    extent.firstRound = Math.min(extent.firstRound, round)
    extent.lastRound = Math.max(extent.lastRound, round)
    extent.lowest = Math.min(extent.lowest, height)
    extent.highest = Math.max(extent.highest, height)
  }
  return extent
}
