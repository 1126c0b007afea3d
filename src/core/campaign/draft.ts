import type { CampaignEvent, CampaignHappening, NewEntry, Particulars } from '../log/event'
import { CampaignView } from './campaign'
import { KINDS, ONLY, type Kind, type Put, type Records } from './records'

/** A campaign with one command's changes laid over it. The campaign itself is untouched until they are saved. */
export class Draft extends CampaignView {
  readonly entries: NewEntry[] = []
  /** The ids that the command gave out, in order. */
  readonly created: string[] = []
  private readonly changed = new Map<Kind, Map<string, unknown>>()

  constructor(readonly base: CampaignView) {
    super()
  }

  find<K extends Kind>(kind: K, id: string): Records[K] | undefined {
    const value = this.changed.get(kind)?.get(id) as Records[K] | null | undefined
    return value === undefined ? this.base.find(kind, id) : (value ?? undefined)
  }

  *all<K extends Kind>(kind: K): Iterable<readonly [string, Records[K]]> {
    const changed = this.changed.get(kind)
    for (const record of this.base.all(kind)) if (!changed?.has(record[0])) yield record
    for (const [id, value] of changed ?? []) if (value !== null) yield [id, value as Records[K]]
  }

  put<K extends Kind>(kind: K, id: string, value: Records[K] | null): void {
    if ((value ?? undefined) === this.find(kind, id)) return
    this.changed.set(kind, (this.changed.get(kind) ?? new Map<string, unknown>()).set(id, value))
  }

  amend<K extends Kind>(kind: K, id: string, change: Partial<Records[K]>): void {
    this.put(kind, id, { ...this.get(kind, id), ...change })
  }

  hasChanged(kind: Kind, id: string): boolean {
    return this.changed.get(kind)?.has(id) ?? false
  }

  newId(): string {
    const { nextId } = this.get('counters')
    this.amend('counters', ONLY, { nextId: nextId + 1 })
    this.created.push(String(nextId))
    return String(nextId)
  }

  /** Logs something that happened to the campaign or to a whole scene. */
  tell(what: CampaignHappening, sceneId: string | null, particulars?: Particulars): void {
    const event: CampaignEvent = { type: 'campaign', what, ...particulars }
    const scene = sceneId === null ? undefined : this.find('scene', sceneId)
    const { sessionId, ruleset } = this.get('settings')
    const when = { round: scene?.round ?? null, clock: scene?.time ?? this.clock }
    this.entries.push({ sceneId, sessionId, ruleset, ...when, names: {}, heights: {}, secret: false, events: [event] })
  }

  get puts(): Put[] {
    const puts: Put[] = []
    for (const kind of KINDS) {
      for (const [id, value] of this.changed.get(kind) ?? []) {
        if (value !== null || this.base.find(kind, id)) puts.push({ kind, id, value } as Put)
      }
    }
    return puts
  }
}
