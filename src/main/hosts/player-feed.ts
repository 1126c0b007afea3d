import type { Service } from '../service/service'

export function watchTable(_service: Service, send: (view: null) => void): () => void {
  send(null)
  return () => undefined
}
