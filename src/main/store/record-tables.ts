import type { Statement } from 'better-sqlite3'
import { KINDS, type Kind, type Put, type Records } from '@core/campaign/records'
import { Columns, type Cell, type Form } from './columns'
import type { Db } from './database'

type Layout = {
  readonly [K in Kind]: readonly [table: string, forms: Record<Exclude<keyof Records[K], 'ranks'>, Form>]
}

const [plain, flag, json] = ['plain', 'flag', 'json'] as const

// prettier-ignore
const LAYOUT: Layout = {
  settings: ['campaign', { name: plain, ruleset: plain, houseRules: json, clock: plain, sessionId: plain }],
  desk: ['campaign', { screen: plain, sceneId: plain, units: plain, roller: plain }],
  counters: ['campaign', { random: json, nextId: plain }],
  sheet: ['characters', {
    name: plain, kind: plain, level: plain, size: plain, height: plain, weight: plain, abilities: json, maxHp: plain,
    reflex: plain, baseAttack: plain, speeds: json, armour: json, load: plain, bonuses: json, traits: json,
    notes: plain, retired: flag,
  }],
  body: ['bodies', {
    damage: plain, nonlethal: plain, fatigue: plain, exertion: plain, fatigueChecks: plain, rested: plain,
    labour: plain, deepTurns: plain, breath: json, drowning: plain, senseless: flag, stable: flag, prone: flag,
    handsFull: plain, effects: json,
  }],
  origin: ['origins', { source: plain, sheet: json }],
  route: ['routes', { name: plain, notes: plain, parts: json }],
  session: ['sessions', { title: plain, date: plain, notes: plain }],
  scene: ['scenes', {
    name: plain, route: json, rigging: json, order: json, round: plain, time: plain, threatened: flag, note: plain,
    reveal: json,
  }],
  seat: ['seats', {
    sceneId: plain, place: json, initiative: plain, lastRound: plain, plan: json, threatened: flag, hidden: flag,
  }],
  waiting: ['waiting', { act: json, answers: json, ask: json, soFar: json }],
}

const COLUMNS = Object.fromEntries(KINDS.map((kind) => [kind, new Columns(LAYOUT[kind][1])])) as Record<Kind, Columns>

const RANKS = '(SELECT json_group_object(skill, ranks) FROM ranks WHERE character_id = id)'

/** Reads and writes a campaign's records in their tables. */
export class RecordTables {
  private readonly prepared = new Map<string, Statement>()

  constructor(private readonly db: Db) {}

  private statement(key: string, sql: () => string): Statement {
    let statement = this.prepared.get(key)
    if (!statement) this.prepared.set(key, (statement = this.db.prepare(sql())))
    return statement
  }

  readAll(): Put[] {
    return KINDS.flatMap((kind) => {
      const columns = COLUMNS[kind]
      const select = `SELECT ${columns.names.join()}, ${kind === 'sheet' ? `${RANKS},` : ''} id FROM ${LAYOUT[kind][0]}`
      const rows = this.db.prepare<[], Cell[]>(`${select} ORDER BY rowid`).raw().all()
      return columns.fromRows(rows).map((value, index) => {
        if (kind === 'sheet') value.ranks = JSON.parse(rows[index]?.at(-2) as string)
        return { kind, id: rows[index]?.at(-1), value } as unknown as Put
      })
    })
  }

  write(put: Put): void {
    const { kind, id, value } = put
    const [table] = LAYOUT[kind]
    const { names } = COLUMNS[kind]
    if (put.kind === 'sheet') this.writeRanks(id, put.value?.ranks ?? {})
    if (value === null) {
      this.statement(`delete ${kind}`, () => `DELETE FROM ${table} WHERE id = ?`).run(id)
      return
    }
    const upsert = (): string =>
      `INSERT INTO ${table} (${names.join()}, id) VALUES (${'?,'.repeat(names.length)}?)
       ON CONFLICT (id) DO UPDATE SET ${names.map((name) => `${name} = excluded.${name}`).join()}`
    this.statement(kind, upsert).run(...COLUMNS[kind].toCells(value), id)
  }

  private writeRanks(id: string, ranks: Readonly<Record<string, number>>): void {
    this.statement('delete ranks', () => 'DELETE FROM ranks WHERE character_id = ?').run(id)
    const insert = this.statement('ranks', () => 'INSERT INTO ranks VALUES (?, ?, ?)')
    for (const [skill, value] of Object.entries(ranks)) insert.run(id, skill, value)
  }
}
