import { healthOf } from '../character/health'
import type { Character } from '../character/profile'
import { courseOf } from '../route/course'
import { START, type Place } from '../route/place'
import { partSchema } from '../route/route'
import { NO_RIGGING } from '../scene/rigging'
import type { Figure, Stage } from '../scene/step'
import type { CampaignView } from './campaign'
import type { Seat } from './records'

export function stageOf(campaign: CampaignView, sceneId: string): Stage {
  const scene = campaign.get('scene', sceneId)
  const figures = scene.order.map((id) => {
    const { place, threatened } = campaign.get('seat', id)
    return {
      id,
      sheet: campaign.get('sheet', id),
      body: campaign.get('body', id),
      place,
      threatened: threatened || scene.threatened,
    }
  })
  return { rulebook: campaign.rulebook, course: courseOf(scene.route.parts), rigging: scene.rigging, figures }
}

/** Wherever someone is now, they will come to a new route on their feet and breathing. */
export function figureAtStart({ id, sheet, body }: Character): Figure {
  const arrived = { ...body, breath: null, drowning: 0, deepTurns: 0, prone: false }
  return { id, sheet, body: arrived, place: START, threatened: false }
}

const CAMP = [partSchema.parse({ kind: 'ground', length: 5 })]

/** Those who are in no scene stand on safe, level ground. */
export function campOf(campaign: CampaignView, who: readonly string[]): Stage {
  const figures = who.map((id) => ({ ...campaign.character(id), place: START, threatened: false }))
  return { rulebook: campaign.rulebook, course: courseOf(CAMP), rigging: NO_RIGGING, figures }
}

/** Whether turn order stops for someone. It passes over the dead, and over those who are through with nothing to do. */
export function takesTurns(character: Character, place: Place, { plan }: Pick<Seat, 'plan'>): boolean {
  const health = healthOf(character)
  if (health === 'dying' || health === 'dead') return health === 'dying'
  if (health === 'unconscious') return place.status === 'swimming'
  return place.status !== 'done' || plan?.action === 'haul'
}

/** Who has yet to act this round, in order. The first is whose turn it is. */
export function yetToAct(campaign: CampaignView, sceneId: string): string[] {
  const { order, round } = campaign.get('scene', sceneId)
  return order.filter((id) => {
    const seat = campaign.get('seat', id)
    return seat.lastRound < round && takesTurns(campaign.character(id), seat.place, seat)
  })
}
