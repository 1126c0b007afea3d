import type { SheetInput } from '../character/sheet'
import type { NewEntry } from '../log/event'
import type { RouteInput } from '../route/route'
import { Campaign, emptyCampaign } from './campaign'
import { commandSchema, type CommandInput } from './commands'
import type { DeedInput } from './deeds'
import { execute } from './execute'
import type { Put } from './records'

function adventurer(name: string, [str, dex, con]: number[], ranks: number, rest: Partial<SheetInput>): SheetInput {
  const skills = { athletics: ranks, climb: ranks, swim: ranks, jump: ranks - 2, endurance: 2 }
  return { name, level: 4, abilities: { str, dex, con }, ranks: skills, weight: 160, load: 25, baseAttack: 3, ...rest }
}

const PARTY: readonly SheetInput[] = [
  adventurer('Mira Quickstep', [13, 17, 14], 7, { maxHp: 26, reflex: 7, height: 5.5, weight: 130 }),
  adventurer('Tor Anvilhand', [17, 10, 16], 6, {
    maxHp: 42,
    reflex: 1,
    height: 4.5,
    speeds: { land: 20 },
    traits: ['dwarf'],
    armour: { name: 'Chain shirt', weight: 'light', checkPenalty: -2 },
  }),
  adventurer('Wystan the Pale', [10, 14, 12], 4, { maxHp: 17, reflex: 3 }),
  adventurer('Nerissa Tideborn', [14, 13, 15], 7, { maxHp: 31, reflex: 5, traits: ['practiced-swimmer'] }),
]

const POOL: RouteInput = {
  name: 'The tide pool',
  notes: 'The signal lantern went over the side. It lies somewhere on the bottom.',
  parts: [{ kind: 'water', length: 60, depth: 40, surface: 'calm', dc: 10, farSide: false }],
}

const CLIFF: RouteInput = {
  name: 'Gull’s Watch',
  notes: 'The lighthouse door is at the top.',
  parts: [
    { kind: 'climb', name: 'the sea cliff', length: 120, surface: 'ledges', dc: 10, conditions: ['slightly-slippery'] },
  ],
}

/** A party halfway up a cliff, and one of them diving for what they dropped. */
export function sampleCampaign(name: string, ruleset: string, seed: number): { puts: Put[]; entries: NewEntry[] } {
  const campaign = new Campaign(emptyCampaign(name, ruleset, seed))
  const entries: NewEntry[] = []
  const run = (command: CommandInput): readonly string[] => {
    const outcome = execute(campaign, commandSchema.parse(command))
    campaign.apply(outcome.puts)
    entries.push(...outcome.entries)
    return outcome.created
  }
  const [mira = '', tor = '', wystan = '', nerissa = ''] = run({
    type: 'save-characters',
    characters: PARTY.map((sheet) => ({ sheet })),
  })
  const act = (sceneId: string, deed: DeedInput, ...replies: number[]): unknown =>
    run({ type: 'act', sceneId, deed, replies })

  const [dive = ''] = run({ type: 'start-scene', name: POOL.name, route: POOL, who: [nerissa] })
  act(dive, { type: 'turn', who: nerissa, turn: { action: 'swim' } }, 9)
  act(dive, { type: 'turn', who: nerissa, turn: { action: 'swim', toward: 'down' } }, 8)

  const [climb = ''] = run({ type: 'start-scene', name: CLIFF.name, route: CLIFF, who: [mira, tor, wystan] })
  for (const round of [
    [16, 15, 17],
    [13, 18, 15],
    [15, 14, 19],
  ]) {
    for (const [index, who] of [mira, tor, wystan].entries())
      act(climb, { type: 'turn', who, turn: { action: 'climb' } }, round[index] ?? 10)
  }
  return { puts: campaign.toPuts(), entries }
}
