import * as fc from 'fast-check'
import { READY_EFFECTS } from '@core/character/effect'
import { RULESETS } from '@core/rulesets'
import { choicesFor } from '@core/scene/choices'
import { ACTIONS, PACES, turnOf } from '@core/scene/turn'

const one = fc.constantFrom
const int = (min, max) => fc.integer({ min, max })
const terrain = {
  length: int(1, 80),
  dc: int(0, 25),
  conditions: fc.subarray(['chimney', 'slippery', 'dense', 'strong']),
}
const below = fc.record({ drop: one(0, 5, 30, 200), waterDepth: one(0, 0, 5, 30) })

export const part = fc.oneof(
  fc.record({ kind: one('ground'), length: int(1, 60) }),
  {
    weight: 3,
    arbitrary: fc.record({
      kind: one('climb'),
      ...terrain,
      below,
      direction: one('up', 'up', 'down', 'across'),
      shape: one('slope', 'wall', 'overhang'),
    }),
  },
  fc.record({
    kind: one('water'),
    ...terrain,
    depth: one(0, 4, 40),
    roofed: fc.boolean(),
    farSide: one(true, true, false),
    current: one(0, 15, -15),
  }),
  fc.record({
    kind: one('gap'),
    ...terrain,
    length: int(1, 25),
    below,
    rise: one(0, 0, 6, -15, -50),
    hurdle: one(0, 0, 3),
  }),
  fc.record({ kind: one('high-jump'), ...terrain, length: int(1, 14) }),
  fc.record({ kind: one('swing', 'air'), ...terrain, below }),
)

const sheet = fc.record({
  maxHp: one(8, 60, 500),
  weight: one(null, 40, 300),
  abilities: fc.record({ str: int(6, 20), con: one(null, 3, 14) }),
  speeds: fc.record({ land: one(0, 15, 30, 30), climb: one(0, 0, 0, 20), swim: one(0, 0, 0, 30), fly: one(0, 60) }),
  ranks: int(0, 14).map((ranks) => ({ athletics: ranks, jump: ranks, climb: ranks, swim: ranks })),
  traits: fc.subarray(['practiced-swimmer', 'born-flyer', 'water-breathing']),
})

/** Numbers from which `commandFor` makes a command that suits the scene as it then is. */
const move = fc.array(int(0, 9999), { minLength: 8, maxLength: 8 })

export const evening = fc.record({
  ruleset: one(...RULESETS.map(({ id }) => id)),
  parts: fc.array(part, { minLength: 1, maxLength: 5 }),
  sheets: fc.array(sheet, { minLength: 1, maxLength: 3 }),
  moves: fc.array(move, { minLength: 30, maxLength: 60 }),
})

/** Mostly what the table offers, but also what no GM would try. */
export function commandFor(game, [kind, a, b, c, d, e, f, g]) {
  const pick = (list, index) => list[index % list.length]
  const { step, sceneId, waiting } = game
  if (waiting) return { type: 'reply', sceneId, reply: waiting.ask.type === 'choice' ? a % 2 : 'roll' }
  const [actor, other] = [pick(step.actors, a), pick(step.actors, b)]
  const who = [actor.id]
  const act = (deed) => ({ type: 'act', sceneId, deed })
  const stance = turnOf('wait', {
    moves: 1 + (c % 2),
    techniques: pick([[], ['land-on-feet'], ['overrun'], ['uncontrolled', 'glide']], d),
  })
  const choices = choicesFor(step, actor, stance)
  if (kind % 100 < 30) return act({ type: 'turn', who: actor.id, turn: choices[0].turn })
  if (kind % 100 < 50) return act({ type: 'turn', who: actor.id, turn: pick(choices, e).turn })
  const anyTurn = turnOf(pick(ACTIONS, c), {
    toward: pick(['onward', 'back', 'up', 'down'], d),
    moves: e % 3,
    pace: pick(['normal', 'normal', ...PACES], f),
    allies: g % 3 ? [] : [other.id],
  })
  const index = c % step.course.length
  return pick(
    [
      act({ type: 'turn', who: actor.id, turn: anyTurn }),
      act({
        type: 'turn',
        who: actor.id,
        turn: turnOf('haul', { toward: pick(['up', 'down'], c), allies: [other.id] }),
      }),
      act({ type: 'round' }),
      act({ type: 'play-ahead', rounds: 15 }),
      act({ type: 'damage', who, amount: { count: 2, sides: 12, plus: 0 }, nonlethal: c % 2 === 0 }),
      act({ type: 'heal', who, amount: { count: 0, sides: 1, plus: 20 } }),
      act({ type: 'disturb', who, cause: 'hazard' }),
      act({ type: 'knock-off', who }),
      act({ type: 'pass-time', who, rounds: 20 }),
      act({ type: 'begin-effect', who, effect: { ...pick(READY_EFFECTS, c), rounds: 2 } }),
      act({
        type: 'overrule',
        who,
        values: {
          part: index,
          along: d % 30,
          way: pick(['route', 'route', 'route', 'floor', 'far-wall', 'near-wall'], e),
        },
      }),
      act({ type: 'overrule', who, values: { handsFull: c % 3 } }),
      act({ type: pick(['tie-in', 'untie', 'release'], c), who }),
      act({ type: 'rope-together', who: [actor.id, other.id] }),
      act({ type: 'lower-rope', who: actor.id }),
      act({ type: 'carry', who: actor.id, other: other.id }),
      act({ type: 'hold', who, by: pick([null, other.id], c) }),
      {
        type: 'change-part',
        sceneId,
        index,
        part: {
          ...game.scene.route.parts[index],
          length: 1 + (d % 40),
          depth: e % 20,
          below: { drop: f % 40, waterDepth: g % 2 },
        },
      },
    ],
    Math.floor(kind / 100),
  )
}
