import { commandSchema, type CommandInput } from '@core/campaign/commands'
import { stageOf } from '@core/campaign/stage'
import { toppingOut } from '@core/odds/topping-out'
import { Refusal } from '@core/refusal'
import { reportOn, type ScenarioReport, type StepReport } from '@core/scenario/report'
import type { Scenario, ScenarioStep } from '@core/scenario/scenario'
import { deedFor, partFor, sheetFor, startFor, turnFor } from '@core/scenario/translate'
import { Step } from '@core/scene/step'
import type { Update } from '@core/api'
import type { OpenCampaign } from './open-campaign'

function send(open: OpenCampaign, command: CommandInput): Update {
  return open.run({ key: open.key, revision: open.store.head.revision }, commandSchema.parse(command))
}

function setUp(open: OpenCampaign, { name, ruleset, threatened, houseRules, obstacle, characters }: Scenario): string {
  // The ruleset changes only between scenes, so the last scenario's scene ends here.
  for (const [sceneId] of [...open.store.campaign.all('scene')]) send(open, { type: 'end-scene', sceneId })
  send(open, { type: 'edit-settings', change: { ruleset } })
  const counted = open.store.campaign.rulebook.book.exertion?.rows.counted?.value
  const value = Number(houseRules.exertion ?? true)
  if (counted !== undefined && counted !== value)
    send(open, { type: 'set-house-rules', set: [{ table: 'exertion', row: 'counted', value }] })

  const who = [
    ...send(open, { type: 'save-characters', characters: characters.map((one) => ({ sheet: sheetFor(one) })) }).created,
  ]
  const title = name.trim().slice(0, 200) || 'Scenario'
  const route = { name: title, parts: [partFor(obstacle)] }
  const [sceneId = ''] = send(open, { type: 'start-scene', name: title, route, who, threatened }).created
  for (const [index, character] of characters.entries()) {
    const values = startFor(character)
    if (Object.keys(values).length > 0)
      send(open, { type: 'act', sceneId, deed: { type: 'overrule', who: who.slice(index, index + 1), values } })
  }
  return sceneId
}

function playStep(open: OpenCampaign, sceneId: string, step: ScenarioStep): StepReport {
  const before = stageOf(open.store.campaign, sceneId)
  const idOf = (name?: string): string | undefined => before.figures.find(({ sheet }) => sheet.name === name)?.id
  const who = idOf(step.who) ?? before.figures[0]?.id ?? ''
  try {
    if (step.do === 'odds') return { ...reportOn(before, []), odds: toppingOut(before, who, turnFor(step.plan)) }
    const deed = deedFor(step, who, new Step(before))
    const script = { catcher: idOf(step.catcher) ?? null }
    const { entries } = send(open, { type: 'act', sceneId, deed, replies: step.dice, times: step.repeat, script })
    const last = entries.findLast(({ names }) => who in names)
    return reportOn(stageOf(open.store.campaign, sceneId), last?.events ?? [])
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    return { refused: error.message, ...reportOn(before, []) }
  }
}

/** Plays a scenario as the window would: every step is a command, checked and committed. */
export function replay(open: OpenCampaign, scenario: Scenario): ScenarioReport {
  const sceneId = setUp(open, scenario)
  return { name: scenario.name, steps: scenario.steps.map((step) => playStep(open, sceneId, step)) }
}
