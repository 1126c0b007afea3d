import { describe, expect, it } from 'vitest'
import { choicesFor } from '@core/scene/choices'
import { turnOf } from '@core/scene/turn'
import { gap, Game, ledge, wall, water } from '../game'

const FLYER = { speeds: { fly: 60 }, traits: ['innate-flight'] }

function choices(game) {
  const { step } = game
  const offered = choicesFor(step, step.actors[0], turnOf('wait'))
  return offered.flatMap(({ label, barred }) => (barred ? [] : label))
}

describe('a flyer', () => {
  it('flies up a wall that is beyond their ranks, unless told to climb it', () => {
    const game = new Game('prowess', [wall(100, 35)], FLYER)
    expect(choices(game)).toEqual(expect.arrayContaining(['Fly up', 'Climb up instead']))
    expect(game.deed({ type: 'round' }).of('A')).toMatchObject({ status: 'flying', y: 60 })
    expect(game.deed({ type: 'round' }).of('A').status).toBe('done')
  })

  it('keeps to a climb once they have chosen it', () => {
    const game = new Game('prowess', [wall()], FLYER).turn('A', 'fly').turn('A', 'climb', 10)
    expect(game.deed({ type: 'round' }, 10).of('A')).toMatchObject({ status: 'climbing', y: 70 })
  })

  it('checks as in level flight under Unified, and falls the whole way', () => {
    const game = new Game('unified', [wall(300, 25)], FLYER).turn('A', 'fly', 5)
    expect(game.margins).toEqual([0])
    expect(game.turn('A', 'wait', 21).of('A')).toMatchObject({ status: 'ground', y: 0, hp: 79 })
  })

  it.each([[gap(40)], [ledge(30)], [water(40)]])('passes %j', (part) => {
    expect(new Game('prowess', [part], FLYER).turn('A', 'fly').of('A').status).toBe('done')
  })

  it.each([
    [{ fly: 60 }, 'flying'],
    [{ fly: 60, swim: 30 }, 'swimming'],
  ])('with speeds %j crosses water %s unless told otherwise', (speeds, status) => {
    expect(new Game('prowess', [water()], { speeds }).deed({ type: 'round' }).of('A').status).toBe(status)
  })

  it('has no way down from the foot', () => {
    expect(choices(new Game('unified', [wall()], FLYER))).not.toContain('Fly down')
  })

  it('does not fly through a flooded tunnel, or out of a dive', () => {
    expect(() => new Game('prowess', [water(40, 10, { roofed: true })], FLYER).turn('A', 'fly')).toThrow(
      'nothing to fly',
    )
    expect(() => new Game('prowess', [water()], FLYER).set('A', { depth: 5 }).turn('A', 'fly')).toThrow('under water')
  })

  it('carries someone up', () => {
    const game = new Game('prowess', [wall()], FLYER, {})
    game.deed({ type: 'carry', who: game.ids.A, other: game.ids.B }).turn('A', 'fly')
    expect(game.of('B').y).toBe(60)
    expect(game.entries[0].heights[game.ids.B]).toBe(60)
  })

  it('grabs for the wall when the spell ends', () => {
    const game = new Game('prowess', [wall()])
    game.to('A', 'begin-effect', { effect: { label: 'Fly', rounds: 1, speeds: { fly: 60 } } })
    expect(game.turn('A', 'fly', 20).of('A')).toMatchObject({ status: 'climbing', y: 60 })
  })
})
