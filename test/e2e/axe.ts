import { expect, type Page } from '@playwright/test'
import axe from 'axe-core'

/** Only these can tell one theme from the other, so the rest run once. */
const COLOUR_RULES = ['color-contrast', 'link-in-text-block']

/** axe-core finds nothing on the page as it stands, light or dark. */
export async function expectAccessible(page: Page, where = 'The page') {
  // The pages' content security policy refuses an added script, but not the debugger.
  if (!(await page.evaluate(`'axe' in window`))) await page.evaluate(axe.source)
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme })
    const options = { resultTypes: ['violations'], ...(colorScheme === 'dark' && { runOnly: COLOUR_RULES }) }
    const { violations } = await page.evaluate<axe.AxeResults>(`axe.run(${JSON.stringify(options)})`)
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${colorScheme}, ${id}: ${html}`))
    expect.soft(found, where).toEqual([])
  }
}
