import type { Answer, Ask, CheckAsk } from '../dice/ask'
import { sum } from '../dice/modifier'

/** An answer that stands for all those that lead to the same thing, with their chance together. */
export interface Option extends Answer {
  readonly chance: number
}

const FACES = 20

function option(value: number, chance: number): Option {
  return { value, by: 'belay', chance }
}

/** The lowest face of each band. */
function bandsOf({ modifiers, dc, bands, naturals }: CheckAsk): Option[] {
  const par = (dc ?? 0) - sum(modifiers)
  const options: Option[] = []
  let lowest = 1
  for (let face = 2; face <= FACES + 1; face++) {
    const natural = naturals && (face === 2 || face === FACES)
    if (face > FACES || natural || bands === null || bands.some((margin) => Math.ceil(par + margin) === face)) {
      options.push(option(lowest, (face - lowest) / FACES))
      lowest = face
    }
  }
  return options
}

const pools = new Map<number, readonly Option[]>()
const MOST_SIDES = 1000

function sumsOf(count: number, sides: number): readonly Option[] {
  const key = count * (MOST_SIDES + 1) + sides
  let options = pools.get(key)
  if (options) return options
  let chances = [1]
  for (let die = 0; die < count; die++) {
    const next = new Array<number>(chances.length + sides - 1).fill(0)
    for (const [total, chance] of chances.entries()) {
      for (let face = 0; face < sides; face++) next[total + face] = (next[total + face] ?? 0) + chance / sides
    }
    chances = next
  }
  pools.set(key, (options = chances.map((chance, over) => option(count + over, chance))))
  return options
}

/** Every way that an ask can go. Nobody intervenes, so a choice gets its first option. */
export function optionsFor(ask: Ask): readonly Option[] {
  if (ask.type === 'choice') return [option(0, 1)]
  return ask.type === 'check' ? bandsOf(ask) : sumsOf(ask.count, ask.sides)
}

/** The same, where what a pool of dice shows makes no difference to the question. */
export function optionsIgnoringPools(ask: Ask): readonly Option[] {
  return ask.type === 'dice' ? [option(ask.count, 1)] : optionsFor(ask)
}
