import { describe, expect, it } from 'vitest'
import { extentOf, recapOf } from '@core/journal/recap'
import { narrate } from '@core/log/narrate'
import { Game, wall, water } from '../game'

const logs = new WeakMap<Game, any[]>()

/** Keeps every entry, with folded turns in place of their fold. */
class LoggedGame extends Game {
  override send(command: object) {
    const outcome = super.send(command)
    logs.set(this, [...this.log, ...outcome.entries.flatMap((entry) => entry.turns ?? entry)])
    return outcome
  }

  get log() {
    return logs.get(this) ?? []
  }

  get recap() {
    return recapOf(this.log)[0]
  }
}

const CLIMBER = { ranks: { athletics: 4 } }

describe('a recap', () => {
  it('follows each climber from the foot of the wall, round by round', () => {
    const game = new LoggedGame('prowess', [wall()], CLIMBER, CLIMBER)
    const first = game.turn('A', 'climb', 15).turn('B', 'climb', 5).of('A').y
    const second = game.turn('A', 'climb', 15).of('A').y
    expect(second).toBeGreaterThan(first)
    expect(game.recap.tracks).toMatchObject([
      {
        name: 'A',
        marks: [
          [0, 0],
          [1, first],
          [2, second],
        ],
        checks: 2,
        failed: 0,
      },
      {
        name: 'B',
        marks: [
          [0, 0],
          [1, 0],
        ],
        checks: 1,
        failed: 1,
      },
    ])
  })

  it('puts a diver below the start', () => {
    const game = new LoggedGame('prowess', [water()], CLIMBER).turn('A', { action: 'swim', toward: 'down' }, 15)
    expect(game.of('A').depth).toBeGreaterThan(0)
    expect(extentOf(game.recap.tracks[0].marks)).toMatchObject({ highest: 0, lowest: -game.of('A').depth })
  })

  it('keeps where a round ended, and remembers a fall and its damage', () => {
    const game = new LoggedGame('unified', [wall(100, 20)]).set('A', { along: 20 })
    game.turn('A', 'climb', 1, 1, 7)
    const [track] = game.recap.tracks
    expect(track).toMatchObject({
      marks: [
        [0, 0],
        [1, 0],
      ],
      damage: 7,
    })
    expect(game.recap.moments.map((moment) => narrate(moment, 'metres')[0].text)).toEqual([
      'A hits the ground, 6 m down.',
    ])
  })

  it('holds someone level through the rounds that say nothing of them', () => {
    const game = new LoggedGame('prowess', [wall()], CLIMBER, CLIMBER).set('B', { along: 100 })
    for (let round = 1; round <= 3; round++) game.turn('A', 'climb', 15)
    expect(game.set('B', { along: 50 }).recap.tracks[0].marks).toEqual([
      [0, 0],
      [1, 100],
      [3, 100],
      [4, 50],
    ])
  })

  it('starts a latecomer, and a scene that began in an earlier game session, where they are first seen', () => {
    const game = new LoggedGame('prowess', [wall()], CLIMBER).turn('A', 'climb', 15).turn('A', 'climb', 15)
    expect(recapOf(game.log.slice(-1))[0].tracks[0].marks).toEqual([[2, game.of('A').y]])
    const who = game.send({ type: 'save-characters', characters: [{ sheet: { name: 'Late' } }] }).created
    game.send({ type: 'join-scene', sceneId: game.sceneId, who })
    expect(game.recap.tracks[1].marks).toEqual([[3, 0]])
  })

  it('has every round that was played ahead, and nothing from outside a scene', () => {
    const game = new LoggedGame('prowess', [wall(1000)], CLIMBER).turn('A', 'climb', 15)
    game.deed({ type: 'play-ahead', rounds: 5 }).houseRule('falls', 'mostDice', 10)
    expect(recapOf(game.log)).toHaveLength(1)
    expect(game.recap.tracks[0].marks.map(([round]) => round)).toEqual([0, 1, 2, 3, 4, 5, 6])
  })
})
