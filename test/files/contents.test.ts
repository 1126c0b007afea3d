import { expect, it } from 'vitest'
import { routeAsJson } from '@core/exports/shared-file'
import { routeSchema } from '@core/route/route'
import { contentsOfText } from '../../src/files/contents'

it('reads a route that was copied from a chat, in its fence', () => {
  const route = routeSchema.parse({ name: 'The well', parts: [{ kind: 'climb', length: 40 }] })
  expect(contentsOfText(`\`\`\`json\n${routeAsJson(route)}\`\`\`\n`).shared).toMatchObject({ route })
})
