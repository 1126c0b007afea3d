import assert from 'node:assert/strict'
import { isDeepStrictEqual } from 'node:util'
import { faultsIn } from '@main/store/check'
import { connect, inspect } from '@main/store/database'
import { Library } from '@main/store/library'
import { formatOf, MIGRATIONS } from '@main/store/migrations'
import { contentsOf, Model } from '../main/model'
import { Run } from './run'

/** How the call that was under way came out. */
export type Fate = 'acknowledged' | 'done, unacknowledged' | 'not done'

/** Takes the log away and puts it back, with enough besides that pages reach the disk before the commit. */
const MIGRATION = `
  CREATE TABLE migrated AS SELECT * FROM log;
  DELETE FROM log;
  CREATE TABLE ballast AS SELECT zeroblob(6000000) FROM campaign;
  INSERT INTO log SELECT * FROM migrated;
  DROP TABLE ballast`

/** One campaign, killed again and again. Each victim starts on whatever the last one left. */
export class Trial {
  acknowledged = 0
  private readonly library: Library
  private readonly model: Model
  private readonly file: string
  /** What each backup must hold, as the way back to it in the model. */
  private readonly backups = new Map<string, () => void>()
  private readonly moments: { contents: object; back: () => void }[] = []

  constructor(
    private readonly home: string,
    setting,
    private readonly random: () => number,
  ) {
    this.model = new Model(setting)
    this.library = new Library(home)
    this.file = this.library.create('Soak', this.model.game.campaign.toPuts(), [])
  }

  async play(afterMs: number) {
    return this.killInCommand(await this.warmUp(), this.nextAllowedCall(), afterMs)
  }

  async 'character import'(afterMs: number) {
    const sheets = Array.from({ length: 100 }, (_, index) => ({ name: `Guard ${index}`, ranks: { climb: index % 9 } }))
    const characters = sheets.map((sheet) => ({ sheet, origin: { source: 'guards.csv', sheet } }))
    const call = ['command', { command: { type: 'save-characters', characters } }]
    return this.killInCommand(await this.warmUp(), call, afterMs)
  }

  async 'new campaign'(afterMs: number) {
    const before = this.library.files
    const run = await this.warmUp()
    const answer = await run.killDuring('campaign.create', { name: 'New', ruleset: 'prowess', sample: true }, afterMs)
    const [made] = this.library.files.filter((file) => !before.includes(file))
    if (made) {
      assert.deepEqual(faultsIn(made), [])
      assert.equal(this.library.describe(made).holds?.scenes.length, 2)
    }
    return this.judge(answer, made !== undefined)
  }

  async backup(afterMs: number) {
    const answer = await (await this.warmUp()).killDuring('backup.take', { file: this.file }, afterMs)
    return this.judge(answer, this.checkNewBackups().includes('copy'))
  }

  async restore(afterMs: number) {
    const run = await this.warmUp()
    await run.must('backup.take', { file: this.file })
    this.checkNewBackups()
    const [id, goBack] = [...this.backups].at(-1)!
    await this.send(run, this.nextAllowedCall())
    const answer = await run.killDuring('backup.restore', { file: this.file, id }, afterMs)
    const done = !this.fileMatches()
    if (done) {
      assert(this.checkNewBackups().includes('restore'), 'A restore did not keep what it replaced.')
      goBack()
    }
    return this.judge(answer, done)
  }

  async migration(afterMs: number) {
    const answer = await (
      await Run.start(this.home, MIGRATION)
    ).killDuring('campaign.open', { file: this.file }, afterMs)
    const [done, tables] = inspect(this.file, (db) => [
      formatOf(db) > MIGRATIONS.length,
      db.prepare(`SELECT name FROM sqlite_schema WHERE name IN ('migrated', 'ballast')`).pluck().all(),
    ])
    assert.deepEqual(tables, done ? ['migrated'] : [], 'A migration was half applied.')
    if (done) {
      assert(this.checkNewBackups().includes('migration'), 'A file was migrated without a backup.')
      // Back to today's format, for the victims to come.
      connect(this.file).exec(`DROP TABLE migrated; PRAGMA user_version = ${MIGRATIONS.length}; VACUUM`).close()
    }
    return this.judge(answer, done)
  }

  private async warmUp() {
    const run = await Run.start(this.home)
    await run.must('campaign.open', { file: this.file })
    for (let calls = 1 + this.random() * 12; calls >= 1; calls--) await this.send(run, this.nextCall())
    return run
  }

  private nextCall() {
    return this.model.callFor(Array.from({ length: 8 }, () => Math.floor(this.random() * 10_000)))
  }

  /** One that changes the campaign. */
  private nextAllowedCall() {
    for (;;) {
      const [back, { step }, call] = [this.model.mark(), this.model.contents, this.nextCall()]
      const changes = this.model.apply(...call) && this.model.contents.step !== step
      back()
      if (changes) return call
    }
  }

  private remember() {
    this.moments.push({ contents: this.model.contents, back: this.model.mark() })
  }

  private async send(run: Run, [call, request]) {
    this.remember()
    const { ok, reason } = await run.call(call, request)
    assert.equal(ok, this.model.apply(call, request), reason)
    if (ok) this.acknowledged++
  }

  private async killInCommand(run: Run, [call, request], afterMs: number) {
    this.remember()
    const answer = await run.killDuring(call, request, afterMs)
    const done = !this.fileMatches()
    if (done) this.model.apply(call, request)
    return this.judge(answer, done)
  }

  private fileMatches() {
    return isDeepStrictEqual(inspect(this.file, contentsOf), this.model.contents)
  }

  /** A backup must be sound, and hold a state that the campaign was really in. Returns their occasions. */
  private checkNewBackups() {
    this.remember()
    const backups = this.library.backupsOf(this.file)
    const fresh = backups.list().filter(({ id }) => !this.backups.has(id))
    for (const { id } of fresh.toReversed()) {
      assert.deepEqual(faultsIn(backups.pathOf(id)), [])
      const held = inspect(backups.pathOf(id), contentsOf)
      const moment = this.moments.findLast(({ contents }) => isDeepStrictEqual(contents, held))
      this.backups.set(id, moment?.back ?? assert.fail(`The backup ${id} holds a state that never was.`))
    }
    return fresh.map(({ occasion }) => occasion)
  }

  private judge(answer: { ok: boolean; reason?: string } | null, done: boolean): Fate {
    assert.deepEqual(faultsIn(this.file), [])
    assert.deepEqual(inspect(this.file, contentsOf), this.model.contents)
    this.checkNewBackups()
    if (!answer) return done ? 'done, unacknowledged' : 'not done'
    assert(answer.ok, answer.reason)
    assert(done, 'An acknowledged call was lost.')
    return 'acknowledged'
  }
}
