import type { SheetInput } from '@core/character/sheet'
import { USUAL_PLAN } from '@core/odds/plan'
import { answer } from '@core/odds/question'
import { toppingOut } from '@core/odds/topping-out'
import { READY_ROUTES } from '@core/route/ready-routes'
import type { Part } from '@core/route/route'
import { RULESETS } from '@core/rulesets'
import { NO_RIGGING } from '@core/scene/rigging'
import { turnOf } from '@core/scene/turn'
import { formatMs, within, type Row } from './row'
import { CLIMBER, figureOf, wallStage } from './stage'
import { warmMedian } from './timing'

const NO_EXERTION = [{ table: 'exertion', row: 'counted', value: 0 }]
const TWO_MOVES = turnOf('climb', { moves: 2 })

/** What the icepool library took for the same chains, and how many times faster Belay must be. */
const CHAINS = [
  { length: 100, icepool: 17, times: 10 },
  { length: 300, icepool: 109, times: 20 },
  { length: 1000, icepool: 2700, times: 100 },
]

function adventurer(name: string, [str, dex, con]: number[], ranks: number, rest: Partial<SheetInput>): SheetInput {
  const skills = { athletics: ranks, climb: ranks, swim: ranks, jump: ranks, endurance: Math.floor(ranks / 2) }
  return { name, level: 5, abilities: { str, dex, con }, ranks: skills, ...rest }
}

const PARTY = [
  adventurer('Rogue', [12, 18, 12], 8, { maxHp: 25, reflex: 8, height: 5.5 }),
  adventurer('Fighter', [18, 10, 16], 4, { maxHp: 48, armour: { weight: 'heavy', checkPenalty: -6 } }),
  adventurer('Wizard', [8, 14, 10], 0, { maxHp: 14, reflex: 3, speeds: { fly: 60 } }),
  adventurer('Ranger', [14, 16, 14], 8, { maxHp: 36, reflex: 7, traits: ['practiced-swimmer'] }),
  adventurer('Cleric', [12, 10, 14], 2, { maxHp: 38, armour: { weight: 'medium', checkPenalty: -4 } }),
  adventurer('Halfling', [10, 16, 12], 5, { maxHp: 22, reflex: 7, size: 'small', height: 3, speeds: { land: 20 } }),
]

function timeToppingOut(length: number, exertion: boolean, runs: number): number {
  const stage = wallStage({ length, dc: 20 }, exertion ? [] : NO_EXERTION)
  return warmMedian(runs, () => toppingOut(stage, CLIMBER.name, TWO_MOVES))
}

/** What the route editor's worker does after an edit. */
function askForParty(ruleset: string, parts: readonly Part[]): void {
  for (const figure of PARTY.map(figureOf)) {
    const setting = { ruleset, houseRules: [], parts: [...parts], rigging: NO_RIGGING, figures: [figure] }
    answer({ ...setting, who: figure.id, plan: USUAL_PLAN, diligence: 'glance' })
  }
}

export function oddsRows(): Row[] {
  const chains = CHAINS.map(({ length, icepool, times }): Row => {
    const ms = timeToppingOut(length, false, 101)
    return {
      work: `Odds of topping out, ${length.toLocaleString('en')} ft`,
      measured: `${formatMs(ms)}, ${Math.floor(icepool / ms)} times icepool’s speed`,
      target: `${times} times`,
      holds: icepool / ms >= times,
    }
  })
  const exerted = within('The same at 1,000 ft with exertion', timeToppingOut(1000, true, 11), 250)
  const parties = RULESETS.map(({ id, name: rules }) => {
    const { name, ms } = READY_ROUTES.map(({ name, parts }) => ({
      name,
      ms: warmMedian(5, () => askForParty(id, parts)),
    })).reduce((a, b) => (b.ms > a.ms ? b : a))
    return within(`A first figure for six, ${rules}, on the slowest ready route (${name})`, ms, 200)
  })
  return [...chains, exerted, ...parties]
}
