import { describe, expect, it } from 'vitest'
import { HOSTILE, Session } from '../session'

const ids = (entries) => entries.map(({ id }) => id)

async function hurt(session, name) {
  const { created: who } = await session.add(name)
  const deed = { type: 'damage', who, amount: { count: 0, sides: 1, plus: 1 } }
  return ids((await session.command({ type: 'act', sceneId: null, deed })).entries)
}

const search = async (session, query) => ids(await session.call('log.page', query))

describe('the log', () => {
  it.each([{}, { text: 'climbs' }, { who: '1' }])('pages both ways without a gap or a repeat: %j', async (filter) => {
    const session = await Session.sample()
    const all = await search(session, filter)
    expect(all.length).toBeGreaterThan(2)
    expect(all).toEqual(all.toSorted((a, b) => b - a))
    for (const [cursor, start, expected] of [
      ['before', null, all],
      ['after', 0, all.toReversed()],
    ]) {
      const paged = []
      for (let page; (page = await search(session, { ...filter, limit: 2, [cursor]: paged.at(-1) ?? start })).length;)
        paged.push(...page)
      expect(paged).toEqual(expected)
    }
  })

  it('filters by scene, character, topic and words together', async () => {
    const session = await Session.sample()
    const sceneId = session.cliff
    const all = await session.call('log.page')
    expect(await search(session, { sceneId })).toEqual(ids(all.filter((entry) => entry.sceneId === sceneId)))
    expect(await search(session, { sceneId, who: '2', topic: 'typed', text: 'anvil CLIMB' })).toHaveLength(3)
    expect(await search(session, { sceneId, text: 'Nerissa' })).toEqual([])
  })

  it('forgets what was undone, even once another entry has its id', async () => {
    const session = await Session.sample()
    const first = await hurt(session, 'Aldous')
    expect(await search(session, { text: 'Aldous' })).toEqual(first)
    await session.call('undo')
    expect(await search(session, { text: 'Aldous' })).toEqual([])
    expect(await hurt(session, 'Berenice')).toEqual(first)
    expect(await search(session, { text: 'Aldous' })).toEqual([])
    expect(await search(session, { text: 'Berenice' })).toEqual(first)
  })

  it.each([
    [HOSTILE, HOSTILE],
    [HOSTILE, '🧗'],
    [HOSTILE, 'שלום'],
    ['Éowyn', 'eow'],
    ['O’Neil', "o'neil"],
    ['Near Or Not', 'NEAR( OR NOT'],
    ['Ярослав', 'ЯРОС'],
    ['山田太郎', '山田'],
  ])('finds %s by %s', async (name, text) => {
    const session = await Session.sample()
    const entries = await hurt(session, name)
    expect(await search(session, { text })).toEqual(entries)
  })

  it.each(['"', '*', '^', '(', '-', 'words:x', '\0', '\uD800', '\uE000', '\u0301', '\u093e', 'a '.repeat(250)])(
    'takes %j as text, not as a query',
    async (text) => {
      const session = await Session.sample()
      expect(await session.try('log.page', { text, who: '" OR "' })).toEqual({ ok: true, value: [] })
    },
  )

  it('rebuilds an emptied index', async () => {
    const session = await Session.sample()
    const found = await search(session, { text: 'Wystan' })
    session.store.db.exec('DELETE FROM log_search')
    expect(await search(session, { text: 'Wystan' })).toEqual(found)
  })

  it('keeps the turns that playing ahead folds into one entry', async () => {
    const session = await Session.sample()
    const deed = { type: 'play-ahead', rounds: 3 }
    const { entries } = await session.command({ type: 'act', sceneId: session.cliff, deed })
    const { id, folded } = entries.find((entry) => entry.folded > 0)
    session.restart()
    expect(await session.call('log.folded', { entryId: id })).toHaveLength(folded)
  })
})
