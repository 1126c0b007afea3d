import { constants, copyFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { KINDS } from '@core/campaign/records'
import { READY_EFFECTS } from '@core/character/effect'
import { narrate } from '@core/log/narrate'
import { faultsIn } from '@main/store/check'
import { MIGRATIONS } from '@main/store/migrations'
import { folderOf } from '../../fixtures'
import { HOSTILE, Session } from '../session'

const released = (format: number) => join(import.meta.dirname, `released/format-${format}.belay`)
const kindsIn = (session) => [...new Set(session.store.campaign.toPuts().map(({ kind }) => kind))]
const schemaOf = (session) => session.store.db.prepare('SELECT name, sql FROM sqlite_schema ORDER BY name').all()

const SHEET = {
  name: HOSTILE,
  notes: `${HOSTILE}\n\0`,
  level: 1 / 3,
  height: 1.7 / 0.3048,
  weight: null,
  abilities: { con: null },
  ranks: { athletics: 2.5, '"odd" skill': 1 },
}
const ROUTE = { name: HOSTILE, parts: [{ kind: 'gap', length: 10, below: { drop: 30 } }] }

/** Every kind of record, a folded entry, a die that is waiting, and a step that was undone. */
async function fullCampaign() {
  const session = await Session.sample()
  const sceneId = session.cliff
  for (const command of [
    { type: 'save-session', session: { title: HOSTILE, date: '2024-02-29', notes: HOSTILE } },
    { type: 'save-characters', characters: [{ sheet: SHEET, origin: { source: 'party.csv', sheet: SHEET } }] },
    { type: 'save-route', route: ROUTE },
    { type: 'set-house-rules', set: [{ table: 'exertion', row: 'counted', value: 0 }] },
    { type: 'edit-desk', change: { units: 'metres', roller: 'typed', sceneId } },
    { type: 'act', sceneId, deed: { type: 'play-ahead', rounds: 1 } },
    { type: 'act', sceneId, deed: { type: 'begin-effect', who: ['2'], effect: READY_EFFECTS[0] } },
    { type: 'act', sceneId, deed: { type: 'overrule', who: ['1'], values: { along: 40, status: 'climbing' } } },
  ])
    await session.command(command)
  await session.climb({ roller: 'typed' })
  await session.add('Undone')
  await session.call('undo')
  return session
}

it('every kind of record comes back from the file as it went in', async () => {
  const session = await fullCampaign()
  const puts = session.store.campaign.toPuts()
  expect(kindsIn(session)).toEqual(KINDS)
  session.restart()
  expect(session.store.campaign.toPuts()).toEqual(puts)
})

it.runIf(process.env.KEEP_FORMAT)('keeps a file of today’s format', async () => {
  copyFileSync((await fullCampaign()).quit(), released(MIGRATIONS.length), constants.COPYFILE_EXCL)
  expect(faultsIn(released(MIGRATIONS.length))).toEqual([])
})

describe.each(MIGRATIONS.map((_, index) => index + 1))('a file of format %i', (format) => {
  function open() {
    const file = join(folderOf(), 'Old.belay')
    copyFileSync(released(format), file)
    const session = new Session()
    session.start(file)
    return session
  }

  it('opens sound, with the tables of a new file and every record', async () => {
    const session = open()
    expect(faultsIn(session.file)).toEqual([])
    expect(schemaOf(session)).toEqual(schemaOf(await Session.sample()))
    expect(kindsIn(session)).toEqual(KINDS)
    expect([...session.store.campaign.all('route')][0][1]).toMatchObject(ROUTE)
    expect([...session.store.campaign.all('sheet')].at(-1)[1]).toMatchObject(SHEET)
  })

  it('has a log that can be read and searched', async () => {
    const session = open()
    const entries = session.stored.entries.flatMap((entry) => [entry, ...entry.turns])
    const text = entries.flatMap((entry) => narrate(entry, 'feet').map((line) => line.text)).join('\n')
    expect(text).toContain('Mira Quickstep climbs')
    expect(text).not.toMatch(/undefined|NaN/)
    expect(await session.call('log.page', { text: 'Nerissa swims' })).not.toEqual([])
  })

  it('takes the die that it was waiting for', async () => {
    const session = open()
    await session.command({ type: 'reply', sceneId: session.cliff, reply: 15 })
    expect(session.store.campaign.get('seat', '1').place.along).toBeGreaterThan(40)
  })

  it('undoes to its start and redoes to its end', async () => {
    const session = open()
    while (session.store.head.undo) await session.call('undo')
    expect(session.names).toHaveLength(4)
    while (session.store.head.redo) await session.call('redo')
    expect(session.names.slice(4)).toEqual([HOSTILE, 'Undone'])
    expect(faultsIn(session.file)).toEqual([])
  })
})
