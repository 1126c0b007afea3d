import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { getConfig, validateConfiguration } from 'app-builder-lib/out/util/config/config.js'
import { expect, test } from 'vitest'
import { EXTENSION } from '@core/library'
import { ROOT } from './fixtures'

const config = await getConfig(ROOT, null, null)
const validate = (config: object) => validateConfiguration(config, { isEnabled: false } as any)

test("the installers' configuration fits electron-builder's schema, which would notice a misspelt fuse", async () => {
  await expect(validate(config)).resolves.toBeUndefined()
  await expect(validate({ ...config, electronFuses: { runAsNod: false } })).rejects.toThrow('electronFuses')
})

test('the installers have an icon, and claim the extension that campaigns have', () => {
  expect(existsSync(join(ROOT, config.icon!))).toBe(true)
  expect(config.fileAssociations).toMatchObject([{ ext: EXTENSION.slice(1) }])
})
