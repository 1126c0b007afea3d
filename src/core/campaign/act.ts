import { diceOf, impossible, TEN, type Answer, type Ask, type Rule } from '../dice/ask'
import { Dice } from '../dice/dice'
import { refuse } from '../refusal'
import type { Step } from '../scene/step'
import type { CampaignView } from './campaign'
import type { Act, Reply } from './commands'
import type { Draft } from './draft'
import { perform, whoIsIn } from './perform'
import { Play } from './play'
import { ONLY, type Waiting } from './records'

function* repeat(play: Play, { deed, times }: Act): Rule {
  for (let time = 0; time < times; time++) yield* perform(play, deed)
}

function fromReply(ask: Ask, reply: Reply, dice: () => Dice): Answer {
  if (reply === 'roll') return dice().answer(ask)
  if (reply === 'ten') return ask.type === 'check' && ask.mayTake10 ? TEN : refuse('This roll cannot take 10.')
  const reason = impossible(ask, reply)
  return reason ? refuse(reason) : { value: reply, by: 'typed' }
}

function isOwnCheck(ask: Ask): boolean {
  return ask.type === 'check' && ['climb', 'swim', 'fly', 'jump', 'thermals'].includes(ask.purpose)
}

/**
 * Runs a deed on the answers so far and then on the new replies. If it gets to its end, its changes go into the draft.
 * If it comes to an ask that only the GM can answer, nothing changes but that the step is kept, waiting.
 */
export function runAct(draft: Draft, act: Act, earlier: readonly Answer[], replies: readonly Reply[]): void {
  const play = new Play(draft, act.sceneId, whoIsIn(act.deed))
  const answers = [...earlier]
  let used = 0
  let ownDice: Dice | undefined
  const dice = (): Dice => (ownDice ??= new Dice(draft.get('counters').random))

  const answerTo = (ask: Ask): Answer | null => {
    if (act.script && ask.type === 'choice') {
      return { value: Number(ask.purpose === 'catch' && ask.who === act.script.catcher), by: 'typed' }
    }
    const reply = replies[used]
    if (reply !== undefined) {
      used++
      return fromReply(ask, reply, dice)
    }
    if (ask.type === 'choice') return null
    if (act.script) refuse(`Too few dice: the step also needs ${diceOf(ask)} (${ask.purpose}).`)
    return act.roller === 'belay' || (play.playingAhead && isOwnCheck(ask)) ? dice().answer(ask) : null
  }

  const rule = repeat(play, act)
  let next = rule.next()
  for (let index = 0; !next.done; index++) {
    const answer = answers[index] ?? answerTo(next.value)
    if (!answer) break
    answers[index] = answer
    next = rule.next(answer)
  }
  if (used < replies.length) refuse(used === 0 ? 'That needs no die.' : 'Too many dice for that step.')

  const key = act.sceneId ?? ONLY
  if (ownDice) draft.amend('counters', ONLY, { random: [...ownDice.state] })
  if (next.done) {
    play.writeTo(draft)
    draft.put('waiting', key, null)
  } else draft.put('waiting', key, { act, answers, ask: next.value, soFar: play.unrecorded })
}

/** The scene as far as a waiting step has got, to be shown while its die is awaited. */
export function stepSoFar(campaign: CampaignView, { act, answers }: Waiting): Step {
  const play = new Play(campaign, act.sceneId, whoIsIn(act.deed))
  const rule = repeat(play, act)
  rule.next()
  for (const answer of answers) rule.next(answer)
  return play.step
}

export function dropRoll(draft: Draft, key: string): void {
  const waiting = draft.find('waiting', key)
  if (!waiting) return
  draft.put('waiting', key, null)
  draft.tell('roll-dropped', waiting.act.sceneId)
}

/** A waiting step is run again from the state before it, so it cannot outlive a change to what it read. */
export function dropStaleRolls(draft: Draft): void {
  for (const [key, { act }] of [...draft.base.all('waiting')]) {
    if (draft.hasChanged('waiting', key)) continue
    const scene = act.sceneId === null ? undefined : draft.base.find('scene', act.sceneId)
    const now = act.sceneId === null ? undefined : draft.find('scene', act.sceneId)
    const sceneChanged = (['route', 'rigging', 'order', 'round', 'threatened'] as const).some(
      (part) => scene?.[part] !== now?.[part],
    )
    const characterChanged = (scene?.order ?? whoIsIn(act.deed)).some((id) => {
      const [was, is] = [draft.base.find('seat', id), draft.find('seat', id)]
      const seatChanged = (['place', 'threatened', 'plan'] as const).some((part) => was?.[part] !== is?.[part])
      return seatChanged || draft.hasChanged('sheet', id) || draft.hasChanged('body', id)
    })
    const [before, after] = [draft.base.get('settings'), draft.get('settings')]
    const rulesChanged = before.ruleset !== after.ruleset || before.houseRules !== after.houseRules
    if (sceneChanged || characterChanged || rulesChanged) dropRoll(draft, key)
  }
}
