import { existsSync, openAsBlob, statSync } from 'node:fs'
import { basename } from 'node:path'
import { emptyCampaign } from '@core/campaign/campaign'
import { commandSchema, type Command } from '@core/campaign/commands'
import { execute } from '@core/campaign/execute'
import { unpackCampaign } from '@core/exports/campaign-json'
import { commandToAdd } from '@core/exports/shared-file'
import type { Creature } from '@core/formats/creature'
import { arrivalOf, importCommand, namesakesOf } from '@core/formats/merge'
import { propose } from '@core/formats/propose'
import { lackIn } from '@core/formats/read'
import { EXTENSION } from '@core/library'
import { refuse } from '@core/refusal'
import type { Ruleset } from '@core/rulebook/ruleset'
import { DEFAULT_RULESET, rulesetOf } from '@core/rulesets'
import { count } from '@core/words'
import { contentsOfFile } from '../../../files/contents'
import { newSeed } from '../../service/seed'
import { createCampaignFile, openCampaignFile } from '../../store/campaign-file'
import type { CampaignStore } from '../../store/campaign-store'
import { inPlainWords } from '../../store/faults'
import { isComplaint } from './complaint'
import { asJson, asLines, printable, type Found } from './import-report'

export interface ImportOptions {
  readonly into?: string
  readonly dryRun?: boolean
  readonly json?: boolean
  readonly asNew?: boolean
  readonly ruleset?: string
}

/** A file that fails is named with the cause, and the rest go on. */
async function attempt(file: string, work: () => unknown): Promise<void> {
  try {
    await work()
  } catch (error) {
    if (!isComplaint(error)) throw error
    console.error(printable(`${file}: ${error.message}`))
    process.exitCode = 1
  }
}

async function read(file: string, ruleset: Ruleset): Promise<Found> {
  const stats = statSync(file, { throwIfNoEntry: false }) ?? refuse('There is no such file.')
  if (!stats.isFile()) refuse(stats.isDirectory() ? 'It is a folder.' : 'It is not an ordinary file.')
  const { reading, shared, problem } = await contentsOfFile(await openAsBlob(file))
  const fault = problem ?? (reading && lackIn(reading))
  if (fault) refuse(fault)
  const { creatures = [], notes = [] } = reading ?? {}
  return { file, shared, notes, creatures: creatures.map((creature) => propose(creature, ruleset)) }
}

function run(store: CampaignStore, command: Command): void {
  inPlainWords(() => store.save(execute(store.campaign, command)))
}

/** Saves them all as one step of undo, and says what became of them. */
function saveCreatures(store: CampaignStore, creatures: readonly Creature[], asNew = false): string {
  const ids = asNew ? [] : namesakesOf(store.campaign, creatures)
  const arrivals = creatures.map((creature, index) => arrivalOf(store.campaign, creature, ids[index] ?? null))
  run(store, importCommand(arrivals))
  const updated = arrivals.filter(({ id }) => id !== null).length
  const kept = arrivals.flatMap(({ differences }) => differences).filter(({ kept }) => kept).length
  const corrections = kept > 0 ? `, keeping ${count(kept, 'correction')}` : ''
  return `Added ${arrivals.length - updated} and updated ${updated}${corrections}.`
}

/** The first whole campaign among the files, or else an empty one. Gives the file that it used, if any. */
function create(into: string, found: readonly Found[], ruleset: Ruleset): Found | undefined {
  const whole = found.find(({ shared }) => shared?.belay === 'campaign')
  const { puts, entries } =
    whole?.shared?.belay === 'campaign'
      ? unpackCampaign(whole.shared)
      : { puts: emptyCampaign(basename(into, EXTENSION), ruleset.id, newSeed()), entries: [] }
  createCampaignFile(into, puts, entries)
  return whole
}

function addShared(store: CampaignStore, { shared }: Found): void {
  if (shared?.belay === 'campaign') refuse('It is a whole campaign, so --into must name a file that is not there yet.')
  if (shared) run(store, commandSchema.parse(commandToAdd(shared, store.campaign.rulebook)))
}

export async function importFiles(files: readonly string[], options: ImportOptions): Promise<void> {
  const { into, dryRun, json } = options
  if (!into && !dryRun) refuse('Give a campaign with --into, or use --dry-run to see what would be read.')
  let store = into && existsSync(into) ? openCampaignFile(into) : null
  try {
    const ruleset = store?.campaign.rulebook.ruleset ?? rulesetOf(options.ruleset ?? DEFAULT_RULESET)
    if ((options.ruleset ?? ruleset.id) !== ruleset.id) refuse(`${into} plays ${ruleset.id}. Leave out --ruleset.`)
    const found: Found[] = []
    for (const file of files) await attempt(file, async () => found.push(await read(file, ruleset)))
    const lines = json ? [] : found.flatMap(asLines)

    if (into && !dryRun && found.length > 0) {
      const isNew = store === null
      const used = isNew ? create(into, found, ruleset) : undefined
      const open = (store ??= openCampaignFile(into))
      if (isNew) lines.push(`Made the campaign ${into}, which plays ${open.campaign.rulebook.ruleset.name}.`)
      for (const one of found) if (one !== used) await attempt(one.file, () => addShared(open, one))
      const creatures = found.flatMap((one) => one.creatures)
      if (creatures.length > 0) lines.push(saveCreatures(open, creatures, options.asNew))
    }
    if (json || lines.length > 0) console.log(json ? asJson(found) : lines.map(printable).join('\n'))
  } finally {
    store?.close()
  }
}
