import { expect, it } from 'vitest'
import { logAsMarkdown } from '@core/exports/markdown'
import { wall } from '../game'
import { Played, textOf } from './played'

const markdown = (game, scope = {}) => textOf(logAsMarkdown(game.campaign, game.source, scope))
const climber = { ranks: { athletics: 7 }, abilities: { con: 14 } }
const climb = { action: 'climb', moves: 1 }

it('says who did what, with the die, the modifiers, the DC and who rolled', async () => {
  const game = new Played('prowess', [wall(100, 20)], climber).turn('A', climb, 12)
  const text = await markdown(game)
  expect(text).toContain('### Scene (Prowess rules)\n\n**Round 1 · Day 1, 08:00**')
  expect(text).toContain('- A climbs 5 ft to 5 ft. *12 + 7 ranks + 2 Con = 21 against DC 20 (typed)*')
})

it('a game session has its notes, its own entries only, and the name of a scene that began before it', async () => {
  const game = new Played('prowess', [wall(100, 20)], climber).turn('A', climb, 12)
  const session = { title: 'The cliff', date: '2027-01-04', notes: 'Rain.\n\nGulls.' }
  const [sessionId] = game.send({ type: 'save-session', session }).created
  game.turn('A', climb, 13).send({ type: 'end-scene', sceneId: game.sceneId })
  const text = await markdown(game, { sessionId })
  expect(text).toContain('## The cliff (2027-01-04)\n\nRain.\n\nGulls.\n')
  expect(text).toContain('### Scene')
  expect(text).toContain('*13 + 7')
  expect(text).not.toContain('*12 + 7')
})

it('turns that were played ahead are each there once', async () => {
  const game = new Played('prowess', [wall(60, 10)], climber).deed({ type: 'play-ahead' })
  const text = await markdown(game)
  expect(text.match(/against DC 10/g)).toHaveLength(game.entries[0].turns.length)
  expect(text.match(/reaches the end/g)).toHaveLength(1)
})

it('is in the campaign’s units', async () => {
  const game = new Played('prowess', [wall(100, 20)], climber).turn('A', climb, 12)
  game.send({ type: 'edit-desk', change: { units: 'metres' } })
  expect(await markdown(game)).toContain('climbs 1.5 m to 1.5 m')
})

it.each([
  ['<b>*x*</b>', '\\<b\\>\\*x\\*\\</b\\>'],
  ['![a](http://b)', '!\\[a\\](http\\://b)'],
  ['1. `a`\n# b', '1\\. \\`a\\` \\# b'],
  ['- &amp; 🧗 שלום', '\\- \\&amp; 🧗 שלום'],
])('the name %j stays text', async (name, written) => {
  const game = new Played('prowess', [wall()], { name }).turn(name, 'wait')
  expect(await markdown(game)).toContain(`\n- ${written} waits.`)
})
