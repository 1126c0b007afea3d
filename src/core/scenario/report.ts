import type { Fatigue } from '../character/body'
import { hitPoints } from '../character/health'
import type { GameEvent } from '../log/event'
import { progressOf } from '../route/course'
import type { Status } from '../route/place'
import type { Stage } from '../scene/step'

interface CharacterReport {
  readonly status: Status
  readonly position: number
  readonly depth: number
  readonly altitude: number
  readonly hp: number
  readonly nonlethal: number
  readonly prone: boolean
  readonly breath: number | null
  readonly exertion: number
  readonly fatigue: Fatigue
}

export interface StepReport {
  readonly refused?: string
  readonly margins: readonly number[]
  readonly distance?: number
  readonly odds?: { readonly done: number; readonly rounds: number | null }
  readonly characters: Readonly<Record<string, CharacterReport>>
}

export interface ScenarioReport {
  readonly name: string
  readonly steps: readonly StepReport[]
}

export function reportOn({ course, figures }: Stage, events: readonly GameEvent[]): StepReport {
  const characters = figures.map((figure): [string, CharacterReport] => {
    const { status, depth, altitude } = figure.place
    const { nonlethal, prone, breath, exertion, fatigue } = figure.body
    const position = progressOf(course, figure.place)
    const hp = hitPoints(figure)
    return [
      figure.sheet.name,
      { status, position, depth, altitude, hp, nonlethal, prone, breath: breath?.left ?? null, exertion, fatigue },
    ]
  })
  const margins = events.flatMap((event) => (event.type === 'check' && event.dc !== null ? event.total - event.dc : []))
  const distance = events.findLast((event) => event.type === 'jumped')?.distance
  return { margins, ...(distance !== undefined && { distance }), characters: Object.fromEntries(characters) }
}
