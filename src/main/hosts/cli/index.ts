import { statSync } from 'node:fs'
import { resolve } from 'node:path'
import { Command, InvalidArgumentError, Option } from 'commander'
import { refuse } from '@core/refusal'
import { description, version } from '../../../../package.json'
import { isComplaint } from './complaint'

// Each command is loaded only when it is run, so that none waits for another's code.

const REFUSED = 2

function campaignFile(path: string): string {
  if (statSync(path, { throwIfNoEntry: false })?.isFile()) return resolve(path)
  return refuse(`There is no campaign file "${path}". "belay --help" lists the commands.`)
}

function port(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text)
  throw new InvalidArgumentError('A port is a whole number up to 65535.')
}

const program = new Command('belay')
  .description(description)
  .version(version)
  .helpCommand(true)
  .exitOverride(({ exitCode }) => process.exit(exitCode && REFUSED))
  .argument('[file]', 'a .belay file to open, in place of the campaign that was open last', campaignFile)
  .action(async (file) => (await import('./start')).startCommand(file))

program
  .command('serve')
  .description('serve the app to a browser on this machine')
  .argument('[file]', 'a .belay file to open', campaignFile)
  .option('--port <number>', 'the port to listen on, or 0 for any that is free', port)
  .action(async (file, options) => (await import('./serve')).serveCommand(file, options))

program
  .command('import <file...>')
  .description('read characters from stat blocks, spreadsheets, PCGen or Foundry files')
  .option('--into <campaign>', 'the campaign file to add them to, which is made if there is none')
  .option('--dry-run', 'show what would be read, and save nothing')
  .option('--json', 'print what was read as one JSON array')
  .option('--as-new', 'add everyone, rather than update those of the same name')
  .option('--ruleset <id>', 'the ruleset of a new campaign or a dry run')
  .action(async (files, options) => (await import('./import')).importFiles(files, options))

program
  .command('replay <file>')
  .description('play a scenario file and print what happened')
  .option('--into <campaign>', 'play into this new campaign file, and keep it')
  .action(async (file, options) => (await import('./replay')).replayCommand(file, options))

program
  .command('export <campaign>')
  .description('print the whole campaign as JSON, its party as CSV or its log as Markdown')
  .addOption(new Option('--format <format>', 'what to print').choices(['json', 'csv', 'markdown']).default('json'))
  .action(async (file, options) => (await import('./export')).exportCommand(file, options))

program
  .command('check <file>')
  .description('verify a campaign file, and exit 1 if it is not sound')
  .action(async (file) => (await import('./check')).checkCommand(file))

try {
  await program.parseAsync()
} catch (error) {
  if (!isComplaint(error)) throw error
  console.error(error.message)
  process.exitCode = REFUSED
}
