import { diceOf, type Ask, type Roller } from '../dice/ask'
import type { Modifier } from '../dice/modifier'
import { count } from '../words'
import { formatLength, type Units } from '../units'
import type { CheckEvent, Entry, GameEvent, MovedEvent, OverruledEvent, Particulars, RollEvent } from './event'
import { CAMPAIGN_HAPPENINGS, CHECK_NAMES, DICE_NAMES, HAPPENINGS, OVERRULED, type Tone, type Words } from './sentences'

/** One sentence of the log, with the arithmetic behind it. */
export interface Line {
  readonly text: string
  /** "17 + 7 ranks + 2 Con = 26 against DC 18", where a roll decided it. */
  readonly working: string | null
  readonly by: Roller | null
  /** The id of the ruling or table that decided it. */
  readonly rule: string | null
  readonly tone: Tone
}

type Told = Pick<Entry, 'events' | 'names'>
type Rolled = CheckEvent | RollEvent

/** "+ 7 ranks + 2 Con − 3 damp". */
export function formatModifiers(modifiers: readonly Modifier[]): string {
  const counted = modifiers.filter(({ off }) => !off)
  const term = ({ label, value }: Modifier): string =>
    `${value < 0 ? '−' : '+'} ${label === 'ranks' ? count(value, 'rank') : `${Math.abs(value)} ${label}`}`
  return counted.map(term).join(' ')
}

function workingOf(event: Rolled): string {
  if (event.type === 'roll') return `${event.count}d${event.sides} = ${event.total}`
  const { faces, modifiers, total, dc } = event
  const die = faces.length > 1 ? `${Math.max(...faces)} (better of ${faces.join(' and ')})` : faces.join()
  const added = formatModifiers(modifiers)
  return `${die}${added && ` ${added} = ${String(total).replace('-', '−')}`}${dc === null ? '' : ` against DC ${dc}`}`
}

function verdictOf(event: Rolled): [Tone, string] {
  if (event.type === 'roll') return ['quiet', `rolls ${event.total} for the ${DICE_NAMES[event.purpose]}`]
  const name = event.label === undefined ? CHECK_NAMES[event.purpose] : `${event.label} check`
  if (event.passed === null) return ['plain', `gets ${event.total} for ${name}`]
  return event.passed ? ['plain', `passes the ${name}`] : ['bad', `fails the ${name}`]
}

function movement({ verb, feet, to, axis }: MovedEvent, length: (feet: number) => string): string {
  const where = {
    height: `to ${length(to)}`,
    along: `to ${length(to)} along`,
    depth: to === 0 ? 'to the surface' : `to ${length(to)} deep`,
    altitude: `to ${length(to)} up`,
  }
  return `${verb.replace('-', ' ')} ${length(feet)} ${where[axis]}`
}

function overruling({ field, value }: OverruledEvent, name: string, length: (feet: number) => string): string {
  const what = OVERRULED[field] ?? field
  if (typeof value === 'boolean') return `The GM rules that ${name} is ${value ? '' : 'not '}${what}`
  if (field === 'part') return `The GM moves ${name} to part ${Number(value) + 1}`
  const isLength = field === 'along' || field === 'depth' || field === 'altitude'
  return `The GM sets ${name}’s ${what} to ${isLength ? length(Number(value)) : String(value).replace(/(?<=\w)-/, ' ')}`
}

function sentenceOf(event: GameEvent, names: Told['names'], units: Units): [Tone, string] {
  const length = (feet: number): string => formatLength(feet, units)
  const words = ({ other, feet = 0, amount = 0, label = '' }: Particulars): Words => ({
    other: names[other ?? ''] ?? 'someone',
    feet: length(feet),
    amount,
    label,
  })
  if (event.type === 'campaign') return ['quiet', CAMPAIGN_HAPPENINGS[event.what](words(event), event.amount)]
  const name = names[event.who] ?? 'Someone'
  const about = (tone: Tone, predicate: string): [Tone, string] => [tone, `${name} ${predicate}`]
  switch (event.type) {
    case 'check':
    case 'roll':
      return about(...verdictOf(event))
    case 'moved':
      return about(event.verb === 'falls' || event.verb === 'sinks' ? 'bad' : 'plain', movement(event, length))
    case 'jumped': {
      const arc = event.arc > 0 ? `, ${event.kind === 'long' ? 'peaking at' : 'drifting'} ${length(event.arc)}` : ''
      return about(
        'plain',
        `jumps up to ${length(event.distance)}${event.kind === 'high' ? ' high' : ''}, needing ${length(event.needed)}${arc}`,
      )
    }
    case 'hurt':
      return about(
        'bad',
        `takes ${event.amount} ${event.nonlethal ? 'nonlethal damage' : `damage, leaving ${event.hp} hp`}`,
      )
    case 'healed':
      return about('good', `is healed by ${event.amount}, to ${event.hp} hp`)
    case 'overruled':
      return ['plain', overruling(event, name, length)]
    case 'happened': {
      const [tone, predicate] = HAPPENINGS[event.what]
      return about(tone, typeof predicate === 'string' ? predicate : predicate(words(event)))
    }
  }
}

/** Whether the event after a roll says what came of it, so that the roll needs no sentence of its own. */
function explains(rolled: Rolled, next: GameEvent | undefined): boolean {
  if (!next || next.type === 'campaign' || next.type === 'check' || next.type === 'roll' || next.who !== rolled.who)
    return false
  if (rolled.type === 'roll') return true
  const standsAlone = ['fatigue', 'depth', 'breath', 'skill', 'initiative', 'touch', 'jump-down', 'soften', 'thermals']
  return !standsAlone.includes(rolled.purpose) && !(next.type === 'happened' && next.what === 'breath-left')
}

/** The one place where events become sentences. */
export function narrate({ events, names }: Told, units: Units): Line[] {
  const lines: Line[] = []
  let rolled: Rolled | null = null
  for (const [index, event] of events.entries()) {
    if (event.type === 'check' || event.type === 'roll') {
      rolled = event
      if (explains(event, events[index + 1])) continue
    }
    const [tone, sentence] = sentenceOf(event, names, units)
    const rule = 'rule' in event ? event.rule : null
    lines.push({ text: `${sentence}.`, working: rolled && workingOf(rolled), by: rolled?.by ?? null, rule, tone })
    rolled = null
  }
  return lines
}

/** What the GM is being asked for: "Mira: d20 for the climb check". */
export function askFor(ask: Ask, name: string): string {
  if (ask.type === 'choice') return ask.question
  return `${name}: ${diceOf(ask)} for the ${ask.type === 'check' ? CHECK_NAMES[ask.purpose] : DICE_NAMES[ask.purpose]}`
}
