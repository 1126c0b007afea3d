import { DiceRoll } from '@dice-roller/rpg-dice-roller'
import { resolve } from '@core/dice/ask'
import { Dice, seedState } from '@core/dice/dice'
import { Step } from '@core/scene/step'
import { takeTurn } from '@core/scene/take-turn'
import { turnOf } from '@core/scene/turn'
import type { Row } from './row'
import { CLIMBER, wallStage } from './stage'
import { warmMedian } from './timing'

const BATCH = 10_000
const TIMES = 3

/** Whole turns up a wall, with their slips, falls and exertion. Whoever tops out or is hurt starts again. */
function climb(dice: Dice): void {
  const start = wallStage({ length: 300, dc: 15 })
  const turn = turnOf('climb', { moves: 2 })
  let stage = start
  for (let count = 0; count < BATCH; count++) {
    const step = new Step(stage)
    const actor = step.actor(CLIMBER.name)
    resolve(takeTurn(step, actor, turn), dice.answer)
    const over = actor.place.status === 'done' || actor.body.damage > 0 || actor.body.fatigue === 'exhausted'
    stage = over ? start : { ...stage, figures: step.actors }
  }
}

/** The library adds the 7 only when the total is read. */
function roll(): void {
  for (let count = 0; count < BATCH; count++) void new DiceRoll('1d20+7').total
}

function perSecond(batch: () => void): number {
  return (BATCH * 1000) / warmMedian(11, batch)
}

export function turnRows(): Row[] {
  const dice = new Dice(seedState(1))
  const turns = perSecond(() => climb(dice))
  const rolls = perSecond(roll)
  const format = (rate: number): string => Number(rate.toPrecision(2)).toLocaleString('en')
  return [
    {
      work: 'Whole turns in the core, against rpg-dice-roller rolling 1d20+7',
      measured: `${format(turns)} against ${format(rolls)} a second, ${(turns / rolls).toFixed(1)} times`,
      target: `${TIMES} times`,
      holds: turns / rolls >= TIMES,
    },
  ]
}
