import type { Scene } from '../campaign/records'
import type { Entry, GameEvent, HappenedEvent, Happening } from '../log/event'
import { narrate, type Line } from '../log/narrate'
import type { Units } from '../units'

type Reveal = Scene['reveal']

export type PlayerLine = Pick<Line, 'text' | 'working' | 'tone'>

const MOST_LINES = 12

/** Rolls and happenings that give away something which the GM has to reveal first. */
const GIVES_AWAY: Readonly<Partial<Record<string, keyof Reveal>>> = {
  'beyond-ranks': 'dcs',
  breath: 'breath',
  'breath-left': 'breath',
  'loses-breath': 'breath',
  'stops-for-breath': 'breath',
  damage: 'hp',
  nonlethal: 'hp',
  healing: 'hp',
  stabilise: 'hp',
  stabilises: 'hp',
  staggered: 'hp',
  disabled: 'hp',
}

/** Any other happening that carries a number or a label is the GM's business, so a new one is safe by default. */
const PLAIN_TO_SEE: readonly Happening[] = ['part-done', 'goes-under', 'rests', 'works', 'plays-ahead']

const BOOKKEEPING: readonly Happening[] = ['stops-for-gm', 'stops-stuck', 'stops-at-limit', 'is-skipped']

function happeningSeen(event: HappenedEvent, reveal: Reveal): HappenedEvent | null {
  const { what, amount, label } = event
  const secret = GIVES_AWAY[what]
  if (secret) return reveal[secret] ? event : null
  if (what === 'dying' && !reveal.hp) return { ...event, what: 'unconscious' }
  if (BOOKKEEPING.includes(what)) return null
  return (amount === undefined && label === undefined) || PLAIN_TO_SEE.includes(what) ? event : null
}

/** An event as the players see it, if they do. */
function eventSeen(event: GameEvent, reveal: Reveal): GameEvent | null {
  switch (event.type) {
    case 'check':
    case 'roll': {
      const secret = GIVES_AWAY[event.purpose]
      if (secret && !reveal[secret]) return null
      return event.type === 'check' && !reveal.dcs ? { ...event, dc: null } : event
    }
    case 'hurt':
    case 'healed':
      return reveal.hp ? event : { type: 'happened', who: event.who, what: `is-${event.type}`, rule: event.rule }
    case 'happened':
      return happeningSeen(event, reveal)
    case 'campaign':
      return event.what === 'scene-starts' || event.what === 'conditions-change' ? event : null
    case 'moved':
    case 'jumped':
      return event
    case 'overruled':
      return null
  }
}

/** An entry without the unseen. Dropping it whole, as when everyone plays ahead, would itself be noticed. */
function withoutUnseen({ secret, names, events }: Entry, isSeen: (id: string) => boolean): readonly GameEvent[] {
  // What was done in hiding stays untold after the doer is revealed.
  if (Object.keys(names).every(isSeen)) return secret ? [] : events
  // Whoever dealt with someone unseen also made rolls that only that would explain.
  const involved = events.flatMap((event) =>
    event.type === 'happened' && event.other !== undefined && !isSeen(event.other) ? event.who : [],
  )
  return events.filter(
    (event) =>
      event.type === 'campaign' ||
      (isSeen(event.who) &&
        (!involved.includes(event.who) || (event.type === 'happened' && event.what === 'plays-ahead'))),
  )
}

/** The last lines, oldest first, of a log that is given newest first. They carry no ids, whose gaps would show. */
export function playerLines(
  entries: Iterable<Entry>,
  isSeen: (id: string) => boolean,
  reveal: Reveal,
  units: Units,
): PlayerLine[] {
  let lines: Line[] = []
  for (const entry of entries) {
    const events = withoutUnseen(entry, isSeen).flatMap((event) => eventSeen(event, reveal) ?? [])
    lines = [...narrate({ names: entry.names, events }, units), ...lines]
    if (lines.length >= MOST_LINES) break
  }
  return lines.slice(-MOST_LINES).map(({ text, working, tone }) => ({ text, working, tone }))
}
