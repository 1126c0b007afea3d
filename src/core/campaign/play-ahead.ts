import type { Effect } from '../character/effect'
import { isHelpless } from '../character/health'
import type { Rule } from '../dice/ask'
import type { Entry, GameEvent, Happening } from '../log/event'
import { refuse } from '../refusal'
import { isStanding } from '../route/place'
import { isTravel } from '../scene/barred'
import { followPlan, hopeless, tenSucceeds } from '../scene/plan'
import type { Actor } from '../scene/step'
import { movesIn, type Turn } from '../scene/turn'
import { breathRunsShort } from '../scene/warnings'
import { HOUR } from '../time'
import type { Play } from './play'

/** Playing ahead stops here if nothing else stops it, so that treading water does not go on for ever. */
const MOST_ROUNDS = HOUR

/** A plan that has got nowhere in this many turns never will, for all that the GM cares. */
const PATIENCE = 50

const NEEDS_THE_GM: ReadonlySet<Happening> = new Set<Happening>([
  'slips',
  'shaken',
  'lets-go',
  'lands',
  'splashes',
  'rope-holds',
  'falls-short',
  'hits-hurdle',
  'grabs-edge',
  'plummets',
  'part-done',
  'finishes',
  'reaches-foot',
  'surfaces',
  'rope-taut',
  'drives-piton',
  'cuts-hold',
  'drowning',
  'drowning-worse',
  'dead',
  'effect-ends',
])

function needsTheGm(event: GameEvent): boolean {
  if (event.type === 'happened') return NEEDS_THE_GM.has(event.what)
  if (event.type === 'moved') return event.verb === 'sinks'
  return (
    event.type === 'hurt' ||
    (event.type === 'check' && (event.purpose === 'fatigue' || event.purpose === 'breath' || event.purpose === 'depth'))
  )
}

function isFinish(event: GameEvent): boolean {
  return event.type === 'happened' && event.what === 'finishes'
}

/** Whether its end could leave someone falling or without air. */
function isLifeline({ speeds, traits }: Effect): boolean {
  return Object.keys(speeds).length > 0 || traits.includes('water-breathing')
}

function meansToMove(turn: Turn): boolean {
  return isTravel(turn.action) && movesIn(turn) > 0
}

/** Everyone who has yet to act this round repeats their last choice. */
export function* playRound(play: Play): Rule {
  const { round } = play
  if (!play.next) refuse('Nobody has a turn to take.')
  for (let actor: Actor | undefined = play.next; actor && play.round === round; actor = play.next) {
    yield* takePlannedTurn(play, actor, followPlan(play.step, actor, play.seat(actor).plan))
  }
}

/** A forced wait does not replace the plan: someone who is freed or healed goes on with what they were doing. */
function takePlannedTurn(play: Play, actor: Actor, turn: Turn, taken: Turn = turn): Rule<readonly GameEvent[]> {
  return play.takeTurn(actor, taken, turn.action === 'wait' ? play.seat(actor).plan : turn)
}

type Stop = readonly [actor: Actor, why: Happening, label?: string]

function* playUntilStopped(play: Play, lastRound: number): Rule<Stop | null> {
  const { step } = play
  const stuckFor = new Map<Actor, number>()
  for (let actor = play.next; actor; actor = play.next) {
    if (play.round > lastRound) return [actor, 'stops-at-limit']
    const turn = followPlan(step, actor, play.seat(actor).plan)
    const reason = meansToMove(turn) ? hopeless(step, actor, turn) : null
    if (reason) return [actor, 'stops-stuck', reason]

    const { place } = actor
    const hadAir = !breathRunsShort(step, actor, turn)
    const events = yield* takePlannedTurn(play, actor, turn, { ...turn, take10: tenSucceeds(step, actor, turn) })
    // Out of danger, whoever is through just waits for the rest.
    const waitsForOthers = !actor.threatened && play.next !== undefined
    if (events.some((event) => needsTheGm(event) && !(waitsForOthers && isFinish(event))))
      return [actor, 'stops-for-gm']
    if (breathRunsShort(step, actor, turn) && (hadAir || isHelpless(actor) || turn.toward !== 'up'))
      return [actor, 'stops-for-breath']

    const ending = actor.body.effects.find((effect) => effect.rounds === 1 && isLifeline(effect))
    if (ending && !isStanding(actor.place)) return [actor, 'stops-for-effect', ending.label]

    const moved =
      actor.place.along !== place.along || actor.place.depth !== place.depth || actor.place.altitude !== place.altitude
    const rolled = events.some((event) => event.type === 'check' && event.by !== 'ten')
    stuckFor.set(actor, moved || !meansToMove(turn) ? 0 : (stuckFor.get(actor) ?? 0) + 1)
    if ((stuckFor.get(actor) ?? 0) >= (rolled ? PATIENCE : 1)) return [actor, 'stops-stuck']
  }
  return null
}

function summarise(play: Play, turns: readonly Entry[]): void {
  for (const actor of play.step.actors) {
    let feet = 0
    let amount = 0
    for (const { events } of turns) {
      if (events.some((event) => event.type !== 'campaign' && event.who === actor.id)) amount++
      for (const event of events) {
        if (event.type === 'moved' && event.who === actor.id && event.verb !== 'falls' && event.verb !== 'sinks')
          feet += event.feet
      }
    }
    if (amount > 0) play.step.tell(actor, 'plays-ahead', 'C3', { amount, feet })
  }
}

/** Everyone keeps to their plan until something needs the GM. The quiet turns are folded into one entry. */
export function* playAhead(play: Play, rounds: number | null): Rule {
  if (!play.next) refuse('Nobody has a turn to take.')
  play.playingAhead = true
  const stop = yield* playUntilStopped(play, play.round + (rounds ?? MOST_ROUNDS) - 1)
  play.playingAhead = false

  const turns = play.entries
  if (turns.length === 0 && stop?.[2]) refuse(`${stop[2]} Playing ahead would get nowhere.`)
  play.entries = []
  summarise(play, turns)
  // Who got through, and what stopped it, are shown in the open.
  const last = stop?.[1] === 'stops-for-gm' ? turns.findLast((turn) => turn.events.some(needsTheGm)) : undefined
  play.step.events.push(...turns.flatMap((turn) => (turn === last ? turn.events : turn.events.filter(isFinish))))
  if (stop && !last) play.step.tell(stop[0], stop[1], 'C3', stop[2] === undefined ? undefined : { label: stop[2] })
  play.entries.push({ ...play.unrecorded, turns })
  play.step.events.length = 0
}
