import assert from 'node:assert/strict'
import { fork, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'

/** One life of a victim, from its start to its `kill -9`. */
export class Run {
  private readonly child: ChildProcess
  private readonly ended: Promise<unknown[]>

  private constructor(args: string[]) {
    this.child = fork(join(import.meta.dirname, 'victim.mjs'), args)
    this.ended = once(this.child, 'close')
  }

  static async start(home: string, ...laterMigrations: string[]) {
    const run = new Run([home, ...laterMigrations])
    await run.answer()
    return run
  }

  private async answer() {
    const [answer] = await Promise.race([once(this.child, 'message'), this.ended.then(() => [null])])
    return answer as { ok: boolean; reason?: string } | null
  }

  async call(call: string, request: object) {
    this.child.send({ call, request })
    return (await this.answer()) ?? assert.fail(`The process died by itself in ${call}.`)
  }

  async must(call: string, request: object) {
    const { ok, reason } = await this.call(call, request)
    assert(ok, reason)
  }

  /** Returns the answer, if it got out first. */
  async killDuring(call: string, request: object, afterMs: number) {
    const answer = this.answer()
    await new Promise((sent) => this.child.send({ call, request }, sent))
    // A timer is too coarse to land inside a commit.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, afterMs)
    this.child.kill('SIGKILL')
    assert.deepEqual(await this.ended, [null, 'SIGKILL'])
    return answer
  }
}
