// Equality is spelt out field by field, because a loop over the keys took a third of a whole solve.
import type { Body } from '../character/body'
import type { Acted } from '../scene/take-turn'
import type { Likeness } from './catalogue'
import type { DivePlace } from './venture'

/** For the parts that are mostly null or shared. */
function alike(a: unknown, b: unknown): boolean {
  return a === b || (a !== null && b !== null && JSON.stringify(a) === JSON.stringify(b))
}

/** Folds one more number into a hash. Sixty-fourths keep a quarter of a foot apart from none. */
function mix(hash: number, value: number): number {
  return (Math.imul(hash, 1_000_003) + value * 64) & 0x3fffffff
}

export const PLACES: Likeness<DivePlace> = {
  hash: ({ part, along, depth, altitude, momentum, status }) =>
    mix(mix(mix(mix(mix(status.length, part), along), depth), altitude), momentum),
  same: (a, b) =>
    a.part === b.part &&
    a.way === b.way &&
    a.along === b.along &&
    a.status === b.status &&
    a.depth === b.depth &&
    a.altitude === b.altitude &&
    a.moored === b.moored &&
    a.stalled === b.stalled &&
    a.aided === b.aided &&
    a.momentum === b.momentum &&
    a.owed === b.owed &&
    a.sunk === b.sunk &&
    a.work === b.work &&
    a.homeward === b.homeward &&
    a.fall?.from === b.fall?.from &&
    a.fall?.moving === b.fall?.moving &&
    a.fall?.tried.join() === b.fall?.tried.join() &&
    alike(a.held, b.held) &&
    alike(a.last, b.last),
}

export const BODIES: Likeness<Body> = {
  hash(body) {
    const { breath, effects } = body
    let hash = mix(mix(mix(body.fatigue.length, body.damage), body.nonlethal), body.exertion)
    hash = mix(mix(mix(mix(hash, body.fatigueChecks), body.rested), body.labour), body.deepTurns)
    for (const { rounds } of effects) hash = mix(hash, rounds ?? 0)
    return breath ? mix(mix(hash, breath.left + 1), breath.checks) : hash
  },
  same: (a, b) =>
    a.damage === b.damage &&
    a.nonlethal === b.nonlethal &&
    a.fatigue === b.fatigue &&
    a.exertion === b.exertion &&
    a.fatigueChecks === b.fatigueChecks &&
    a.rested === b.rested &&
    a.labour === b.labour &&
    a.deepTurns === b.deepTurns &&
    a.breath?.left === b.breath?.left &&
    a.breath?.checks === b.breath?.checks &&
    a.breath?.lost === b.breath?.lost &&
    a.drowning === b.drowning &&
    a.senseless === b.senseless &&
    a.stable === b.stable &&
    a.prone === b.prone &&
    a.handsFull === b.handsFull &&
    a.effects.length === b.effects.length &&
    a.effects.every((effect, index) => alike(effect, b.effects[index])),
}

export const ACTS: Likeness<Acted> = {
  hash: ({ effort, beganBreathless }) => mix(mix(Number(beganBreathless), effort.moves), effort.terrainDc ?? 0),
  same: (a, b) =>
    a.beganBreathless === b.beganBreathless &&
    a.beganDying === b.beganDying &&
    a.effort.kind === b.effort.kind &&
    a.effort.moves === b.effort.moves &&
    a.effort.standardAction === b.effort.standardAction &&
    a.effort.fullRound === b.effort.fullRound &&
    a.effort.terrainDc === b.effort.terrainDc &&
    a.effort.labour === b.effort.labour,
}
