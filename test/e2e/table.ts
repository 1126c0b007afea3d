import type { Page } from '@playwright/test'
import { test as base, expect } from './belay'

/** The Table as a GM meets it. */
export class Table {
  readonly turn
  readonly prompt
  readonly log
  readonly dialog
  readonly cards

  constructor(readonly page: Page) {
    this.turn = page.getByRole('region', { name: 'Turn', exact: true })
    this.prompt = page.getByRole('region', { name: 'Waiting roll' })
    this.log = page.getByRole('log')
    this.dialog = page.getByRole('dialog')
    this.cards = page.getByRole('list', { name: 'Turn order' }).getByRole('listitem')
  }

  card(name: string) {
    return this.cards.and(this.page.getByLabel(name, { exact: true }))
  }

  choice(name: string) {
    return this.page.getByRole('group', { name: 'Choices' }).getByRole('button', { name })
  }

  round(number: number) {
    return this.page.getByRole('heading', { name: `Round ${number}`, exact: true })
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key)
  }

  /** Each number and its Enter, as fast as keys can come. */
  async roll(...dice: number[]) {
    await this.page.keyboard.type(dice.map((die) => `${die}\n`).join(''))
  }

  /** Opens a form by its key, types into it and sends it. */
  async form(key: string, typed = '') {
    await this.press(key)
    await expect(this.dialog).toBeVisible()
    for (const char of `${typed}\n`) await this.press(char === '\t' ? 'Tab' : char)
    await expect(this.dialog).toBeHidden()
  }

  async expectOrder(...names: string[]) {
    await expect(this.cards.getByRole('button')).toHaveText(names)
  }

  /** The keys that reach the window while `play` runs. */
  async countKeys(play: () => Promise<void>) {
    const pressed = await this.page.evaluateHandle(() => {
      const keys: string[] = []
      addEventListener('keydown', ({ key }) => keys.push(key), true)
      return keys
    })
    await play()
    return pressed.jsonValue()
  }
}

export const test = base.extend<{ table: Table }>({ table: ({ page }, use) => use(new Table(page)) })

export const adventurer = (name: string, ranks = 7, rest = {}) => ({
  name,
  level: 5,
  maxHp: 60,
  ranks: { athletics: ranks, climb: ranks, swim: ranks, jump: ranks },
  ...rest,
})

export const wall = (length = 200, rest = {}) => ({ kind: 'climb', length, dc: 10, ...rest })

/** A campaign with one scene on the Table, and real dice. */
export async function setTable({ belay, table }, parts: object[], sheets: object[], ruleset = 'prowess') {
  await belay.createCampaign({ ruleset })
  const who = await belay.addCharacters(...sheets)
  const sceneId = await belay.startScene(who, ...parts)
  await belay.command({ type: 'edit-desk', change: { roller: 'typed' } })
  await belay.show(table.page)
  await expect(table.turn).toBeVisible()
  return { who, sceneId }
}

export { expect }
