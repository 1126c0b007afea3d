// `npm run soak [-- --short] [--seed N]`. The seed fixes what is played; where a kill lands also depends on the machine.
import { randomInt } from 'node:crypto'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import * as fc from 'fast-check'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64'
import { evening } from '../core/arbitrary'
import { Trial, type Fate } from './trial'

/** What is under way at each of ten kills. */
// prettier-ignore
const ROUND = [
  'play', 'backup', 'play', 'character import', 'migration', 'play', 'restore', 'play', 'new campaign', 'migration',
] as const
const KILLS_PER_CAMPAIGN = 20

const { values } = parseArgs({ options: { short: { type: 'boolean' }, seed: { type: 'string' } } })
const kills = values.short ? 20 : 500
const seed = Number(values.seed ?? (values.short ? 1 : randomInt(2 ** 30)))
const generator = xoroshiro128plus(seed)
const random = () => uniformFloat64(generator)

/** In milliseconds. Each is steered to a little more than its work takes on this machine. */
const windows = { play: 5, backup: 150, 'character import': 40, migration: 300, restore: 300, 'new campaign': 150 }
const fates: Record<string, Record<Fate, number>> = {}
let acknowledged = 0

for (let killed = 0; killed < kills; killed += KILLS_PER_CAMPAIGN) {
  const home = mkdtempSync(join(tmpdir(), 'belay-soak-'))
  console.error(`Seed ${seed}, kill ${killed + 1} of ${kills}, in ${home}`)
  const [setting] = await fc.sample(evening, { seed: seed + killed, numRuns: 1, unbiased: true })
  const trial = new Trial(home, setting, random)
  for (let index = 0; index < KILLS_PER_CAMPAIGN; index++) {
    const work = ROUND[index % ROUND.length]
    const fate = await trial[work](random() * windows[work])
    windows[work] *= fate === 'acknowledged' ? 0.7 : 1.12
    fates[work] ??= { 'not done': 0, 'done, unacknowledged': 0, acknowledged: 0 }
    fates[work][fate]++
  }
  acknowledged += trial.acknowledged
  // A failure leaves the folder to be looked at.
  rmSync(home, { recursive: true })
}

console.table(fates)
console.log(`${kills} kills, and ${acknowledged} commands acknowledged between them. None was lost or half applied.`)
