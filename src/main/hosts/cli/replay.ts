import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { emptyCampaign } from '@core/campaign/campaign'
import { complaint } from '@core/fields'
import { EXTENSION } from '@core/library'
import { refuse } from '@core/refusal'
import { DEFAULT_RULESET } from '@core/rulesets'
import { scenarioFileSchema, type Scenario } from '@core/scenario/scenario'
import { OpenCampaign } from '../../service/open-campaign'
import { replay } from '../../service/replay'
import { newSeed } from '../../service/seed'
import { createCampaignFile, openCampaignFile } from '../../store/campaign-file'

function readScenarios(file: string): Scenario[] {
  let json: unknown
  try {
    json = JSON.parse(new TextDecoder().decode(readFileSync(file)))
  } catch (error) {
    refuse(`${file}: ${(error as Error).message}`)
  }
  const parsed = scenarioFileSchema.safeParse(json)
  return parsed.data ?? refuse(`${file} is not a scenario file. ${complaint(parsed.error)}`)
}

export function replayCommand(file: string, { into }: { into?: string }): void {
  const scenarios = readScenarios(file)
  if (into && existsSync(into)) refuse(`${into} already exists. Replay plays into a new campaign file.`)
  const scratch = mkdtempSync(join(tmpdir(), 'belay-'))
  const path = into ?? join(scratch, `Replay${EXTENSION}`)
  createCampaignFile(path, emptyCampaign(basename(path, EXTENSION), DEFAULT_RULESET, newSeed()))
  const open = new OpenCampaign(path, openCampaignFile(path), () => undefined)
  try {
    console.log(JSON.stringify(scenarios.map((scenario) => replay(open, scenario))))
  } finally {
    open.close()
    rmSync(scratch, { recursive: true })
  }
}
