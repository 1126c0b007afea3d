// The process that the soak kills: the real service, which answers one call at a time.
import { Service } from '@main/service/service'
import { Library } from '@main/store/library'
import { MIGRATIONS } from '@main/store/migrations'

const [home, ...laterMigrations] = process.argv.slice(2)
const service = new Service(new Library(home, [...MIGRATIONS, ...laterMigrations]))

process.on('message', async ({ call, request }) => {
  const seen = { key: service.opened?.key, revision: service.opened?.store.head.revision }
  const { ok, reason } = await service.call(call, { ...seen, ...request })
  process.send!({ ok, reason })
})
process.send!({ ok: true })
