import { FRESH_BODY } from '../character/body'
import { refuse } from '../refusal'
import { MOST_CHARACTERS, type CommandOf } from './commands'
import type { Draft } from './draft'
import { rearrange } from './rearrange'
import { joinScene, leaveScene } from './seats'

function checkRoom(draft: Draft): void {
  if (draft.created.length > 0 && [...draft.all('sheet')].length > MOST_CHARACTERS) {
    refuse(`A campaign holds at most ${MOST_CHARACTERS} characters.`)
  }
}

export function saveCharacters(draft: Draft, { characters }: CommandOf<'save-characters'>): void {
  const scenes = new Set<string>()
  for (const { id: known, sheet, origin } of characters) {
    if (known !== null) draft.get('sheet', known)
    const id = known ?? draft.newId()
    draft.put('sheet', id, sheet)
    if (known === null) draft.put('body', id, FRESH_BODY)
    if (origin) draft.put('origin', id, origin)
    const seat = draft.find('seat', id)
    if (seat && sheet.retired) leaveScene(draft, id)
    else if (seat) scenes.add(seat.sceneId)
  }
  checkRoom(draft)
  // A new sheet can give a diver gills, or take a flyer's wings.
  for (const sceneId of scenes) rearrange(draft, sceneId, () => undefined)
  const imported = characters.filter(({ origin }) => origin).length
  if (imported > 0) draft.tell('imported', null, { amount: imported })
}

/** Copies take the next free numbers after the name: Sailor 1, Sailor 2. */
export function copyCharacter(draft: Draft, { id, copies, sceneId, hidden }: CommandOf<'copy-character'>): void {
  const sheet = draft.get('sheet', id)
  const stem = sheet.name.replace(/ \d+$/, '').slice(0, 190)
  const taken = new Set([...draft.all('sheet')].map(([, { name }]) => name))
  for (let number = copies === 1 ? 2 : 1; draft.created.length < copies; number++) {
    if (taken.has(`${stem} ${number}`)) continue
    const copy = draft.newId()
    draft.put('sheet', copy, { ...sheet, name: `${stem} ${number}`, retired: false })
    draft.put('body', copy, FRESH_BODY)
  }
  checkRoom(draft)
  if (sceneId !== null) joinScene(draft, { sceneId, who: draft.created, part: 0, hidden })
}

export function deleteCharacter(draft: Draft, { id }: CommandOf<'delete-character'>): void {
  draft.get('sheet', id)
  if (draft.find('seat', id)) leaveScene(draft, id)
  for (const kind of ['origin', 'body', 'sheet'] as const) draft.put(kind, id, null)
}
