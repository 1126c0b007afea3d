import { createHash } from 'node:crypto'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import Database from 'better-sqlite3'
import { onTestFinished, vi } from 'vitest'
import { Service } from '@main/service/service'
import { inspect } from '@main/store/database'
import { Library } from '@main/store/library'
import { folderOf, SAMPLE } from '../fixtures'
import { byName, contentsOf } from './model'

export const HOSTILE = `<b>"Robert'); DROP TABLE log;--</b> =1+1 %_\\ 🧗 שלום ../..`

/** The real service on real files, called as a window calls it. */
export class Session {
  readonly library: Library
  service: Service
  announced = []

  constructor(
    readonly home = folderOf(),
    migrations?: string[],
  ) {
    // On a slow machine, the backup that follows opening would otherwise fall in the middle of a test.
    if (!vi.isFakeTimers()) vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] })
    onTestFinished(() => void vi.useRealTimers())
    this.library = new Library(home, migrations)
    this.start()
    onTestFinished(() => this.service.close())
  }

  /** On the sample campaign: Mira, Tor and Wystan (ids 1 to 3) on a cliff, and Nerissa diving. */
  static async sample() {
    const session = new Session()
    await session.call('campaign.create', SAMPLE)
    return session
  }

  start(file?: string) {
    this.service = new Service(this.library)
    this.service.listen((announcement) => this.announced.push(announcement))
    this.service.start(file)
  }

  restart() {
    this.service.close()
    this.start()
  }

  /** Returns the file that was open. */
  quit() {
    const { file } = this
    this.service.close()
    return file
  }

  get store() {
    return this.service.opened!.store
  }

  get file() {
    return this.service.opened!.file
  }

  get seen() {
    return { key: this.service.opened?.key, revision: this.service.opened?.store.head.revision }
  }

  get memory() {
    return byName(this.store.campaign.toPuts())
  }

  /** As another connection sees the file. */
  get stored() {
    return inspect(this.file, contentsOf)
  }

  get names() {
    return [...this.store.campaign.all('sheet')].map(([, { name }]) => name)
  }

  get cliff() {
    return this.store.campaign.get('seat', '1').sceneId
  }

  try(call: string, request: object = {}): Promise<any> {
    return this.service.call(call, { ...this.seen, ...request })
  }

  async call(call: string, request: object = {}) {
    const result = await this.try(call, request)
    if (!result.ok) throw new Error(result.reason)
    return result.value
  }

  command(command: object) {
    return this.call('command', { command })
  }

  add(...names: string[]) {
    return this.command({ type: 'save-characters', characters: names.map((name) => ({ sheet: { name } })) })
  }

  /** Mira's turn. */
  climb(rest: object = {}) {
    const deed = { type: 'turn', who: '1', turn: { action: 'climb' } }
    return this.command({ type: 'act', sceneId: this.cliff, deed, ...rest })
  }
}

/** Every file beside this one, with a hash of its bytes. */
export function filesBeside(file: string) {
  const folder = dirname(file)
  const hash = (name) =>
    createHash('sha256')
      .update(readFileSync(join(folder, name)))
      .digest('hex')
  return Object.fromEntries(readdirSync(folder).map((name) => [name, hash(name)]))
}

export function runSql(file: string, sql: string) {
  new Database(file).exec(sql).close()
}

/** Overwrites the first page of one table, in a closed file. */
export function damage(file: string, table: string) {
  const db = new Database(file)
  const page = db.prepare('SELECT rootpage FROM sqlite_schema WHERE name = ?').pluck().get(table)
  const size = db.pragma('page_size', { simple: true })
  db.close()
  writeFileSync(file, readFileSync(file).fill(0xff, (page - 1) * size, page * size))
}
