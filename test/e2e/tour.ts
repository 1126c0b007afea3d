import type { Page } from '@playwright/test'
import { expect, type Belay } from './belay'

/** A command that opens a form ends in an ellipsis. These open one too. */
const OPENS_DIALOG = /…$|^(New scene|New campaign|Odds for the rest|Stop after|Aid someone)/

/** A campaign with something on every screen, in lengths that metres do not show exactly. `name` names everything. */
export async function furnish(belay: Belay, name = (plain: string) => plain) {
  await belay.call('campaign.create', { name: name('Campaign'), ruleset: 'prowess' })
  const who = await belay.addCharacters(
    ...['Mira', 'Tor', 'Wystan', 'Nerissa'].map((plain) => ({
      name: name(plain),
      level: 1 / 3,
      height: 5.4167,
      speeds: { land: 33.33 },
      maxHp: 60,
      ranks: { athletics: 7.5, jump: 2 },
      armour: { name: name('Mail') },
      bonuses: [{ label: name('Gloves'), target: 'climb', value: 2 }],
      notes: `${name('Notes')}\r\nand more`,
    })),
  )
  await belay.command({
    type: 'save-session',
    session: { title: name('Evening'), date: '2024-02-29', notes: name('Notes') },
  })
  const set = [
    { table: 'surfaces', row: 'ice', label: name('Ice'), value: 12 },
    { table: 'ropes', row: 'length', value: 55.55 },
  ]
  await belay.command({ type: 'set-house-rules', set })
  const parts = [
    { kind: 'climb', name: name('Wall'), length: 101.11, surface: 'ice', dc: 12 },
    { kind: 'water', name: name('Pool'), length: 40.01, depth: 22.22, dc: 10 },
  ]
  const route = { name: name('Route'), notes: name('Notes'), parts }
  await belay.command({ type: 'save-route', route })
  const started = await belay.command({ type: 'start-scene', name: name('Scene'), route, who: who.slice(0, 3) })
  const [sceneId] = started.created
  const act = (deed: object, ...replies: number[]) => belay.command({ type: 'act', sceneId, deed, replies })
  await act({ type: 'initiative', typed: { [who[0]]: 20, [who[1]]: 15, [who[2]]: 10 } })
  await act({ type: 'begin-effect', who: [who[0]], effect: { label: name('Spell'), rounds: 77 } })
  for (const id of who.slice(0, 3)) await act({ type: 'turn', who: id, turn: { action: 'climb' } }, 15)
  await act({ type: 'overrule', who: [who[0]], values: { along: 33.37 } })
  await act({ type: 'damage', who: [who[1]], amount: { count: 0, sides: 1, plus: 3 } })
}

/** Pastes a spreadsheet's row for someone who is already in the campaign. */
async function previewImport(belay: Belay, page: Page) {
  const [{ name }] = Object.values<any>(await belay.records('sheet'))
  await page.evaluate(
    (cells) => {
      const clipboardData = new DataTransfer()
      clipboardData.setData('text/plain', cells)
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }))
    },
    `Name\tStr\tAthletics\n"${name.replaceAll('"', '""')}"\t15\t4`,
  )
  await page.getByRole('table', { name: 'Who was read' }).getByRole('button').first().click()
  await expect(page.getByRole('region', { name: 'Preview' })).toBeVisible()
}

/** Shows each screen in turn, with something open on it, and gives its name. */
export async function* everyScreen(belay: Belay, page: Page) {
  await belay.show(page)
  const tabs = page.getByRole('navigation', { name: 'Screens' }).getByRole('button')
  await expect(tabs).not.toHaveCount(0)
  for (const screen of await tabs.allInnerTexts()) {
    await tabs.filter({ hasText: screen }).click()
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(screen)
    if (screen === 'Party') await page.getByRole('rowheader').getByRole('button').first().click()
    if (screen === 'Journal') await expect(page.getByRole('article').getByRole('img')).toBeVisible()
    if (screen === 'Journal' || screen === 'Table') await expect(page.locator('.log-entry')).not.toHaveCount(0)
    if (screen === 'Import') await previewImport(belay, page)
    yield screen
  }
}

async function openPalette(page: Page) {
  await page.getByRole('button', { name: 'Find a command' }).click()
  await expect(page.getByRole('listbox')).toBeVisible()
  return page.getByRole('listbox').locator('[aria-disabled=false] > :first-child')
}

export async function openForm(page: Page, command: string | RegExp) {
  await (await openPalette(page)).getByText(command, { exact: true }).click()
  await expect(page.getByRole('dialog', { name: 'Commands' })).toBeHidden()
  await expect(page.getByRole('dialog'), String(command)).toBeVisible()
}

export async function closeDialog(page: Page) {
  await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click()
}

/** Opens each of the screen's forms that is not among those `seen`, and gives its command. */
export async function* everyForm(page: Page, seen: Set<string>) {
  const commands = await (await openPalette(page)).allInnerTexts()
  await closeDialog(page)
  for (const command of commands.filter((one) => OPENS_DIALOG.test(one) && !seen.has(one))) {
    seen.add(command)
    await openForm(page, command)
    yield command
    await closeDialog(page)
  }
}
