import type { CampaignView } from '../campaign/campaign'
import type { Scene } from '../campaign/records'
import { takesTurns, yetToAct } from '../campaign/stage'
import { hitPoints, isHelpless } from '../character/health'
import { profileOf } from '../character/profile'
import type { Entry } from '../log/event'
import { partLabel } from '../route/part-label'
import type { Place } from '../route/place'
import type { PartInput } from '../route/route'
import type { Rigging } from '../scene/rigging'
import type { Units } from '../units'
import { playerLines, type PlayerLine } from './log'
import { riggingSeen, shapeOf } from './scenery'

export interface PlayerFigure {
  /** Counted among those who can be seen, since a gap in the campaign's own ids would mark someone hidden. */
  readonly id: string
  readonly name: string
  readonly place: Pick<Place, 'part' | 'way' | 'along' | 'status' | 'depth' | 'altitude'>
  readonly down: boolean
  readonly hp?: { readonly left: number; readonly most: number }
  /** Rounds left, while they hold it. */
  readonly breath?: number
}

export interface PlayerScene {
  readonly name: string
  readonly round: number
  readonly current: string | null
  readonly parts: readonly PartInput[]
  readonly partLabels: readonly string[]
  readonly rigging: Rigging
  /** In turn order. */
  readonly figures: readonly PlayerFigure[]
  readonly log: readonly PlayerLine[]
}

/** All that the players' screen is sent. It is built field by field, so nothing new reaches it by accident. */
export interface PlayerView {
  readonly units: Units
  readonly scene: PlayerScene | null
}

function figureOf(campaign: CampaignView, id: string, reveal: Scene['reveal']): Omit<PlayerFigure, 'id'> {
  const character = campaign.character(id)
  const { part, way, along, status, depth, altitude } = campaign.get('seat', id).place
  const { breath } = character.body
  return {
    name: character.sheet.name,
    place: { part, way, along, status, depth, altitude },
    down: isHelpless(character),
    ...(reveal.hp && { hp: { left: hitPoints(character), most: profileOf(character).maxHp } }),
    ...(reveal.breath && breath && { breath: breath.left }),
  }
}

/** A hidden creature's turn looks like that of the next who can be seen, even where that is in the next round. */
function turnSeen(campaign: CampaignView, sceneId: string, seen: string[]): Pick<PlayerScene, 'round' | 'current'> {
  const { round } = campaign.get('scene', sceneId)
  const current = yetToAct(campaign, sceneId).find((id) => seen.includes(id))
  if (current) return { round, current }
  const first = seen.find((id) => {
    const seat = campaign.get('seat', id)
    return takesTurns(campaign.character(id), seat.place, seat)
  })
  if (first) return { round: round + 1, current: first }
  return { round: Math.max(1, ...seen.map((id) => campaign.get('seat', id).lastRound)), current: null }
}

/** `entries` is the log of the scene on the GM's Table, newest first. No more of it is read than is needed. */
export function playerViewOf(campaign: CampaignView, entries: Iterable<Entry>): PlayerView {
  const { sceneId, units } = campaign.get('desk')
  const scene = sceneId === null ? undefined : campaign.find('scene', sceneId)
  if (sceneId === null || !scene) return { units, scene: null }

  const seen = scene.order.filter((id) => !campaign.get('seat', id).hidden)
  // A scene of none but the hidden is itself a secret.
  if (seen.length === 0) return { units, scene: null }

  const { reveal, route } = scene
  const book = reveal.dcs ? campaign.rulebook.book : undefined
  const aliases = new Map(seen.toSorted().map((id, index) => [id, String(index + 1)]))
  const { round, current } = turnSeen(campaign, sceneId, seen)
  return {
    units,
    scene: {
      name: scene.name,
      round,
      current: aliases.get(current ?? '') ?? null,
      parts: route.parts.map(shapeOf),
      partLabels: route.parts.map((part) => partLabel(part, units, book)),
      rigging: riggingSeen(scene.rigging, aliases),
      figures: seen.map((id) => ({ id: aliases.get(id) ?? '', ...figureOf(campaign, id, reveal) })),
      log: playerLines(entries, (id) => aliases.has(id), reveal, units),
    },
  }
}
