import { Campaign, emptyCampaign } from '@core/campaign/campaign'
import { commandSchema, type CommandInput } from '@core/campaign/commands'
import { execute, type Outcome } from '@core/campaign/execute'
import type { Put } from '@core/campaign/records'
import { yetToAct } from '@core/campaign/stage'
import type { NewEntry } from '@core/log/event'
import { DEFAULT_RULESET } from '@core/rulesets'

const CLIMBERS = 6
const ROUNDS_IN_SCENE = 40
const NAMES = ['Mira', 'Tor', 'Wystan', 'Nerissa', 'Oswin', 'Brannoch', 'Ilse', 'Quill']

/** Too tall to top out on and too easy to fall from, so that every turn is the usual one. */
const WALL = { kind: 'climb', length: 1_000_000, surface: 'ledges', dc: 5 } as const

export interface Aged {
  readonly puts: Put[]
  readonly entries: Iterable<NewEntry>
}

function sheetFor(index: number): object {
  return {
    name: `${NAMES[index % NAMES.length]} ${index + 1}`,
    level: 1 + (index % 20),
    abilities: { str: 10 + (index % 9), dex: 10 + (index % 7), con: 12 + (index % 5), wis: 8 + (index % 11) },
    maxHp: 20 + (index % 90),
    ranks: { athletics: 12, climb: 12, swim: index % 8, jump: index % 6, endurance: index % 4 },
    notes: `Met on the road, in chapter ${index % 60}.`,
  }
}

/** A campaign with six characters on a wall. Its log is real turns, taken by everyone in it, repeated to length. */
export function agedCampaign(characters: number, logEntries: number): Aged {
  const campaign = new Campaign(emptyCampaign('Benchmark', DEFAULT_RULESET, 1))
  const played: NewEntry[] = []
  const run = (command: object): Outcome['created'] => {
    const { puts, entries, created } = execute(campaign, commandSchema.parse(command))
    campaign.apply(puts)
    played.push(...entries)
    return created
  }
  const startScene = (who: readonly string[]): string =>
    run({ type: 'start-scene', name: 'The wall', route: { name: 'The wall', parts: [WALL] }, who })[0] ?? ''

  const everyone = run({
    type: 'save-characters',
    characters: Array.from({ length: characters }, (_, index) => ({ sheet: sheetFor(index) })),
  })
  for (let first = CLIMBERS; first < characters && played.length < logEntries; first += CLIMBERS) {
    const party = everyone.slice(first, first + CLIMBERS)
    const sceneId = startScene(party)
    for (let round = 0; round < ROUNDS_IN_SCENE; round++) for (const who of party) run(climb(sceneId, who))
    run({ type: 'end-scene', sceneId })
  }
  startScene(everyone.slice(0, CLIMBERS))

  function* entries(): Iterable<NewEntry> {
    for (let index = 0; index < logEntries; index++) yield played[index % played.length] as NewEntry
  }
  return { puts: campaign.toPuts(), entries: entries() }
}

/** The turn of whoever is next on the wall. */
export function nextClimb(campaign: Campaign): CommandInput {
  const [[sceneId] = ['']] = campaign.all('scene')
  return climb(sceneId, yetToAct(campaign, sceneId)[0] ?? '')
}

function climb(sceneId: string, who: string): CommandInput {
  return { type: 'act', sceneId, deed: { type: 'turn', who, turn: { action: 'climb' } } }
}
