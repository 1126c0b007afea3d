import { z } from 'zod'
import { runAct } from '../campaign/act'
import { Campaign, type CampaignView } from '../campaign/campaign'
import { actSchema } from '../campaign/commands'
import { Draft } from '../campaign/draft'
import { faultsOf } from '../campaign/faults'
import { ONLY, RECORD_SCHEMAS, type Put } from '../campaign/records'
import { ROLLERS } from '../dice/ask'
import * as field from '../fields'
import { entrySchema } from '../log/entry-schema'
import type { NewEntry } from '../log/event'
import { refuse } from '../refusal'
import { envelope, envelopeSchema } from './envelope'
import { pagesOf, type LogSource } from './log-source'

const { settings, desk, counters, ...many } = RECORD_SCHEMAS
type ManyKind = keyof typeof many
const MANY_KINDS = Object.keys(many) as ManyKind[]

const byId = Object.fromEntries(MANY_KINDS.map((kind) => [kind, z.record(field.id, many[kind])])) as {
  [K in ManyKind]: z.ZodRecord<typeof field.id, (typeof many)[K]>
}

export const campaignJsonSchema = envelopeSchema('campaign').extend({
  settings,
  desk,
  counters,
  records: z.object(byId),
  /** What a step asks for next follows from its answers so far, so only they are kept. */
  waiting: z.array(z.object({ act: actSchema, answers: z.array(z.object({ value: z.int(), by: z.enum(ROLLERS) })) })),
  log: z.array(entrySchema),
})
export type CampaignJson = Readonly<z.infer<typeof campaignJsonSchema>>

/** The present state and the whole log, in pieces, with an entry on each line. */
export async function* campaignAsJson(campaign: CampaignView, source: LogSource): AsyncGenerator<string> {
  const present = {
    ...envelope('campaign'),
    settings: campaign.get('settings'),
    desk: campaign.get('desk'),
    counters: campaign.get('counters'),
    records: Object.fromEntries(MANY_KINDS.map((kind) => [kind, Object.fromEntries(campaign.all(kind))])),
    waiting: [...campaign.all('waiting')].map(([, { act, answers }]) => ({ act, answers })),
  }
  yield JSON.stringify(present, null, 2).replace(/\n}$/, ',\n  "log": [')
  let separator = '\n    '
  for await (const entries of pagesOf(source)) {
    yield separator + entries.map((entry) => JSON.stringify(entry)).join(',\n    ')
    separator = ',\n    '
  }
  yield '\n  ]\n}\n'
}

/** What a new campaign file is filled with. */
export function unpackCampaign(json: CampaignJson): { puts: Put[]; entries: NewEntry[] } {
  const campaign = new Campaign([
    ...(['settings', 'desk', 'counters'] as const).map((kind) => ({ kind, id: ONLY, value: json[kind] })),
    ...MANY_KINDS.flatMap((kind) => Object.entries(json.records[kind]).map(([id, value]) => ({ kind, id, value }))),
  ] as Put[])
  const [fault] = faultsOf(campaign)
  if (fault) refuse(`The campaign in this file does not hang together. ${fault}`)
  const draft = new Draft(campaign)
  for (const { act, answers } of json.waiting) runAct(draft, act, answers, [])
  campaign.apply(draft.puts)
  return { puts: campaign.toPuts(), entries: [...json.log, ...draft.entries] }
}
