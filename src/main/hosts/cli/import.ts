import { existsSync, readFileSync, statSync } from 'node:fs'
import { basename } from 'node:path'
import { emptyCampaign } from '@core/campaign/campaign'
import { execute } from '@core/campaign/execute'
import { warningsOf } from '@core/formats/creature'
import { arrivalOf, importCommand, namesakesOf } from '@core/formats/merge'
import { propose } from '@core/formats/propose'
import { lackIn, readText, refuseOversize, type Reading } from '@core/formats/read'
import { summaryOf } from '@core/formats/summary'
import { EXTENSION } from '@core/library'
import { refuse, Refusal } from '@core/refusal'
import type { Ruleset } from '@core/rulebook/ruleset'
import { DEFAULT_RULESET, rulesetOf } from '@core/rulesets'
import { count } from '@core/time'
import { textOf } from '../../../text/decode'
import { newSeed } from '../../service/service'
import { createCampaignFile, openCampaignFile } from '../../store/campaign-file'
import type { CampaignStore } from '../../store/campaign-store'
import { inPlainWords } from '../../store/faults'

export interface ImportOptions {
  readonly into?: string
  readonly dryRun?: boolean
  readonly json?: boolean
  readonly asNew?: boolean
  readonly ruleset?: string
}

type Found = Reading & { readonly file: string }

function readFile(file: string): Reading {
  const stats = statSync(file, { throwIfNoEntry: false }) ?? refuse('There is no such file.')
  if (!stats.isFile()) refuse(stats.isDirectory() ? 'It is a folder.' : 'It is not an ordinary file.')
  refuseOversize(stats.size)
  const reading = readText(textOf(readFileSync(file)))
  const lack = lackIn(reading)
  return lack ? refuse(lack) : reading
}

/** One that cannot be read is named, and the rest go on. */
function readFiles(files: readonly string[], ruleset: Ruleset): Found[] {
  return files.flatMap((file) => {
    try {
      const { creatures, notes } = readFile(file)
      return { file, notes, creatures: creatures.map((creature) => propose(creature, ruleset)) }
    } catch (error) {
      if (!(error instanceof Refusal || (error instanceof Error && 'syscall' in error))) throw error
      console.error(`${file}: ${error.message}`)
      process.exitCode = 1
      return []
    }
  })
}

function asJson(found: readonly Found[]): string {
  const entries = found.flatMap(({ file, creatures, notes }) =>
    creatures.map(summaryOf).map((summary) => ({ file, ...summary, warnings: [...summary.warnings, ...notes] })),
  )
  return JSON.stringify(entries)
}

/** A name or a cell could otherwise send the terminal commands. */
function printable(line: string): string {
  return line.replace(/\p{Cc}/gu, ' ')
}

function asLines({ file, creatures, notes }: Found): string[] {
  const each = creatures.flatMap((creature) => [
    `  ${creature.sheet.name}`,
    ...warningsOf(creature).map((warning) => `    ${warning}`),
  ])
  return [`${file}: ${creatures[0]?.source}`, ...notes.map((note) => `  ${note}`), ...each].map(printable)
}

/** Saves them all as one step of undo, and says what became of them. */
function save(store: CampaignStore, found: readonly Found[], asNew = false): string {
  const creatures = found.flatMap(({ creatures }) => creatures)
  const ids = asNew ? [] : namesakesOf(store.campaign, creatures)
  const arrivals = creatures.map((creature, index) => arrivalOf(store.campaign, creature, ids[index] ?? null))
  inPlainWords(() => store.save(execute(store.campaign, importCommand(arrivals))))
  const updated = arrivals.filter(({ id }) => id !== null).length
  const kept = arrivals.flatMap(({ differences }) => differences).filter(({ kept }) => kept).length
  return `Added ${arrivals.length - updated} and updated ${updated}${kept > 0 ? `, keeping ${count(kept, 'correction')}` : ''}.`
}

function create(file: string, ruleset: Ruleset): CampaignStore {
  createCampaignFile(file, emptyCampaign(basename(file, EXTENSION), ruleset.id, newSeed()))
  return openCampaignFile(file)
}

export function importFiles(files: readonly string[], options: ImportOptions): void {
  const { into, dryRun, json } = options
  if (!into && !dryRun) refuse('Give a campaign with --into, or use --dry-run to see what would be read.')
  let store = into && existsSync(into) ? openCampaignFile(into) : null
  try {
    const ruleset = store?.campaign.rulebook.ruleset ?? rulesetOf(options.ruleset ?? DEFAULT_RULESET)
    if (options.ruleset && options.ruleset !== ruleset.id)
      refuse(`${into} is played by ${ruleset.id}. Leave out --ruleset.`)
    const found = readFiles(files, ruleset)
    const lines = json ? [] : found.flatMap(asLines)
    if (into && !dryRun && found.length > 0) {
      if (!store) lines.push(`Made the campaign ${into}, played by ${ruleset.name}.`)
      store ??= create(into, ruleset)
      lines.push(save(store, found, options.asNew))
    }
    if (json || lines.length > 0) console.log(json ? asJson(found) : lines.join('\n'))
  } finally {
    store?.close()
  }
}
