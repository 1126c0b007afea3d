import { resolve } from '../dice/ask'
import { Dice } from '../dice/dice'
import { noteAir } from '../scene/breath'
import { settle } from '../scene/fall'
import { dropTheWingless } from '../scene/take-turn'
import type { Draft } from './draft'
import { Play } from './play'
import { ONLY } from './records'

/** Changes a scene from outside the rules, then lets the rules see to what follows, on Belay's dice. */
export function rearrange(draft: Draft, sceneId: string, change: (play: Play) => void): void {
  const play = new Play(draft, sceneId)
  change(play)
  for (const actor of play.step.actors) {
    noteAir(play.step, actor)
    dropTheWingless(play.step, actor)
  }
  let dice: Dice | undefined
  resolve(settle(play.step), (ask) => (dice ??= new Dice(draft.get('counters').random)).answer(ask))
  if (dice) draft.amend('counters', ONLY, { random: [...dice.state] })
  play.writeTo(draft)
}
