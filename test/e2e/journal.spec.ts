import { readFileSync } from 'node:fs'
import { expect, test, type Belay } from './belay'

const CLIMBER = { ranks: { athletics: 6 }, maxHp: 50 }

function turn(belay: Belay, sceneId: string, who: string, turn: object, die: number) {
  return belay.command({ type: 'act', sceneId, deed: { type: 'turn', who, turn }, replies: [die] })
}

test('a game session keeps its date and notes, and is recapped from the log', async ({ belay, page }) => {
  await belay.createCampaign()
  const [mira, tor] = await belay.addCharacters({ name: 'Mira', ...CLIMBER }, { name: 'Tor', ...CLIMBER })
  await belay.show(page, 'journal')
  await page.getByRole('button', { name: 'Start a game session' }).click()
  await page.getByLabel('Title').fill('The lighthouse')
  await page.getByLabel('Date').fill('2024-02-29')
  await page.getByLabel('Notes').fill('Tor owes Mira a rope.')
  const stored = async () => Object.values(await belay.records('session'))
  await expect.poll(stored).toEqual([{ title: 'The lighthouse', date: '2024-02-29', notes: 'Tor owes Mira a rope.' }])

  const cliff = await belay.startScene([mira], { kind: 'climb', length: 300, dc: 10 })
  await turn(belay, cliff, mira, { action: 'climb' }, 15)
  await belay.command({ type: 'act', sceneId: cliff, deed: { type: 'play-ahead' } })
  await belay.command({ type: 'edit-scene', sceneId: cliff, change: { name: 'The cliff' } })
  await belay.command({ type: 'end-scene', sceneId: cliff })
  const pool = await belay.startScene([tor], { kind: 'water', length: 100, depth: 20, dc: 10 })
  await turn(belay, pool, tor, { action: 'swim', toward: 'down' }, 20)

  const [climb, dive] = [0, 1].map((index) =>
    page.getByRole('region', { name: 'Recap' }).getByRole('article').nth(index),
  )
  await expect(climb.getByRole('heading')).toHaveText('The cliff')
  await expect(climb).toContainText('Mira reaches the end of the route.')
  await expect(climb.getByRole('img')).toContainText('300 ft')
  await expect(dive.getByRole('cell')).toHaveText(['0 ft', '20 ft down', '20 ft down', '1 of 1', '0'])
  await page.keyboard.press('Escape')
  await page.keyboard.press('Alt+u')
  await expect(dive.getByRole('cell').nth(1)).toHaveText('6 m down')
  await page.keyboard.press('Control+z')
  await expect(dive).toContainText('no turns yet')

  const downloading = page.waitForEvent('download')
  await page.getByRole('button', { name: 'Export its log' }).click()
  expect(readFileSync(await (await downloading).path(), 'utf8')).toContain('Mira climbs')
  await page.getByRole('button', { name: 'Delete session' }).click()
  await expect.poll(stored).toEqual([])
  await expect(page.getByRole('log')).toContainText('Mira climbs')
})

test('the log is searched, and narrowed by who, kind, game session and scene', async ({ belay, page }) => {
  await belay.createCampaign({ sample: true })
  await belay.command({ type: 'save-session', session: { title: 'Later', date: '2024-01-01', notes: '' } })
  const who = await belay.addCharacters({ name: 'Éowen' })
  await belay.command({
    type: 'act',
    sceneId: null,
    deed: { type: 'damage', who, amount: { count: 0, sides: 1, plus: 3 } },
  })
  await belay.show(page, 'journal')
  const entries = page.getByRole('log').locator('.log-entry')
  const choose = async (name: string, label: string) => {
    await page.getByRole('button', { name: 'Clear' }).click()
    await page.getByRole('combobox', { name }).selectOption({ label })
  }

  await page.getByRole('searchbox').fill('eowen dam')
  await expect(entries).toHaveText([/Éowen takes 3 damage/])
  await choose('Who', 'Tor Anvilhand')
  await expect(entries).toHaveText([/Tor/, /Tor/, /Tor/])
  await choose('Kind', 'Damage and healing')
  await expect(entries).toHaveText([/Éowen takes 3 damage/])
  await choose('Game session', 'Later')
  await expect(entries).toHaveText([/Éowen/, /Game session: Later/])
  await choose('Scene', 'The tide pool')
  await expect(entries).toHaveText([/Nerissa/, /Nerissa/, /Scene begins/])
  await page.getByRole('searchbox').fill('"dragon* OR')
  await expect(page.getByText('Nothing in the log matches that.')).toBeVisible()
})

test('a long log is read back to its start with only a part of it in the page', async ({ belay, page }) => {
  await belay.createCampaign()
  const who = await belay.addCharacters({ name: 'Mira' })
  const sceneId = await belay.startScene(who, { kind: 'ground', length: 30 })
  await belay.command({
    type: 'act',
    sceneId,
    deed: { type: 'turn', who: who[0], turn: { action: 'wait' } },
    times: 240,
  })
  await belay.show(page, 'journal')
  const log = page.getByRole('log')
  await expect(async () => {
    await log.evaluate((element) => element.scrollTo(0, element.scrollHeight))
    await expect(log).toContainText('Scene begins', { timeout: 100 })
  }).toPass({ intervals: [50] })
  expect(await log.locator('.log-entry').count()).toBeLessThanOrEqual(150)
  await page.getByRole('button', { name: 'Back to the latest' }).click()
  await expect(log.getByText('Round 240')).toBeInViewport()
})

test('the clock is set, and passing time ends effects only for those in no scene', async ({ belay, page }) => {
  await belay.createCampaign()
  const [mira, tor] = await belay.addCharacters({ name: 'Mira' }, { name: 'Tor' })
  await belay.command({
    type: 'act',
    sceneId: null,
    deed: { type: 'begin-effect', who: [mira, tor], effect: { label: 'Potion', rounds: 50 } },
  })
  await belay.startScene([tor], { kind: 'water', length: 100, depth: 20, dc: 10 })
  await belay.show(page, 'journal')
  await page.getByRole('textbox', { name: 'Day' }).fill('3')
  await page.getByRole('textbox', { name: 'Time' }).fill('dusk')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('alert')).toHaveText('Give a time such as 14:30.')
  await page.getByRole('textbox', { name: 'Time' }).fill('11.30 pm')
  await page.getByRole('button', { name: 'Pass time' }).click()
  await page.getByRole('button', { name: '1 hour' }).click()
  await page.getByRole('dialog').getByRole('button', { name: 'Rest' }).click()

  await expect(page.getByTitle('The campaign’s clock')).toHaveText('Day 4, 00:30')
  await expect(page.getByText('is still at Day 3, 23:30')).toBeVisible()
  expect(await belay.records('body')).toMatchObject({ [mira]: { effects: [] }, [tor]: { effects: [{ rounds: 50 }] } })
})
