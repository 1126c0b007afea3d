import { Campaign, emptyCampaign } from '@core/campaign/campaign'
import { commandSchema } from '@core/campaign/commands'
import { execute } from '@core/campaign/execute'
import { stageOf, yetToAct } from '@core/campaign/stage'
import { healthOf, hitPoints } from '@core/character/health'
import { sum } from '@core/dice/modifier'
import { narrate } from '@core/log/narrate'
import { totalsOf } from '@core/scene/skill-check'
import { Step } from '@core/scene/step'

export const wall = (length = 100, dc = 10, rest = {}) => ({ kind: 'climb', length, dc, ...rest })
export const water = (length = 200, dc = 10, rest = {}) => ({ kind: 'water', length, depth: 60, dc, ...rest })
export const ground = (length = 30) => ({ kind: 'ground', length })
export const gap = (length = 10, rest = {}) => ({ kind: 'gap', length, below: { drop: 30 }, ...rest })
export const ledge = (length = 4, rest = {}) => ({ kind: 'high-jump', length, ...rest })
export const air = (rest = {}) => ({ kind: 'air', length: 1000, dc: 5, below: { drop: 500 }, ...rest })
export const flat = (plus: number) => ({ count: 0, sides: 1, plus })

/** A campaign in memory with one scene. Characters are called A, B, C..., and every die is typed. */
export class Game {
  readonly campaign: Campaign
  readonly sceneId: string
  readonly ids: Record<string, string>
  entries = []

  constructor(ruleset: string, parts: object[], ...sheets: object[]) {
    this.campaign = new Campaign(emptyCampaign('Test', ruleset, 1))
    const party = (sheets.length > 0 ? sheets : [{}]).map((sheet, index) => ({
      sheet: { name: 'ABCDEF'[index], maxHp: 100, ...sheet },
    }))
    const who = this.send({ type: 'save-characters', characters: party }).created
    this.ids = Object.fromEntries(party.map(({ sheet }, index) => [sheet.name, who[index]]))
    this.sceneId = this.send({ type: 'start-scene', name: 'Scene', route: { name: 'Route', parts }, who }).created[0]
  }

  send(command: object) {
    const outcome = execute(this.campaign, commandSchema.parse(command))
    this.campaign.apply(outcome.puts)
    this.entries = outcome.entries
    return outcome
  }

  /** Fails if the deed needs more dice than these, or fewer. */
  deed(deed: object, ...replies: (number | string)[]) {
    this.begin(deed, ...replies)
    if (this.waiting) throw new Error(`Still waiting for ${JSON.stringify(this.waiting.ask)}`)
    return this
  }

  begin(deed: object, ...replies: (number | string)[]) {
    this.send({ type: 'act', sceneId: this.sceneId, deed, roller: 'typed', replies })
    return this
  }

  turn(name: string, turn: string | object, ...replies: (number | string)[]) {
    return this.deed(
      { type: 'turn', who: this.ids[name], turn: typeof turn === 'string' ? { action: turn } : turn },
      ...replies,
    )
  }

  /** A deed whose `who` is a list. */
  to(names: string, type: string, rest: object = {}, ...replies: (number | string)[]) {
    return this.deed(
      { type, who: (names in this.ids ? [names] : [...names]).map((name) => this.ids[name]), ...rest },
      ...replies,
    )
  }

  set(names: string, values: object) {
    return this.to(names, 'overrule', { values })
  }

  houseRule(table: string, row: string, value: number, label?: string) {
    this.send({ type: 'set-house-rules', set: [{ table, row, value, label }] })
    return this
  }

  threaten() {
    this.send({ type: 'edit-scene', sceneId: this.sceneId, change: { threatened: true } })
    return this
  }

  get step() {
    return new Step(stageOf(this.campaign, this.sceneId))
  }

  get scene() {
    return this.campaign.get('scene', this.sceneId)
  }

  get waiting() {
    return this.campaign.find('waiting', this.sceneId)
  }

  get next() {
    return this.campaign.get('sheet', yetToAct(this.campaign, this.sceneId)[0]).name
  }

  get events() {
    return this.entries.flatMap((entry) => entry.events)
  }

  get margins() {
    return this.events.filter((event) => event.type === 'check' && event.dc !== null).map(({ total, dc }) => total - dc)
  }

  get jumped() {
    return this.events.findLast((event) => event.type === 'jumped')
  }

  get text() {
    return this.entries.flatMap((entry) => narrate(entry, 'feet').map((line) => line.text)).join(' ')
  }

  /** Place, body and hit points in one object, for `toMatchObject`. */
  of(name: string) {
    const actor = this.step.actor(this.ids[name])
    return {
      ...actor.place,
      ...actor.body,
      hp: hitPoints(actor),
      health: healthOf(actor),
      y: actor.point.y,
      air: actor.body.breath?.left ?? null,
    }
  }

  totals(name = 'A') {
    const totals = totalsOf(this.campaign.rulebook, this.campaign.character(this.ids[name]))
    return Object.fromEntries(totals.map(({ id, modifiers }) => [id, sum(modifiers)]))
  }

  reminders(name = 'A') {
    const { step } = this
    return step.ruleset
      .reminders(step, step.actor(this.ids[name]))
      .map(({ text }) => text)
      .join('; ')
  }
}
