import { readFileSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { expect, test, type Belay } from './belay'

const BLOCK = `Scree Lurker
\tMedium Monstrous Humanoid
Hit Dice:\t4d8+8 (26 hp)
Speed:\t30 ft. (6 squares)
Armor Class:\t14 (+1 Dex, +3 natural)
Abilities:\tStr 18, Dex 13, Con 12, Int 8, Wis 7, Cha 9
Skills:\tClimb +8
Challenge Rating:\t2`

const sheets = async (belay: Belay): Promise<any[]> => Object.values(await belay.records('sheet'))
const previewOf = (page: Page) => page.getByRole('region', { name: 'Preview' })

async function showImport(belay: Belay, page: Page) {
  await belay.show(page, 'import')
  await expect(page.getByText('Drop files here, or paste')).toBeVisible()
}

async function paste(page: Page, text: string) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write'])
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text)
  await page.keyboard.press('ControlOrMeta+v')
}

async function choose(page: Page, ...files: string[]) {
  const chooser = page.waitForEvent('filechooser')
  await page.getByRole('button', { name: 'Choose files' }).click()
  await (await chooser).setFiles(files)
}

function fileIn(belay: Belay, name: string, content: string | Buffer) {
  writeFileSync(join(belay.home, name), content)
  return join(belay.home, name)
}

test.beforeEach(({ belay }) => belay.createCampaign())

test('a pasted stat block is previewed, corrected, imported and undone', async ({ belay, page }) => {
  await showImport(belay, page)
  await paste(page, BLOCK)
  const preview = previewOf(page)
  await expect(preview.getByRole('row', { name: /^Climb/ })).toContainText(/\+8.*\+5\s*4 ranks \+ 1 Con/)
  await expect(preview).toContainText('Not given: Reflex.')
  await expect(preview).toContainText('Climb +8 is 4 ranks + 4 Str.')
  await preview.getByLabel('Athletics ranks').fill('6')
  await preview.getByLabel('Reflex save').fill('3')
  await expect(preview.getByRole('row', { name: /^Climb/ })).toContainText('+7')
  expect(await sheets(belay)).toEqual([])

  await page.getByRole('button', { name: 'Import 1' }).click()
  await expect(page.getByRole('heading', { name: 'Party' })).toBeVisible()
  expect(await sheets(belay)).toMatchObject([{ name: 'Scree Lurker', reflex: 3, ranks: { climb: 4, athletics: 6 } }])
  await page.keyboard.press('ControlOrMeta+z')
  await expect.poll(() => sheets(belay)).toEqual([])
})

test('importing again keeps damage, places and corrections', async ({ belay, page }) => {
  await showImport(belay, page)
  await paste(page, 'Name\tHP\tRef\nMira\t20\t3\nTor\t30\t1')
  await page.getByRole('button', { name: 'Mira', exact: true }).click()
  await previewOf(page).getByLabel('Reflex save').fill('7')
  await page.getByRole('button', { name: 'Import 2' }).click()
  await expect(page.getByRole('heading', { name: 'Party' })).toBeVisible()
  const [mira] = Object.keys(await belay.records('sheet'))
  const sceneId = await belay.startScene([mira], { kind: 'ground', length: 30 })
  await belay.command({
    type: 'act',
    sceneId,
    deed: { type: 'damage', who: [mira], amount: { count: 0, sides: 1, plus: 6 } },
  })
  const [bodies, seats] = [await belay.records('body'), await belay.records('seat')]

  await showImport(belay, page)
  await paste(page, 'Name\tHP\tRef\nMira\t26\t4\nTor\t35\t1\nAda\t9\t0')
  await page.getByRole('checkbox', { name: 'Import Ada' }).uncheck()
  await page.getByRole('button', { name: 'Tor', exact: true }).click()
  await page.getByLabel('Add as another').check()
  await page.getByRole('button', { name: 'Mira', exact: true }).click()
  await expect(page.getByRole('table', { name: 'Changes' })).toContainText(/Hit points2026UpdatedReflex74Yours is kept/)
  await page.getByRole('button', { name: 'Import 2' }).click()
  await expect(page.getByText('1 new, 1 updated. One undo')).toBeVisible()
  expect(await sheets(belay)).toMatchObject([{ maxHp: 26, reflex: 7 }, { maxHp: 30 }, { name: 'Tor', maxHp: 35 }])
  expect(await belay.records('body')).toMatchObject(bodies)
  expect(await belay.records('seat')).toEqual(seats)
})

test('columns are matched by hand, and files that cannot be read say why', async ({ belay, page }) => {
  const huge = fileIn(belay, 'huge.csv', '')
  truncateSync(huge, 21 * 2 ** 20)
  await showImport(belay, page)
  await choose(page, fileIn(belay, 'gruppe.csv', Buffer.from('Held;Stärke\r\nZoë;14\r\n', 'latin1')), huge)
  await expect(page.getByRole('alert')).toContainText('huge.csv was not read. It is over 20 MB')
  await page.getByLabel('Read Held as').selectOption('Name')
  await page.getByLabel('Read Stärke as').selectOption('Str')
  await page.getByRole('button', { name: 'Import 1' }).click()
  await expect.poll(() => sheets(belay)).toMatchObject([{ name: 'Zoë', abilities: { str: 14 } }])
})

test('the template downloads, and imports when it is dropped', async ({ belay, page }) => {
  await showImport(belay, page)
  const download = page.waitForEvent('download')
  await page.keyboard.press('t')
  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const data = new DataTransfer()
      data.items.add(new File([text], 'template.csv'))
      return data
    },
    readFileSync(await (await download).path(), 'utf8'),
  )
  await page.getByText('Drop files here').dispatchEvent('drop', { dataTransfer })
  await expect(page.getByRole('checkbox', { name: 'Import Example' })).toBeChecked()
})

test('a shared route comes in by the same door', async ({ belay, page }) => {
  const route = { name: 'Back wall', parts: [{ kind: 'ground', length: 30 }] }
  await showImport(belay, page)
  await choose(page, fileIn(belay, 'route.json', JSON.stringify({ belay: 'route', version: 1, route })))
  await page.getByRole('button', { name: 'Add the route' }).click()
  await expect.poll(async () => Object.values(await belay.records('route'))).toMatchObject([route])
})

test('ten thousand rows are listed without all being drawn', async ({ belay, page }) => {
  await showImport(belay, page)
  await paste(page, ['Name,Climb', ...Array.from({ length: 10_000 }, (_, row) => `Sailor ${row},3`)].join('\n'))
  const list = page.getByRole('table', { name: 'Who was read' })
  await list.getByRole('rowgroup').evaluate((rows) => rows.scrollTo(0, rows.scrollHeight))
  await expect(list.getByText('Sailor 9999')).toBeInViewport()
  expect(await list.getByRole('row').count()).toBeLessThan(60)
})
