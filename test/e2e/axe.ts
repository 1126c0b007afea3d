import { expect, type Page } from '@playwright/test'
import axe from 'axe-core'

/** axe-core finds nothing on the page as it stands, light or dark. */
export async function expectAccessible(page: Page) {
  // The pages' content security policy refuses an added script, but not the debugger.
  await page.evaluate(axe.source)
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme })
    const { violations } = await page.evaluate<axe.AxeResults>('axe.run()')
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${colorScheme}, ${id}: ${html}`))
    expect(found).toEqual([])
  }
}
