import { once } from 'node:events'
import { createRequire } from 'node:module'
import { MessageChannel, receiveMessageOnPort, Worker, type MessagePort } from 'node:worker_threads'
import { refuse } from '@core/refusal'
import source from './copy-worker.cjs?raw'
import { asRefusal } from './faults'

interface Failure {
  readonly code?: string
  readonly message: string
}

function flag(): Int32Array {
  return new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT))
}

/** Copies a database by SQLite's backup call and checks the copy, on a thread of its own. A failure leaves no `to`. */
export class VerifiedCopy {
  private readonly flags = { reading: flag(), cancelled: flag(), done: flag() }
  private readonly replies: MessagePort
  private readonly exited: Promise<unknown>

  constructor(from: string, to: string) {
    const { port1, port2: port } = new MessageChannel()
    const sqlite = createRequire(import.meta.url).resolve('better-sqlite3')
    const workerData = { sqlite, from, to, port, ...this.flags }
    const worker = new Worker(source, { eval: true, execArgv: [], workerData, transferList: [port] })
    this.replies = port1
    // The reply says what went wrong.
    this.exited = once(worker, 'exit').catch(() => undefined)
  }

  /** For a copy that play goes on beside. */
  async finished(): Promise<void> {
    await this.exited
    this.conclude()
  }

  /** For a copy that nothing may overtake. */
  wait(): void {
    Atomics.wait(this.flags.done, 0, 0)
    this.conclude()
  }

  /** Returns once the thread has let go of the source. */
  cancel(): void {
    Atomics.store(this.flags.cancelled, 0, 1)
    Atomics.wait(this.flags.reading, 0, 1)
  }

  private conclude(): void {
    const reply = receiveMessageOnPort(this.replies)
    this.replies.close()
    const failure = reply ? (reply.message as Failure | null) : { message: 'The copy stopped short.' }
    if (!failure) return
    if (Atomics.load(this.flags.cancelled, 0)) refuse('The campaign was closed before the copy was finished.')
    throw asRefusal(failure) ?? new Error(failure.message)
  }
}
