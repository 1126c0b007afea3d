import type { Character } from '../character/profile'
import { seedState } from '../dice/dice'
import { refuse } from '../refusal'
import type { Rulebook } from '../rulebook/ruleset'
import { rulebookOf, rulesetOf } from '../rulesets'
import { HOUR } from '../time'
import { KINDS, ONLY, type Kind, type Put, type Records, type Settings } from './records'

const NOUNS: Readonly<Partial<Record<Kind, string>>> = {
  sheet: 'character',
  body: 'character',
  session: 'game session',
}

/** The present state of a campaign, for reading. */
export abstract class CampaignView {
  abstract find<K extends Kind>(kind: K, id: string): Records[K] | undefined
  abstract all<K extends Kind>(kind: K): Iterable<readonly [string, Records[K]]>

  get<K extends Kind>(kind: K, id: string = ONLY): Records[K] {
    const missing =
      kind === 'seat' ? 'That character is not in a scene.' : `That ${NOUNS[kind] ?? kind} is no longer there.`
    return this.find(kind, id) ?? refuse(missing)
  }

  character(id: string): Character {
    return { id, sheet: this.get('sheet', id), body: this.get('body', id) }
  }

  get rulebook(): Rulebook {
    return rulebookFor(this.get('settings'))
  }

  /** The latest time that anyone has reached, so that a split party does not spend time twice. */
  get clock(): number {
    return Math.max(this.get('settings').clock, ...[...this.all('scene')].map(([, scene]) => scene.time))
  }
}

const rulebooks = new WeakMap<Settings['houseRules'], Rulebook>()

function rulebookFor({ ruleset, houseRules }: Settings): Rulebook {
  let rulebook = rulebooks.get(houseRules)
  if (rulebook?.ruleset.id !== ruleset) rulebooks.set(houseRules, (rulebook = rulebookOf(ruleset, houseRules[ruleset])))
  return rulebook
}

type Shelves = { readonly [K in Kind]: Map<string, Records[K]> }

/** A campaign in memory. The service and the window each keep one, and apply the same puts to it. */
export class Campaign extends CampaignView {
  private readonly shelves: Shelves

  /** The window passes a `shelf` that makes reactive maps. */
  constructor(puts: readonly Put[], shelf: () => Map<string, unknown> = () => new Map()) {
    super()
    this.shelves = Object.fromEntries(KINDS.map((kind) => [kind, shelf()])) as Shelves
    this.apply(puts)
  }

  find<K extends Kind>(kind: K, id: string): Records[K] | undefined {
    return this.shelves[kind].get(id)
  }

  all<K extends Kind>(kind: K): Iterable<readonly [string, Records[K]]> {
    return this.shelves[kind]
  }

  apply(puts: readonly Put[]): void {
    for (const { kind, id, value } of puts) {
      const shelf: Map<string, unknown> = this.shelves[kind]
      if (value === null) shelf.delete(id)
      else shelf.set(id, value)
    }
  }

  /** The puts that make this campaign from nothing. */
  toPuts(): Put[] {
    return KINDS.flatMap((kind) => [...this.shelves[kind]].map(([id, value]) => ({ kind, id, value }) as Put))
  }
}

export function emptyCampaign(name: string, ruleset: string, seed: number): Put[] {
  return [
    {
      kind: 'settings',
      id: ONLY,
      value: { name, ruleset: rulesetOf(ruleset).id, houseRules: {}, clock: 8 * HOUR, sessionId: null },
    },
    { kind: 'desk', id: ONLY, value: { screen: 'table', sceneId: null, units: 'feet', roller: 'belay' } },
    { kind: 'counters', id: ONLY, value: { random: [...seedState(seed)], nextId: 1 } },
  ]
}
