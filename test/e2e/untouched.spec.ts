import { expect, test, type Belay } from './belay'
import { everyScreen, furnish, openForm } from './tour'

/** The forms that show stored values. The rest ask for a new deed. */
const EDITING = [/^Overrule/, /^Change the conditions/, /^Rename the scene/, /^Type initiative/]

async function stored(belay: Belay) {
  const { puts } = (await belay.call('state')).open
  return puts.filter(({ kind }: any) => kind !== 'desk')
}

for (const units of ['feet', 'metres']) {
  test(`in ${units}, no field or form that is left untouched changes a stored value`, async ({ belay, page }) => {
    await furnish(belay)
    await belay.command({ type: 'edit-desk', change: { units } })
    const before = await stored(belay)
    let visited = 0

    for await (const screen of everyScreen(belay, page)) {
      for (const command of screen === 'Table' ? EDITING : []) {
        await openForm(page, command)
        await page.getByRole('dialog').locator('button.primary').click()
        await expect(page.getByRole('dialog'), String(command)).toBeHidden()
      }
      // The die's field is left out, since Enter there takes the turn.
      visited += await page.locator('main :is(input:not([data-keys]), textarea, select)').evaluateAll((fields) => {
        for (const field of fields) {
          field.focus()
          field.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true }))
          field.blur()
        }
        return fields.length
      })
    }

    // Commands are sent in order, so once this one is through, so is any that a field sent.
    await page.getByRole('button', { name: /^Lengths in/ }).click()
    await expect(page.getByRole('button', { name: `switch to ${units}` })).toBeVisible()
    expect(visited).toBeGreaterThan(100)
    expect(await stored(belay)).toEqual(before)
  })
}
