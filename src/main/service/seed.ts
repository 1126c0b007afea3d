import { randomInt } from 'node:crypto'

/** For a new campaign's dice. */
export function newSeed(): number {
  return randomInt(2 ** 31)
}
