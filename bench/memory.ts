import { fork } from 'node:child_process'
import { once } from 'node:events'
import type { Call, Request, Responses, Result } from '@core/api'
import { Campaign } from '@core/campaign/campaign'
import { nextClimb } from './old-campaign'

const TURNS = 300

/** Loaded into the server. The system's own peak figure would count the process that started it. */
const WATCHER = `
  let peak = 0
  setInterval(() => (peak = Math.max(peak, process.memoryUsage.rss())), 5)
  process.on('message', () => process.send(peak))`

/** The most bytes that the built browser host has resident while it is put through an evening on its last campaign. */
export async function peakMemory(home: string, searches: readonly Request<'log.page'>[]): Promise<number> {
  const server = fork('out/main/cli.js', ['serve'], {
    execArgv: ['--import', `data:text/javascript,${encodeURIComponent(WATCHER)}`],
    env: { ...process.env, BELAY_HOME: home, BROWSER: 'none' },
    silent: true,
  })
  try {
    const { origin, hash } = new URL(String(await once(server.stdout!, 'data')))
    const ask = async <C extends Call>(call: C, request: Request<C>): Promise<Responses[C]> => {
      const headers = { authorization: `Bearer ${hash.slice(1)}`, 'content-type': 'application/json' }
      const response = await fetch(`${origin}/api/${call}`, { method: 'POST', headers, body: JSON.stringify(request) })
      const result = (await response.json()) as Result<Responses[C]>
      if (!result.ok) throw new Error(result.reason)
      return result.value
    }

    const { key, file, head, puts } = (await ask('state', {})).open!
    const campaign = new Campaign(puts)
    for (let revision = head.revision; revision < head.revision + TURNS; revision++)
      campaign.apply((await ask('command', { key, revision, command: nextClimb(campaign) })).puts)
    for (const query of searches) await ask('log.page', query)
    await ask('backup.take', { file })

    server.send('peak')
    return (await once(server, 'message'))[0] as number
  } finally {
    if (server.kill('SIGKILL')) await once(server, 'exit')
  }
}
