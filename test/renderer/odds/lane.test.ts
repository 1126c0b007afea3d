import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { Lane } from '@renderer/odds/lane'

class FakeWorker {
  asked = []
  terminated = false
  onmessage = null
  onerror = null
  postMessage(text) {
    this.asked.push(JSON.parse(text).who)
  }
  terminate() {
    this.terminated = true
  }
  reply(data) {
    this.onmessage?.({ data })
  }
}

let workers, lane

function ask(who) {
  const controller = new AbortController()
  const answered = vi.fn()
  const failed = vi.fn()
  lane.ask({ who }, controller.signal).then(answered, failed)
  return { answered, failed, withdraw: () => controller.abort() }
}

beforeEach(() => {
  vi.useFakeTimers()
  workers = []
  lane = new Lane(() => workers[workers.push(new FakeWorker()) - 1])
})
afterEach(() => vi.useRealTimers())

it('never starts a question that was withdrawn while it waited', () => {
  ask('first')
  ask('stale').withdraw()
  ask('last')
  workers[0].reply(1)
  expect(workers[0].asked).toEqual(['first', 'last'])
})

it('cuts long stale work short, and goes on with a new worker', async () => {
  const stale = ask('stale')
  const fresh = ask('fresh')
  stale.withdraw()
  vi.runAllTimers()
  workers[0].reply('late')
  workers[1].reply('answer')
  await vi.runAllTimersAsync()
  expect(workers[0].terminated).toBe(true)
  expect(stale.answered).not.toHaveBeenCalled()
  expect(fresh.answered).toHaveBeenCalledWith('answer')
})

it('keeps a worker whose stale work ends soon, and passes the answer to nobody', async () => {
  const stale = ask('stale')
  stale.withdraw()
  workers[0].reply('late')
  await vi.runAllTimersAsync()
  expect(workers[0].terminated).toBe(false)
  expect(stale.answered).not.toHaveBeenCalled()
})

it('works one question out once', async () => {
  const both = [ask('same'), ask('same')]
  workers[0].reply('answer')
  await vi.runAllTimersAsync()
  expect(workers[0].asked).toEqual(['same'])
  for (const { answered } of both) expect(answered).toHaveBeenCalledWith('answer')
})

it('passes a failure on, and still answers the next question', async () => {
  const broken = ask('broken')
  ask('next')
  workers[0].onerror({ message: 'Out of memory' })
  await vi.runAllTimersAsync()
  expect(broken.failed).toHaveBeenCalledWith(new Error('Out of memory'))
  expect(workers[1].asked).toEqual(['next'])
})
