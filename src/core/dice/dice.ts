import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus'
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator'
import type { Answer, Ask } from './ask'

export type RandomState = readonly number[]

export function seedState(seed: number): RandomState {
  const generator = xoroshiro128plus(seed)
  // Neighbouring seeds begin with like numbers until the generator has moved on.
  generator.jump()
  return generator.getState()
}

/** Belay's own dice. Their state is part of the campaign, so undoing a roll and rolling again changes nothing. */
export class Dice {
  private readonly generator: RandomGenerator

  constructor(state: RandomState) {
    this.generator = xoroshiro128plusFromState(state)
  }

  get state(): RandomState {
    return this.generator.getState()
  }

  /** Rolls what is asked. A choice gets its first option. */
  readonly answer = (ask: Ask): Answer => {
    if (ask.type === 'choice') return { value: 0, by: 'belay' }
    if (ask.type === 'check') return { value: uniformInt(this.generator, 1, 20), by: 'belay' }
    let value = 0
    for (let die = 0; die < ask.count; die++) value += uniformInt(this.generator, 1, ask.sides)
    return { value, by: 'belay' }
  }
}
