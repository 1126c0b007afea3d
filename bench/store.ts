import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Call, Request } from '@core/api'
import { Service } from '@main/service/service'
import { connect } from '@main/store/database'
import { Library } from '@main/store/library'
import { peakMemory } from './memory'
import { agedCampaign, nextClimb } from './old-campaign'
import { formatMs, within, type Row } from './row'
import { percentile } from './timing'

const AGED = '1,000 characters and 200,000 log entries'

/** Rare, common, the start of many words, never found together, and found only at the log's far end. */
const SEARCHES: readonly Request<'log.page'>[] = [
  { text: 'Mira 9' },
  { text: 'climbs' },
  { text: 'c' },
  { text: '1' },
  { text: 'climbs mira quill' },
  { text: 'climbs against', who: '7', before: 5000 },
  { topic: 'falls' },
]

/** Does whatever must come first, and returns the milliseconds that the work itself took. */
type Trial = () => Promise<number>

async function timed(work: () => unknown): Promise<number> {
  const start = performance.now()
  await work()
  return performance.now() - start
}

/** The trials take turns, so that a busy moment falls on all alike. A first pass warms the compiler. */
async function medians(runs: number, ...trials: Trial[]): Promise<number[]> {
  const times = trials.map((): number[] => [])
  for (let run = 0; run < 2 * runs; run++)
    for (const [index, trial] of trials.entries()) times[index]?.push(await trial())
  return times.map((each) => percentile(each.slice(runs), 0.5))
}

/** A campaign of some age, behind the real service. */
class Subject {
  readonly service: Service

  constructor(home: string, characters: number, logEntries: number) {
    const { puts, entries } = agedCampaign(characters, logEntries)
    this.service = new Service(new Library(home))
    this.service.addCampaign(puts, entries)
  }

  call(call: Call, request: object = {}): Promise<number> {
    const open = this.service.opened
    const sent = { key: open?.key, revision: open?.store.head.revision, ...request }
    return timed(async () => {
      const result = await this.service.call(call, sent)
      if (!result.ok) throw new Error(result.reason)
    })
  }

  turn = (): Promise<number> => this.call('command', { command: nextClimb(this.service.opened!.store.campaign) })

  undo = (): Promise<number> => this.turn().then(() => this.call('undo'))

  open = (): Promise<number> => {
    this.service.close()
    return timed(() => (this.service.start(), this.call('state')))
  }

  page = (): Promise<number> => this.call('log.page')
}

async function commitRow(folder: string, young: Subject): Promise<Row> {
  const db = connect(join(folder, 'bare.db'), {})
  const insert = db.exec('PRAGMA journal_mode = WAL; CREATE TABLE bare (n)').prepare('INSERT INTO bare VALUES (1)')
  const [turn = NaN, bare = NaN] = await medians(1000, young.turn, () => timed(() => insert.run()))
  db.close()
  return {
    work: 'A turn through the service',
    measured: `${(turn / bare).toFixed(1)} times a bare commit (${formatMs(turn)} and ${formatMs(bare)})`,
    target: '3 times',
    holds: turn <= 3 * bare,
  }
}

async function ageRow(work: string, runs: number, young: Trial, old: Trial): Promise<Row> {
  const [fresh = NaN, aged = NaN] = await medians(runs, young, old)
  return {
    work: `${work}, with ${AGED}`,
    measured: `${formatMs(aged)}, and ${formatMs(fresh)} in a new campaign`,
    target: '1.5 times, or 10 ms more',
    holds: aged <= Math.max(1.5 * fresh, fresh + 10),
  }
}

export async function storeRows(): Promise<Row[]> {
  const folder = mkdtempSync(join(tmpdir(), 'belay-bench-'))
  const young = new Subject(join(folder, 'young'), 6, 50)
  const old = new Subject(join(folder, 'old'), 1000, 200_000)
  try {
    const opening = await ageRow('Opening the campaign', 20, young.open, old.open)
    const searches = await medians(5, ...SEARCHES.map((query) => () => old.call('log.page', query)))
    const rows = [
      await commitRow(folder, young),
      await ageRow('A turn', 200, young.turn, old.turn),
      await ageRow('An undo', 50, young.undo, old.undo),
      opening,
      await ageRow('The first page of the log', 50, young.page, old.page),
      within(`Log search at that size, the slowest of ${SEARCHES.length} queries`, Math.max(...searches), 50),
    ]
    old.service.close()
    const megabytes = (await peakMemory(join(folder, 'old'), SEARCHES)) / 1e6
    const work = 'The main process’s peak memory at that size, through play, searches and a backup'
    return [...rows, { work, measured: `${Math.round(megabytes)} MB`, target: '150 MB', holds: megabytes <= 150 }]
  } finally {
    young.service.close()
    old.service.close()
    rmSync(folder, { recursive: true })
  }
}
