import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { expectAccessible } from './axe'
import { expect, test } from './belay'

const HOSTILE = `<img src=x onerror="alert(1)"> '"; =1+1 🧗 שלום ../..`

test('the first run starts an empty campaign under the chosen rules, and the next opens it', async ({
  belay,
  page,
}) => {
  await page.goto(belay.url)
  await page.getByRole('radio', { name: 'Unified' }).check()
  await page.getByRole('textbox', { name: 'Campaign name' }).fill('Deep Roads')
  await page.getByRole('button', { name: 'Start an empty campaign' }).dblclick()
  await expect(page).toHaveTitle(/^Deep Roads/)
  await belay.kill()
  await belay.start()
  await page.goto(belay.url)
  await expect(page).toHaveTitle(/^Deep Roads/)
  expect((await belay.call('state')).campaigns).toMatchObject([{ holds: { ruleset: 'unified', characters: 0 } }])
})

test('a change that could not be saved says why, and is not shown as saved', async ({ belay, page }) => {
  await belay.createCampaign()
  await belay.show(page, 'campaigns')
  const otherProgram = new Database((await belay.call('state')).open.file).exec('BEGIN IMMEDIATE')
  await page.getByRole('textbox', { name: 'Name' }).fill('Unsaved')
  await page.keyboard.press('Enter')
  await expect(page.getByText('Another program is holding the campaign')).toBeVisible({ timeout: 20_000 })
  await expect(page).toHaveTitle(/^Test/)
  otherProgram.close()
  await page.keyboard.press('Enter')
  await expect(page).toHaveTitle(/^Unsaved/)
})

test('a campaign is created, renamed, switched from, deleted and brought back', async ({ belay, page }) => {
  await belay.createCampaign({ sample: true })
  await belay.show(page, 'campaigns')
  await page.getByRole('textbox', { name: 'Name' }).fill(HOSTILE)
  await page.keyboard.press('Enter')
  const first = page.getByRole('listitem').getByRole('button', { name: HOSTILE })
  await expect(first).toBeVisible()

  await page.getByRole('button', { name: 'New campaign' }).click()
  await page.keyboard.type('Second\n')
  await expect(page).toHaveTitle(/^Second/)
  await page.getByRole('button', { name: 'Campaigns' }).click()
  await page.getByRole('button', { name: 'Delete', exact: true }).click()
  await expect(page.getByRole('heading', { name: 'Deleted' })).toBeVisible()
  await expectAccessible(page)
  await page.getByRole('listitem').getByRole('button', { name: 'Second' }).click()
  await page.getByRole('button', { name: 'Bring back' }).click()
  await expect(page.getByRole('heading', { name: 'Deleted' })).toBeHidden()

  await first.click()
  await page.getByRole('button', { name: 'Open', exact: true }).click()
  await expect(page).toHaveTitle(`${HOSTILE} · Belay`)
  await expect(page.getByRole('button', { name: 'Table' })).toHaveAttribute('aria-current', 'page')
})

test('a copy is saved while the campaign is open, and a backup is restored', async ({ belay, page }) => {
  await belay.createCampaign({ sample: true })
  await belay.show(page, 'campaigns')
  const downloading = page.waitForEvent('download')
  await page.getByRole('button', { name: 'Save a copy' }).click()
  const copy = await downloading
  expect(copy.suggestedFilename()).toBe('Test.belay')
  const { file } = (await belay.call('state')).open
  const { id } = (await belay.call('backup.list', { file })).find(({ occasion }: any) => occasion === 'copy')
  expect(readFileSync(await copy.path()).equals(readFileSync(join(belay.home, 'backups/Test', id)))).toBe(true)

  await belay.addCharacters({ name: 'Latecomer' })
  const backups = page.getByRole('list', { name: 'Backups' }).getByRole('listitem')
  await backups.filter({ hasText: 'Saved as a copy' }).getByRole('button', { name: 'Restore' }).click()
  await expect(backups.filter({ hasText: 'Before a restore' })).toContainText('5 characters')
  await expectAccessible(page)
  expect(Object.keys(await belay.records('sheet'))).toHaveLength(4)
})

test('the newest backup is restored from the keyboard', async ({ belay, page }) => {
  await belay.createCampaign()
  await belay.call('backup.take', (await belay.call('state')).open)
  await belay.show(page, 'campaigns')
  await expect(page.getByRole('button', { name: 'Restore' }).first()).toBeVisible()
  await page.keyboard.press('Shift+R')
  await expect(page.getByRole('status')).toContainText('Restored the backup')
})

test('Belay starts although the last campaign is damaged, and offers its backup', async ({ belay, page }) => {
  await belay.createCampaign({ sample: true })
  const { file } = (await belay.call('state')).open
  await belay.call('backup.take', { file })
  await belay.kill()
  writeFileSync(`${file}-wal`, '')
  writeFileSync(file, readFileSync(file).fill(0xff, 8192))
  await belay.start()
  await page.goto(belay.url)

  await expect(page.getByRole('alert')).toContainText('The file is damaged')
  await expectAccessible(page)
  await page.keyboard.press('Alt+r')
  await expect(page).toHaveTitle(/^Test/)
  expect(Object.keys(await belay.records('sheet'))).toHaveLength(4)
})
