import { Readable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import type { CampaignView } from '@core/campaign/campaign'
import { campaignAsJson } from '@core/exports/campaign-json'
import type { LogSource } from '@core/exports/log-source'
import { logAsMarkdown } from '@core/exports/markdown'
import { partyToCsv } from '@core/formats/spreadsheet/write'
import { openCampaignFile } from '../../store/campaign-file'

export type Format = 'json' | 'csv' | 'markdown'

const WRITERS: Readonly<Record<Format, (campaign: CampaignView, log: LogSource) => AsyncIterable<string> | string[]>> =
  {
    json: campaignAsJson,
    markdown: logAsMarkdown,
    csv: (campaign) => [partyToCsv([...campaign.all('sheet')].map(([, sheet]) => sheet))],
  }

export async function exportCommand(file: string, { format }: { format: Format }): Promise<void> {
  const store = openCampaignFile(file)
  const log: LogSource = {
    page: async (query) => store.log.page(query, store.head.logEnd),
    foldedTurns: async (entryId) => store.log.foldedTurns(entryId),
  }
  try {
    // One reading throughout, though a window may be playing on in the same file.
    store.db.exec('BEGIN')
    store.reload()
    await pipeline(Readable.from(WRITERS[format](store.campaign, log)), process.stdout)
  } catch (error) {
    // A reader such as `head` has had enough.
    if ((error as NodeJS.ErrnoException).code !== 'EPIPE') throw error
  } finally {
    store.db.exec('ROLLBACK')
    store.close()
  }
}
