import type { Rule } from '../dice/ask'
import type { Entry, GameEvent, NewEntry } from '../log/event'
import { refuse } from '../refusal'
import { heldBy } from '../scene/holding'
import { ageEffects } from '../scene/rest'
import { Step, type Actor } from '../scene/step'
import { takeTurn } from '../scene/take-turn'
import { turnOf, type Turn } from '../scene/turn'
import type { Draft } from './draft'
import type { CampaignView } from './campaign'
import { ONLY, type Scene, type Seat } from './records'
import { campOf, stageOf, takesTurns } from './stage'

/** A step of the rules together with what lies around it at the table: turn order, rounds, time and the log. */
export class Play {
  readonly step: Step
  entries: NewEntry[] = []
  /** Belay rolls the turns' own checks, whoever rolls the rest. */
  playingAhead = false
  scene: Scene | null
  private clock: number
  private readonly seats = new Map<string, Seat>()

  /** Outside a scene, only those in `campers` are at hand. */
  constructor(
    private readonly campaign: CampaignView,
    private readonly sceneId: string | null,
    campers: readonly string[] = [],
  ) {
    this.scene = sceneId === null ? null : campaign.get('scene', sceneId)
    this.clock = this.scene?.time ?? campaign.clock
    const busy = sceneId === null ? campers.find((id) => campaign.find('seat', id)) : undefined
    if (busy) refuse(`${campaign.get('sheet', busy).name} is in a scene, so that happens there.`)
    this.step = new Step(sceneId === null ? campOf(campaign, [...new Set(campers)]) : stageOf(campaign, sceneId))
  }

  get round(): number {
    return this.scene?.round ?? 0
  }

  seat({ id }: Actor): Seat {
    return this.seats.get(id) ?? this.campaign.get('seat', id)
  }

  setSeat(actor: Actor, change: Partial<Seat>): void {
    this.seats.set(actor.id, { ...this.seat(actor), ...change })
  }

  setScene(change: Partial<Scene>): void {
    this.scene = { ...(this.scene ?? refuse('That needs a scene.')), ...change }
  }

  /** Whose turn it is, if anyone's. */
  get next(): Actor | undefined {
    return this.step.actors.find((actor) => {
      const seat = this.seat(actor)
      return seat.lastRound < this.round && takesTurns(actor, actor.place, seat)
    })
  }

  /** `plan` is what the next turn repeats, where that is not the turn itself. */
  *takeTurn(actor: Actor, turn: Turn, plan: Turn | null = turn): Rule<readonly GameEvent[]> {
    if (!this.scene) refuse('Turns are taken in a scene.')
    // Turn order only proposes: whoever acts twice has begun the next round.
    if (this.seat(actor).lastRound >= this.round) this.endRound()
    yield* takeTurn(this.step, actor, turn)
    this.setSeat(actor, { lastRound: this.round, plan })
    // C19: whoever is on the line need not climb.
    if (turn.action === 'haul')
      for (const id of turn.allies) this.setSeat(this.step.actor(id), { plan: turnOf('wait', { moves: 0 }) })
    const events = this.record()
    if (!this.next) this.endRound()
    return events
  }

  /** Time passes for those who took no turn, too. */
  endRound(): void {
    for (const actor of this.step.actors) {
      const seat = this.seat(actor)
      if (seat.lastRound >= this.round) continue
      if (takesTurns(actor, actor.place, seat)) this.step.tell(actor, 'is-skipped', 'C24')
      else ageEffects(this.step, actor, 1)
    }
    this.record()
    this.setScene({ round: this.round + 1 })
    this.passTime(1)
  }

  passTime(rounds: number): void {
    this.clock += rounds
    if (this.scene) this.setScene({ time: this.clock })
  }

  /** What has happened since the last entry, as an entry. */
  get unrecorded(): Entry {
    const events = [...this.step.events]
    const names: Record<string, string> = {}
    const heights: Record<string, number> = {}
    let secret = false
    const mention = (id: string | undefined): void => {
      if (id === undefined || id in names) return
      const actor = this.step.actor(id)
      names[id] = actor.name
      if (!this.scene) return
      heights[id] = actor.point.y
      secret ||= this.seat(actor).hidden
    }
    for (const event of events) {
      if (event.type !== 'campaign') mention(event.who)
      if (event.type === 'happened') mention(event.other)
      // The carried have no event of their own, but a recap's chart follows them too.
      if (event.type === 'moved') for (const { id } of heldBy(this.step, this.step.actor(event.who))) mention(id)
    }
    const { sessionId, ruleset } = this.campaign.get('settings')
    return {
      sceneId: this.sceneId,
      sessionId,
      ruleset,
      round: this.scene?.round ?? null,
      clock: this.clock,
      names,
      heights,
      secret,
      events,
    }
  }

  record(): readonly GameEvent[] {
    if (this.step.events.length === 0) return []
    const entry = this.unrecorded
    this.entries.push(entry)
    this.step.events.length = 0
    return entry.events
  }

  writeTo(draft: Draft): void {
    this.record()
    const { step, sceneId } = this
    // The last to act may have been knocked out, or taken away, between turns.
    if (this.scene && !this.next && step.actors.some((actor) => takesTurns(actor, actor.place, this.seat(actor))))
      this.endRound()
    for (const entry of this.entries) draft.entries.push(entry)
    for (const actor of step.actors) {
      draft.put('body', actor.id, actor.body)
      if (sceneId === null) continue
      const seat = this.seat(actor)
      draft.put('seat', actor.id, seat.place === actor.place ? seat : { ...seat, place: actor.place })
    }
    if (sceneId === null) {
      if (this.clock > draft.clock) draft.amend('settings', ONLY, { clock: this.clock })
      return
    }
    if (step.rigging !== this.scene?.rigging) this.setScene({ rigging: step.rigging })
    draft.put('scene', sceneId, this.scene)
  }
}
