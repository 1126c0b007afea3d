import { existsSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { openCampaignFile } from '@main/store/campaign-file'
import { PARTY, table, THREE_COLUMNS } from '../../../core/formats/sources'
import { campaignFile, folderOf, ROOT, startNode } from '../../../fixtures'

const belay = (cwd: string, ...args: string[]) => startNode([join(ROOT, 'out/main/cli.js'), ...args], { cwd }).ended

function storedIn(file: string) {
  const store = openCampaignFile(file)
  const all = (kind) => [...store.campaign.all(kind)].map(([, value]) => value)
  const stored = { steps: store.head.step, sheets: all('sheet'), routes: all('route') }
  store.close()
  return stored
}

test('a dry run prints every creature in order, names each file that fails, and saves nothing', async () => {
  const cwd = folderOf({ 'eels.txt': THREE_COLUMNS, 'poem.txt': 'O cliff!', 'big.csv': '', 'lurker.txt': table() })
  truncateSync(join(cwd, 'big.csv'), 2 ** 30)
  const files = ['eels.txt', 'poem.txt', 'big.csv', 'gone.txt', 'lurker.txt']
  const { code, stdout, stderr } = await belay(cwd, 'import', ...files, '--dry-run', '--json', '--into', 'new.belay')
  const entries = JSON.parse(stdout)
  expect(entries.map(({ file }) => file)).toEqual(['eels.txt', 'eels.txt', 'eels.txt', 'lurker.txt'])
  expect(Object.keys(entries[3]).join(' ')).toBe('file name size str dex con hp cr reflex speeds ranks totals warnings')
  expect(stderr).toMatch(
    /^poem.txt: It is not a stat.*\nbig.csv: It is over 20 MB.*\ngone.txt: There is no such file.\n$/,
  )
  expect(code).toBe(1)
  expect(existsSync(join(cwd, 'new.belay'))).toBe(false)
})

test('every usual encoding reads the same', async () => {
  const cwd = folderOf()
  const encoded = {
    'utf8.csv': Buffer.from(PARTY),
    'marked.csv': Buffer.from(`\ufeff${PARTY}`),
    'little.csv': Buffer.from(`\ufeff${PARTY}`, 'utf16le'),
    'big.csv': Buffer.from(`\ufeff${PARTY}`, 'utf16le').swap16(),
    'windows.csv': Buffer.from(PARTY.replace('—', '\x97'), 'latin1'),
  }
  for (const [name, bytes] of Object.entries(encoded)) writeFileSync(join(cwd, name), bytes)
  const { stdout } = await belay(cwd, 'import', ...Object.keys(encoded), '--dry-run', '--json')
  const read = JSON.parse(stdout).map(({ name, con, warnings }) => [name, con, warnings])
  expect(read).toEqual(
    Object.keys(encoded).flatMap(() => [
      ['Zoë', 12, []],
      ['Tor, the Tall', null, []],
    ]),
  )
})

test('several files are one step, and importing again updates unless told not to', async () => {
  const cwd = folderOf({ 'party.csv': PARTY, 'lurker.txt': table(), 'later.csv': 'Name,HP\nZoë,31' })
  const into = ['--into', 'cliffs.belay']
  expect(await belay(cwd, 'import', 'party.csv', 'lurker.txt', ...into)).toMatchObject({ code: 0, stderr: '' })
  expect(storedIn(join(cwd, 'cliffs.belay')).steps).toBe(1)
  expect((await belay(cwd, 'import', 'later.csv', ...into)).stdout).toContain('Added 0 and updated 1.')
  await belay(cwd, 'import', 'lurker.txt', '--as-new', ...into)
  expect(storedIn(join(cwd, 'cliffs.belay')).sheets.map(({ maxHp }) => maxHp)).toEqual([31, 40, 26, 26])
})

test.each(['csv', 'json'])('a campaign exported as %s brings the same sheets into a new one', async (format) => {
  const [cwd, original] = [folderOf(), await campaignFile()]
  writeFileSync(join(cwd, 'out'), (await belay(cwd, 'export', original, '--format', format)).stdout)
  expect(await belay(cwd, 'import', 'out', '--into', 'copy.belay')).toMatchObject({ code: 0, stderr: '' })
  expect(storedIn(join(cwd, 'copy.belay')).sheets).toEqual(storedIn(original).sheets)
})

test('a route is added to a campaign, but a whole campaign is not laid over one', async () => {
  const route = { name: 'Back wall', parts: [{ kind: 'ground', length: 30 }] }
  const [cwd, file] = [folderOf({ route: JSON.stringify({ belay: 'route', version: 1, route }) }), await campaignFile()]
  writeFileSync(join(cwd, 'whole'), (await belay(cwd, 'export', file)).stdout)
  const result = await belay(cwd, 'import', 'whole', 'route', '--into', file)
  expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining('whole: It is a whole campaign') })
  expect(storedIn(file).routes.at(-1)).toMatchObject(route)
})
