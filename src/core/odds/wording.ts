import type { Part } from '../route/route'
import type { Plan } from './plan'
import type { Estimate } from './sample'

/** Nearer to certain than this, the difference is only what was left unresolved. */
const CERTAIN = 1 - 1e-8

/** A chance is never rounded to 0% or 100%: "never" and "always" are worth knowing. */
export function formatChance(chance: number): string {
  if (chance <= 0) return '0%'
  if (chance >= CERTAIN) return '100%'
  if (chance < 0.001) return '<0.1%'
  if (chance > 0.999) return '>99.9%'
  return `${Number((chance * 100).toFixed(chance < 0.1 || chance > 0.99 ? 1 : 0))}%`
}

export function formatMean(value: number | null): string {
  return value === null ? '–' : value.toFixed(value < 99.95 ? 1 : 0)
}

export function describeEstimate({ runs, error }: Estimate): string {
  return `Estimate from ${runs.toLocaleString('en')} runs, ±${formatMean(error * 100)} points`
}

function effortOf({ moves, pace }: Plan): string {
  if (pace === 'flat-out') return 'flat out while they can'
  return `${moves === 1 ? 'one move' : 'two moves'} a turn${pace === 'normal' ? '' : ` at a ${pace} pace`}`
}

/** The line that says what the odds assume. */
export function describePlan(plan: Plan, parts: readonly Part[]): string {
  const waters = parts.filter((part) => part.kind === 'water')
  const blind = waters.find(({ farSide }) => !farSide)
  const clauses = [
    plan.roped ? 'Alone on a rope from above' : 'Alone and unroped',
    plan.armourOff && 'armour off',
    effortOf(plan),
    plan.take10 ? 'taking 10 where that succeeds' : 'rolling every check',
    blind &&
      (plan.turnedBack
        ? 'straight back to the air'
        : `to the ${blind.roofed ? 'end of the tunnel' : 'bottom'} and back`),
    waters.some(({ roofed, farSide }) => farSide && !roofed) && 'making for the surface if they sink',
    'with no rests',
  ]
  return `${clauses.filter(Boolean).join(', ')}. A fall to the bottom ends the attempt.`
}
