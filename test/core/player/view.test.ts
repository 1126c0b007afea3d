import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { playerViewOf } from '@core/player/view'
import { Refusal } from '@core/refusal'
import { commandFor, evening } from '../arbitrary'
import { flat, Game, ground, wall, water } from '../game'

/** A game with its whole log, and the players' view of it. */
class Watched {
  readonly game: Game
  readonly log = []

  constructor(ruleset, parts, ...sheets) {
    const game = (this.game = new Game(ruleset, parts, ...sheets))
    const send = game.send.bind(game)
    game.send = (command) => {
      const outcome = send(command)
      this.log.push(...outcome.entries)
      return outcome
    }
  }

  hide(name, hidden = true) {
    this.game.send({ type: 'edit-seats', who: [this.game.ids[name]], change: { hidden } })
    return this
  }

  reveal(shown) {
    const reveal = { dcs: false, hp: false, breath: false, ...shown }
    this.game.send({ type: 'edit-scene', sceneId: this.game.sceneId, change: { reveal } })
    return this
  }

  get scene() {
    return playerViewOf(this.game.campaign, this.log.toReversed()).scene
  }

  get sent() {
    return JSON.stringify(this.scene)
  }
}

const able = { ranks: { athletics: 8, climb: 8, swim: 8 } }
const lurker = { ...able, name: 'Lurker' }

describe('a hidden creature', () => {
  const ambush = () => new Watched('prowess', [wall(), ground()], able, lurker, able).hide('Lurker')

  test('leaves the view just as it is without them, turn by turn', () => {
    const [haunted, plain] = [ambush(), new Watched('prowess', [wall(), ground()], able, { ...able, name: 'C' })]
    for (const name of ['A', 'Lurker', 'C', 'A', 'Lurker', 'C']) {
      haunted.game.turn(name, 'climb', 12)
      if (name !== 'Lurker') plain.game.turn(name, 'climb', 12)
      expect(haunted.scene).toEqual(plain.scene)
    }
    expect(plain.scene).toMatchObject({ round: 3, current: '1', log: { length: 4 } })
  })

  test('does not hold up the round by acting last', () => {
    const watched = new Watched('prowess', [wall()], able, lurker).hide('Lurker')
    watched.game.turn('A', 'climb', 12)
    expect(watched.game.next).toBe('Lurker')
    expect(watched.scene).toMatchObject({ round: 2, current: '1' })
  })

  test('does not take the others’ lines with them when everyone plays ahead', () => {
    const watched = ambush()
    watched.game.deed({ type: 'play-ahead', rounds: 2 })
    expect(watched.scene.log.map(({ text }) => text)).toEqual([
      expect.stringMatching(/^A keeps to the plan/),
      expect.stringMatching(/^C keeps to the plan/),
    ])
  })

  test('has no rope drawn to them, and what they fix stays unseen after they leave', () => {
    const watched = ambush()
    const { game } = watched
    game.deed({ type: 'rope-together', who: [game.ids.A, game.ids.Lurker] })
    expect(game.scene.rigging.ropes).toHaveLength(1)
    expect(watched.scene).toMatchObject({ rigging: { ropes: [] }, log: [] })

    game.to('A', 'untie')
    for (const name of ['Lurker', 'C']) game.set(name, { part: 1 }).deed({ type: 'lower-rope', who: game.ids[name] })
    game.send({ type: 'leave-scene', who: [game.ids.Lurker, game.ids.C] })
    expect(game.scene.rigging.fixtures).toHaveLength(2)
    expect(watched.scene.rigging.fixtures).toHaveLength(1)
    expect(watched.sent).not.toContain('Lurker')
  })

  test('appears when revealed, without what they did in hiding', () => {
    const watched = ambush()
    watched.game.turn('Lurker', 'climb', 12)
    expect(watched.hide('Lurker', false).scene).toMatchObject({ figures: [{}, { name: 'Lurker' }, {}], log: [] })
  })

  test('alone in a scene, hides the scene', () => {
    expect(new Watched('prowess', [wall()], lurker).hide('Lurker').scene).toBeNull()
  })
})

describe('each secret is sent only once it is revealed', () => {
  const SIGNS = { dcs: /DC 13/, hp: /"hp"|leaving \d+ hp/, breath: /"breath"|breath left/ }

  test.each(Object.keys(SIGNS))('%s', (secret) => {
    const watched = new Watched('prowess', [water(200, 13)], able)
    watched.game.to('A', 'damage', { amount: flat(7) }).turn('A', { action: 'swim', toward: 'down' }, 15)
    watched.game.turn('A', { action: 'swim', toward: 'down' }, 15)
    const shown = () => Object.keys(SIGNS).filter((one) => SIGNS[one].test(watched.sent))
    expect(shown()).toEqual([])
    watched.reveal({ [secret]: true })
    expect(shown()).toEqual([secret])
  })
})

describe('on random evenings', () => {
  const OPTIONS = { seed: 11, numRuns: 60 }

  function* play({ ruleset, parts, sheets, moves }) {
    const watched = new Watched(
      ruleset,
      parts,
      sheets[0],
      { ...sheets.at(-1), name: 'Lurker' },
      ...sheets.slice(1),
    ).hide('Lurker')
    const { game } = watched
    for (const move of moves) {
      const command = commandFor(game, move)
      const before = { sent: watched.sent, others: othersIn(game), outOfTurn: hasActed(game) }
      try {
        game.send(command)
      } catch (error) {
        if (error instanceof Refusal) continue
        throw error
      }
      yield { watched, command, before }
    }
  }

  const othersIn = ({ step, ids }) =>
    JSON.stringify(step.actors.filter(({ id }) => id !== ids.Lurker).map(({ body, place }) => [body, place]))
  const hasActed = ({ campaign, ids, scene }) => campaign.get('seat', ids.Lurker).lastRound >= scene.round

  test('nothing names the hidden, points at them, or gives an unrevealed number', async () => {
    await fc.assert(
      fc.property(evening, (night) => {
        for (const { watched } of play(night)) {
          const { figures, current, rigging } = watched.scene
          expect(watched.sent).not.toMatch(
            /Lurker|someone|DC|\bhp\b|damage|healed by|of breath|"(dc|deepDc|waterDc|conditions|breath|by)"/,
          )
          const ids = figures.map(({ id }) => id)
          expect(ids.toSorted()).toEqual(night.sheets.map((_, index) => String(index + 1)))
          const named = [current, ...rigging.ropes.flatMap(({ climber, to }) => [climber, to])]
          expect(ids).toEqual(expect.arrayContaining(named.filter((id) => typeof id === 'string')))
        }
      }),
      OPTIONS,
    )
  })

  test('what the hidden do, and what is done to them, changes nothing that is sent unless it touches someone else', async () => {
    let compared = 0
    await fc.assert(
      fc.property(evening, (night) => {
        for (const { watched, command, before } of play(night)) {
          const { game } = watched
          const { type, who = [] } = command.deed ?? {}
          // The GM moves the whole scene on by passing time, or by giving someone a second turn.
          const movesTime = type === 'pass-time' || (type === 'turn' && before.outOfTurn)
          if ([who].flat().join() !== game.ids.Lurker || movesTime || othersIn(game) !== before.others) continue
          expect(watched.scene).toEqual(JSON.parse(before.sent))
          compared++
        }
      }),
      OPTIONS,
    )
    expect(compared).toBeGreaterThan(250)
  })
})
