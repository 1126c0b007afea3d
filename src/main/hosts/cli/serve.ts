import { Service } from '../../service/service'
import { defaultHome, Library } from '../../store/library'
import { serveApp } from '../browser/server'
import { pages } from '../pages'
import { hasDisplay } from './display'
import { onStop } from './signals'

async function openBrowser(address: string): Promise<void> {
  const { default: open } = await import('open')
  // Without a browser there is nothing more to say: the address is printed.
  await open(address).catch(() => undefined)
}

/** The address is all that goes to standard output, so that a script can read it. */
export async function serveCommand(file: string | undefined, { port }: { port?: number }): Promise<void> {
  const service = new Service(new Library(defaultHome()))
  const host = await serveApp(service, pages(), port)
  onStop(() => {
    host.close()
    service.close()
  })
  service.start(file)

  console.error('Belay is running at this address. Ctrl+C stops it.')
  console.log(host.address)
  if (process.env.BROWSER !== 'none' && hasDisplay()) await openBrowser(host.entrance)
}
