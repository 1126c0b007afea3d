import type { Question, Reply } from '@core/odds/question'

interface Job {
  /** The question as JSON, which is also what its answer is remembered by. */
  readonly key: string
  readonly signal: AbortSignal
  readonly resolve: (reply: never) => void
  readonly reject: (reason: unknown) => void
}

/** Stale work that ends within this many milliseconds is cheaper to wait for than a new worker. */
const GRACE = 150
const REMEMBERED = 500

/** A worker and its queue. A question that is withdrawn is never started, or is cut short, and gets no answer. */
export class Lane {
  private worker: Worker | null = null
  private running: Job | null = null
  private readonly queue: Job[] = []
  private readonly known = new Map<string, unknown>()

  constructor(private readonly hire: () => Worker) {}

  ask<Q extends Question>(question: Q, signal: AbortSignal): Promise<Reply<Q>> {
    return new Promise((resolve, reject) => {
      const job = { key: JSON.stringify(question), signal, resolve, reject }
      if (this.recall(job)) return
      this.queue.push(job)
      this.startNext()
    })
  }

  private recall({ key, signal, resolve }: Job): boolean {
    if (this.known.has(key) && !signal.aborted) resolve(this.known.get(key) as never)
    return this.known.has(key)
  }

  private startNext(): void {
    for (let job; !this.running && (job = this.queue.shift());) {
      if (!job.signal.aborted && !this.recall(job)) this.start(job)
    }
  }

  private start(job: Job): void {
    const worker = (this.worker ??= this.hire())
    const finish = (): void => {
      this.running = null
      this.startNext()
    }
    const abandon = (): void => {
      if (this.running !== job) return
      worker.onmessage = worker.onerror = null
      worker.terminate()
      this.worker = null
      finish()
    }
    worker.onmessage = ({ data }) => {
      this.remember(job.key, data)
      this.recall(job)
      finish()
    }
    worker.onerror = ({ message }) => {
      job.reject(new Error(message))
      abandon()
    }
    job.signal.addEventListener('abort', () => this.running === job && setTimeout(abandon, GRACE))
    this.running = job
    worker.postMessage(job.key)
  }

  private remember(key: string, reply: unknown): void {
    this.known.set(key, reply)
    const [oldest] = this.known.keys()
    if (this.known.size > REMEMBERED && oldest) this.known.delete(oldest)
  }
}
