import { onUnmounted, useId } from 'vue'
import { sheetSchema, storedRanks, type Sheet } from '@core/character/sheet'
import { inUnits } from '@core/units'
import { useCampaign } from '../app/campaign-store'
import { useNotices } from '../app/notices'
import { plainRefusal } from '../ui/plain-refusal'

/** Worked out from the sheet as it is when the edit is sent, so that quick edits never overwrite each other. */
export type SheetChange = (sheet: Sheet) => Partial<Sheet>

/** A sheet that is not in the campaign yet, such as one that is being imported. */
export interface DraftSheet {
  sheet(): Sheet
  change(change: Partial<Sheet>): void
}

const drafts = new Map<string, DraftSheet>()

/** Gives the id under which a sheet's fields edit the draft, for as long as the calling component is mounted. */
export function useDraftSheet(draft: DraftSheet): string {
  const id = `draft-${useId()}`
  drafts.set(id, draft)
  onUnmounted(() => drafts.delete(id))
  return id
}

function editDraft(draft: DraftSheet, change: SheetChange): string | null {
  const changed = change(draft.sheet())
  const nonsense = plainRefusal(sheetSchema, { ...draft.sheet(), ...changed })
  if (!nonsense) draft.change(changed)
  return nonsense
}

/** Saves a change to a sheet. Gives the reason for a refusal, or null. */
export async function editSheet(id: string, change: SheetChange): Promise<string | null> {
  const draft = drafts.get(id)
  if (draft) return editDraft(draft, change)
  const store = useCampaign()
  let nonsense: string | null = null
  const refusal = await store.refusalOf(() => {
    const before = store.campaign.find('sheet', id)
    if (!before) return null
    const sheet = { ...before, ...change(before) }
    nonsense = plainRefusal(sheetSchema, sheet)
    if (nonsense || JSON.stringify(sheet) === JSON.stringify(before)) return null
    return { type: 'save-characters', characters: [{ id, sheet }] }
  })
  return refusal ?? nonsense
}

/** For a tick, a menu or a button, which has no place of its own to show a refusal. */
export async function editSheetOrSay(id: string, change: SheetChange): Promise<void> {
  const reason = await editSheet(id, change)
  if (reason) useNotices().say(reason, 'bad')
}

/** Saves someone's ranks in a skill, and announces whatever the rise has unlocked. */
export async function setRanks(id: string, skill: string, ranks: number): Promise<string | null> {
  const store = useCampaign()
  let before = ranks
  const reason = await editSheet(id, (sheet) => {
    before = storedRanks(sheet, skill)
    return before === ranks ? {} : { ranks: { ...sheet.ranks, [skill]: ranks } }
  })
  if (reason || !store.campaign.find('sheet', id)) return reason
  const { ruleset, tables } = store.rulebook
  const gained = ruleset.unlocks(tables).filter((one) => one.skill === skill && before < one.rank && one.rank <= ranks)
  const [first, ...others] = gained
  if (first) {
    const what = others.length > 0 ? `${gained.map(({ name }) => name).join(', ')}.` : `${first.name}. ${first.text}`
    useNotices().say(`${store.campaign.get('sheet', id).name} unlocks ${inUnits(what, store.units)}`)
  }
  return null
}
