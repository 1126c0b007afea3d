// `npm run dev`: the window where Electron is at hand and will run, and otherwise the browser host.
import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { resolveConfig } from 'electron-vite'
import { createServer } from 'vite'

const API_PATHS = /^\/(api\/|events|player-events|player-address)/

/** Returns whether it ran until it was told to stop. `npm start` is what fetches the binary. */
function runWindow() {
  if (!existsSync('node_modules/electron/path.txt')) return false
  const tool = 'node_modules/electron-vite/bin/electron-vite.js'
  return !spawnSync(process.execPath, [tool, 'dev', '--watch'], { stdio: 'inherit' }).status
}

/** Answers the page's calls from the source, and swaps the service for a new one when that has changed. */
const serviceFromSource = {
  name: 'belay-service',
  async configureServer(server) {
    const load = () => server.ssrLoadModule(resolve('src/main/hosts/browser/dev.ts'))
    const secrets = (await load()).newSecrets()
    let running

    server.middlewares.use(async (request, response, next) => {
      if (!API_PATHS.test(request.url)) return next()
      try {
        const { startApi } = await load()
        if (startApi !== running?.startApi) {
          running?.close()
          running = { startApi, ...startApi(secrets) }
        }
        running.answer(request, response)
      } catch (error) {
        next(error)
      }
    })
    server.watcher.add(['src/main', 'src/core', 'migrations'].map((folder) => resolve(folder)))
    server.watcher.on('change', (file) => {
      if (server.environments.ssr.moduleGraph.getModulesByFile(file)) server.ws.send({ type: 'full-reload' })
    })
    server.httpServer.once('listening', () =>
      console.log(`http://127.0.0.1:${server.httpServer.address().port}/#${secrets.gm}`),
    )
    server.httpServer.once('close', () => running?.close())
  },
}

async function runBrowserHost() {
  const { renderer } = (await resolveConfig({}, 'serve')).config
  const plugins = [...renderer.plugins, serviceFromSource]
  const server = await createServer({ ...renderer, plugins, server: { host: '127.0.0.1' } })
  const { onStop } = await server.ssrLoadModule(resolve('src/main/hosts/cli/signals.ts'))
  onStop(() => server.close())
  await server.listen()
}

if (!runWindow()) await runBrowserHost()
