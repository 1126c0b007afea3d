import { refuse } from '../refusal'
import { nonsense, rowOf, type HouseRule } from '../rulebook/book'
import { rulesetOf } from '../rulesets'
import type { CommandOf } from './commands'
import type { Draft } from './draft'
import { ONLY } from './records'

export function editSettings(draft: Draft, { change }: CommandOf<'edit-settings'>): void {
  const switching = change.ruleset !== undefined && change.ruleset !== draft.get('settings').ruleset
  const [open] = draft.all('scene')
  if (switching && open) refuse(`The ruleset changes between scenes. End "${open[1].name}" first.`)
  if (change.sessionId) draft.get('session', change.sessionId)
  if (change.clock !== undefined) {
    // Setting the clock moves every scene with it, and keeps them as far apart as they were.
    const shift = change.clock - draft.clock
    for (const [id, { time }] of [...draft.all('scene')]) draft.amend('scene', id, { time: Math.max(0, time + shift) })
  }
  draft.amend('settings', ONLY, change)
  if (switching) draft.tell('ruleset-changes', null, { label: draft.rulebook.ruleset.name })
}

export function setHouseRules(draft: Draft, { set, reset }: CommandOf<'set-house-rules'>): void {
  const { ruleset, houseRules } = draft.get('settings')
  const { book } = rulesetOf(ruleset)
  const keyOf = ({ table, row }: Pick<HouseRule, 'table' | 'row'>): string => `${table}/${row}`
  const rules = new Map(houseRules[ruleset]?.map((rule) => [keyOf(rule), rule]))
  const labelOf = (rule: Pick<HouseRule, 'table' | 'row'>): string =>
    rowOf(book, rule.table, rule.row)?.label ?? rules.get(keyOf(rule))?.label ?? rule.row

  for (const rule of reset) {
    const label = labelOf(rule)
    if (rules.delete(keyOf(rule))) draft.tell('house-rule', null, { label })
  }
  for (const { table, row, value, label = rules.get(keyOf({ table, row }))?.label } of set) {
    const printed = rowOf(book, table, row)
    const rule = printed ? { table, row, value } : { table, row, value, label }
    const reason = nonsense(book, rule)
    if (reason) refuse(`${label ?? labelOf(rule)}: ${reason}`)
    if (printed?.value === value) rules.delete(keyOf(rule))
    else rules.set(keyOf(rule), rule)
    draft.tell('house-rule', null, {
      label: printed?.options ? `${printed.label} ${printed.options[value]}` : labelOf(rule),
      ...(!printed?.options && { amount: value }),
    })
  }
  draft.amend('settings', ONLY, { houseRules: { ...houseRules, [ruleset]: [...rules.values()] } })
}

export function saveSession(draft: Draft, { id, session }: CommandOf<'save-session'>): void {
  if (id !== null) return draft.amend('session', id, session)
  const sessionId = draft.newId()
  draft.put('session', sessionId, session)
  draft.amend('settings', ONLY, { sessionId })
  draft.tell('session-starts', null, { label: session.title })
}

export function deleteSession(draft: Draft, { id }: CommandOf<'delete-session'>): void {
  draft.get('session', id)
  draft.put('session', id, null)
  if (draft.get('settings').sessionId === id) draft.amend('settings', ONLY, { sessionId: null })
}
