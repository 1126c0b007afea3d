import { courseOf } from '../route/course'
import type { Spot } from '../route/place'
import { nonsense } from '../rulebook/book'
import { findRuleset } from '../rulesets'
import type { CampaignView } from './campaign'
import { KINDS, ONLY, type Scene } from './records'

function* settingsFaults(campaign: CampaignView): Iterable<string> {
  const { ruleset, houseRules, sessionId } = campaign.get('settings')
  for (const id of new Set([ruleset, ...Object.keys(houseRules)])) {
    const book = findRuleset(id)?.book
    if (!book) yield `Belay has no ruleset "${id}".`
    else yield* (houseRules[id] ?? []).flatMap((rule) => nonsense(book, rule) ?? [])
  }
  if (sessionId !== null && !campaign.find('session', sessionId)) yield 'The current game session is missing.'
}

function* sceneFaults(campaign: CampaignView, sceneId: string, scene: Scene): Iterable<string> {
  const { name, order, route, rigging } = scene
  const seats = [...campaign.all('seat')].filter(([, seat]) => seat.sceneId === sceneId)
  const seated = new Set(seats.map(([id]) => id))
  if (order.length !== seated.size || new Set(order).size !== seated.size || !order.every((id) => seated.has(id)))
    yield `The turn order and the characters of "${name}" differ.`

  const course = courseOf(route.parts)
  const ends = rigging.ropes.flatMap(({ climber, to }) => [climber, to])
  const spots: Spot[] = [
    ...seats.map(([, { place }]) => place),
    ...rigging.fixtures.map(({ at }) => at),
    ...ends.filter((end) => typeof end !== 'string'),
  ]
  if (spots.some(({ part, way }) => !course[part]?.[way])) yield `Something in "${name}" is off its route.`
  const tied = [...ends, ...seats.map(([, { place }]) => place.held?.by)].filter((end) => typeof end === 'string')
  if (!tied.every((id) => seated.has(id))) yield `A rope or a hold in "${name}" leads to someone who is not there.`
}

/** What is wrong between records that are each well formed. No command leaves any of this, but a file may hold it. */
export function* faultsOf(campaign: CampaignView): Iterable<string> {
  const missing = (['settings', 'desk', 'counters'] as const).find((kind) => !campaign.find(kind, ONLY))
  if (missing) return yield `The campaign’s ${missing} record is missing.`
  yield* settingsFaults(campaign)
  for (const [id, { name }] of campaign.all('sheet')) if (!campaign.find('body', id)) yield `${name} has no state.`
  for (const kind of ['body', 'origin', 'seat'] as const)
    for (const [id] of campaign.all(kind)) if (!campaign.find('sheet', id)) yield `Character ${id} has no sheet.`
  for (const [id, { sceneId }] of campaign.all('seat'))
    if (!campaign.find('scene', sceneId)) yield `Character ${id} is in a scene that is missing.`
  for (const [id, scene] of campaign.all('scene')) yield* sceneFaults(campaign, id, scene)
  const { nextId } = campaign.get('counters')
  if (KINDS.some((kind) => [...campaign.all(kind)].some(([id]) => Number(id) >= nextId)))
    yield 'The next id to be given out is already in use.'
}
