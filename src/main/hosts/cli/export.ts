import { Readable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import type { CampaignView } from '@core/campaign/campaign'
import { campaignAsJson } from '@core/exports/campaign-json'
import type { LogSource } from '@core/exports/log-source'
import { logAsMarkdown } from '@core/exports/markdown'
import { partyToCsv } from '@core/formats/spreadsheet/write'
import { readCampaignFile } from '../../store/campaign-file'

type Format = 'json' | 'csv' | 'markdown'

const WRITERS: Readonly<Record<Format, (campaign: CampaignView, log: LogSource) => AsyncIterable<string> | string[]>> =
  {
    json: campaignAsJson,
    markdown: logAsMarkdown,
    csv: (campaign) => [partyToCsv([...campaign.all('sheet')].map(([, sheet]) => sheet))],
  }

export async function exportCommand(file: string, { format }: { format: Format }): Promise<void> {
  await readCampaignFile(file, async ({ campaign, head, log }) => {
    const source: LogSource = {
      page: async (query) => log.page(query, head.logEnd),
      foldedTurns: async (entryId) => log.foldedTurns(entryId),
    }
    await pipeline(Readable.from(WRITERS[format](campaign, source)), process.stdout).catch((error) => {
      // A reader such as `head` has had enough.
      if ((error as NodeJS.ErrnoException).code !== 'EPIPE') throw error
    })
  })
}
