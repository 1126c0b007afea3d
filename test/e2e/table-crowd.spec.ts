import { expectAccessible } from './axe'
import { adventurer, expect, setTable, test, wall } from './table'

const CROWD = Array.from({ length: 20 }, (_, index) =>
  adventurer(`Archibald Featherstonehaugh-Cholmondeley of the Marches ${index + 1}`, 4),
)

test('twenty with long names fit the window, and axe finds nothing', async ({ belay, page, table }) => {
  test.slow()
  await setTable({ belay, table }, [wall()], CROWD)
  await table.roll(...CROWD.map(() => 16))
  await expect(table.round(2)).toBeVisible()
  await expect(table.cards.first()).toBeInViewport({ ratio: 1 })
  for (const width of [1920, 1280]) {
    await page.setViewportSize({ width, height: (width * 9) / 16 })
    const spills = (element: Element) =>
      element.scrollWidth > element.clientWidth || element.scrollHeight > element.clientHeight
    for (const part of [page.getByRole('main'), table.turn, table.cards.first()])
      expect(await part.evaluate(spills)).toBe(false)
  }
  await expectAccessible(page)

  await table.press('ArrowRight')
  await expect(table.prompt).toBeVisible()
  await page.getByRole('button', { name: 'Order' }).click()
  await expect(page.getByRole('menu')).toBeVisible()
  await expectAccessible(page)
})

test('a turn draws only the cards and log lines that it changes', async ({ belay, page, table }) => {
  await setTable({ belay, table }, [wall()], CROWD)
  await table.roll(1, 1)
  await expect(table.cards.nth(2)).toHaveAttribute('aria-current', 'true')
  const touched = await page.evaluateHandle(() => {
    const items = new Set<Element | null | undefined>()
    const note = ({ target }: MutationRecord) =>
      items.add((target instanceof Element ? target : target.parentElement)?.closest('.card, .log-entry'))
    const everything = { subtree: true, childList: true, attributes: true, characterData: true }
    new MutationObserver((records) => records.forEach(note)).observe(document.body, everything)
    return items
  })
  await table.roll(1)
  await expect(table.cards.nth(3)).toHaveAttribute('aria-current', 'true')
  expect(await touched.evaluate((items) => [...items].filter(Boolean).length)).toBe(2)
})

test('no key means two things', async ({ belay, table }) => {
  const route = [{ kind: 'gap', length: 10 }, wall()]
  await setTable({ belay, table }, route, [adventurer('Mira')])
  await table.press('?')
  await expect(table.dialog).toContainText('Jump across')
  const keys = await table.dialog.getByRole('definition').allInnerTexts()
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([])
})
