import { z } from 'zod'
import type { CampaignView } from '../campaign/campaign'
import type { CommandInput } from '../campaign/commands'
import * as field from '../fields'
import { refuse } from '../refusal'
import { routeSchema, type Route } from '../route/route'
import { findRow, houseRuleSchema } from '../rulebook/book'
import type { Rulebook } from '../rulebook/ruleset'
import { terrainTables } from '../rulebook/terrain'
import { rulesetOf } from '../rulesets'
import { campaignJsonSchema } from './campaign-json'
import { envelope, envelopeSchema, JSON_VERSION } from './envelope'

/** A campaign of 200,000 log entries is well under it. */
export const MOST_CAMPAIGN_MB = 250

const sharedFileSchema = z.discriminatedUnion('belay', [
  envelopeSchema('route').extend({ route: routeSchema }),
  envelopeSchema('house-rules').extend({ ruleset: field.id, houseRules: z.array(houseRuleSchema).max(2000) }),
  campaignJsonSchema,
])
export type SharedFile = Readonly<z.infer<typeof sharedFileSchema>>

/** The start of a file is enough to tell. */
export function isSharedFile(text: string): boolean {
  return /^\s*\{[^]{0,200}?"belay"\s*:/.test(text)
}

function parseJson(text: string): { version?: unknown } {
  try {
    return JSON.parse(text) as object
  } catch (error) {
    return refuse(`This is one of Belay’s files, but it is cut short or damaged. ${(error as Error).message}.`)
  }
}

/** A route, house rules or a campaign that Belay wrote. Null for any other text. */
export function readSharedFile(text: string): SharedFile | null {
  if (!isSharedFile(text)) return null
  const json = parseJson(text)
  if (Number(json.version) > JSON_VERSION) refuse('This file is from a newer Belay. Update Belay to import it.')
  const { data, error } = sharedFileSchema.safeParse(json)
  return data ?? refuse(`This is one of Belay’s files, but something in it is wrong. ${field.complaint(error)}`)
}

function pretty(file: SharedFile): string {
  return `${JSON.stringify(file, null, 2)}\n`
}

export function routeAsJson(route: Route): string {
  return pretty({ ...envelope('route'), route })
}

export function houseRulesAsJson(campaign: CampaignView): string {
  const { ruleset, houseRules } = campaign.get('settings')
  return pretty({ ...envelope('house-rules'), ruleset, houseRules: houseRules[ruleset] ?? [] })
}

/** The command that adds a route or house rules to a campaign. */
export function commandToAdd(file: Exclude<SharedFile, { belay: 'campaign' }>, { ruleset }: Rulebook): CommandInput {
  if (file.belay === 'route') return { type: 'save-route', route: file.route }
  if (file.ruleset !== ruleset.id)
    refuse(`These house rules are for ${rulesetOf(file.ruleset).name}, and this campaign plays ${ruleset.name}.`)
  return { type: 'set-house-rules', set: file.houseRules }
}

/** What a route names that these rules lack, such as its maker's own surface, and what stands in for it. */
export function gapsIn({ parts }: Route, { book }: Rulebook): string[] {
  return parts.flatMap((part, index) => {
    if (part.kind === 'ground') return []
    const { surfaces, conditions } = terrainTables(book, part.kind)
    const lacks = (id: string, table: typeof surfaces): boolean => !table || !findRow(table, id)
    const surface = part.surface !== null && lacks(part.surface, surfaces)
    return [
      ...(surface ? [`“${part.surface}”, so DC ${part.dc} stands in`] : []),
      ...part.conditions.filter((id) => lacks(id, conditions)).map((id) => `“${id}”, so it is not counted`),
    ].map((gap) => `Part ${index + 1}: these rules have no ${gap}.`)
  })
}
