import { reflexModifiers } from '../character/modifiers'
import { TEN, type CheckAsk, type CheckPurpose, type DicePurpose, type Rule } from '../dice/ask'
import { stack, sum, type Modifier } from '../dice/modifier'
import type { Actor, Step } from './step'

export interface Check {
  readonly purpose: CheckPurpose
  readonly modifiers: readonly Modifier[]
  readonly dc: number | null
  readonly rule: string
  /** Pass or fail, unless more is said. Null where every point of the result counts. */
  readonly bands?: readonly number[] | null
  /** `taken` asks for no die. `open` lets whoever answers take 10. */
  readonly ten?: 'taken' | 'open'
  readonly bestOfTwo?: boolean
  readonly naturals?: boolean
  readonly label?: string
}

export interface Outcome {
  readonly total: number
  /** Total minus DC. */
  readonly margin: number
  readonly passed: boolean
}

const PASS_OR_FAIL = [0]

export function* check(step: Step, actor: Actor, spec: Check): Rule<Outcome> {
  const { purpose, dc, rule, ten, label, naturals = false } = spec
  const modifiers = stack(spec.modifiers)
  const bands = dc === null || spec.bands === null ? null : (spec.bands ?? PASS_OR_FAIL)
  const who = actor.id
  const ask: CheckAsk = { type: 'check', who, purpose, modifiers, dc, bands, naturals, mayTake10: ten === 'open' }

  const { value, by } = ten === 'taken' ? TEN : yield ask
  const second = spec.bestOfTwo && by !== 'ten' ? (yield ask).value : 0
  const face = Math.max(value, second)
  const total = face + sum(modifiers)
  const margin = total - (dc ?? 0)
  const passed = naturals && (face === 1 || face === 20) ? face === 20 : margin >= 0

  const faces = second ? [value, second] : [value]
  const verdict = dc === null ? null : passed
  const event = { type: 'check', who, purpose, faces, by, modifiers, total, dc, passed: verdict, rule } as const
  step.events.push(label === undefined ? event : { ...event, label })
  return { total, margin, passed }
}

export function* reflexSave(step: Step, actor: Actor, dc: number, rule: string): Rule<boolean> {
  const modifiers = reflexModifiers(actor)
  return (yield* check(step, actor, { purpose: 'edge', modifiers, dc, rule, naturals: true })).passed
}

export interface Pool {
  readonly purpose: DicePurpose
  readonly count: number
  readonly sides: number
  readonly rule: string
}

export function* roll(step: Step, actor: Actor, { purpose, count, sides, rule }: Pool): Rule<number> {
  if (count <= 0) return 0
  const who = actor.id
  const { value: total, by } = yield { type: 'dice', who, purpose, count, sides }
  step.events.push({ type: 'roll', who, purpose, count, sides, total, by, rule })
  return total
}

export function* agrees(actor: Actor, purpose: 'catch' | 'drop', question: string): Rule<boolean> {
  return (yield { type: 'choice', who: actor.id, purpose, question, options: ['No', 'Yes'] }).value === 1
}
