import { join } from 'node:path'
import { Command } from 'commander'
import { Refusal } from '@core/refusal'
import { Service } from '../../service/service'
import { defaultHome, Library } from '../../store/library'
import { serveApp } from '../browser/server'
import { replayCommand } from './replay'

const program = new Command('belay')

program
  .command('serve')
  .description('serve the app to a browser on this machine')
  .option('--port <number>', 'the port to listen on', '0')
  .action(async ({ port }: { port: string }) => {
    const service = new Service(new Library(defaultHome()))
    service.start()
    console.log(await serveApp(service, join(import.meta.dirname, '../renderer'), Number(port)))
  })

program
  .command('replay <file>')
  .description('play a scenario file and print what happened')
  .option('--into <campaign>', 'play into this new campaign file, and keep it')
  .action(replayCommand)

try {
  await program.parseAsync()
} catch (error) {
  if (!(error instanceof Refusal)) throw error
  console.error(error.message)
  process.exitCode = 2
}
