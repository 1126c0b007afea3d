import { getRequestListener } from '@hono/node-server'
import type { RequestListener } from 'node:http'
import { Service } from '../../service/service'
import { defaultHome, Library } from '../../store/library'
import { api, type Secrets } from './api'

export interface DevApi {
  readonly answer: RequestListener
  close(): void
}

/** The service for `npm run dev`, which loads this module afresh whenever the code behind it changes. */
export function startApi(secrets: Secrets): DevApi {
  const service = new Service(new Library(defaultHome()))
  service.start()
  return { answer: getRequestListener(api(service, secrets).fetch), close: () => service.close() }
}

export { newSecrets } from './api'
