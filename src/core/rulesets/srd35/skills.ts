import { hasTrait, type Character } from '../../character/profile'
import { ranksIn, type Activity } from '../../character/sheet'
import { add, type Modifier } from '../../dice/modifier'
import { COMMON_TRAITS } from '../../rulebook/common-traits'
import type { Trait, Unlock } from '../../rulebook/ruleset'
import type { Actor, Step } from '../../scene/step'
import { movesIn, type Turn } from '../../scene/turn'
import { wallAt } from '../d20/climb'
import type { Circumstance, Dialect, Medium, Stride } from '../d20/dialect'
import { addTraits, baseModifiers, DEX_TRAITS, GEAR, isNatural, speed, type BonusTrait } from '../d20/skill'
import type { Tables } from './tables'

const USUAL_SPEED = 30

const BONUS_TRAITS: readonly BonusTrait[] = [
  {
    id: 'athletic',
    label: 'Athletic',
    note: 'Feat: a bonus to Climb and Swim.',
    activities: ['climb', 'swim'],
    type: 'untyped',
  },
  {
    id: 'acrobatic',
    label: 'Acrobatic',
    note: 'Feat: a bonus to Jump and Tumble.',
    activities: ['jump'],
    type: 'untyped',
  },
  {
    id: 'run',
    label: 'Run',
    note: 'Feat: a bonus to jumps with a running start.',
    activities: ['jump'],
    type: 'untyped',
    when: 'running',
  },
  {
    id: 'halfling',
    label: 'Halfling',
    note: 'A racial bonus to Climb and Jump.',
    activities: ['climb', 'jump'],
    type: 'racial',
  },
  ...GEAR,
]

export const TRAITS: readonly Trait[] = [
  ...BONUS_TRAITS,
  { id: 'endurance-feat', label: 'Endurance', note: 'Feat: a bonus to the hourly Swim check.' },
  ...DEX_TRAITS,
  ...COMMON_TRAITS,
]

function addSynergy(
  modifiers: Modifier[],
  { traits }: Tables,
  character: Character,
  skill: string,
  label: string,
): void {
  if (ranksIn(character.sheet, skill) >= traits.synergyRanks) add(modifiers, `${label} synergy`, traits.synergy)
}

function modifiers(
  tables: Tables,
  character: Character,
  activity: Activity,
  circumstances: readonly Circumstance[] = [],
): Modifier[] {
  const all = baseModifiers(tables, character, activity, ranksIn(character.sheet, activity))
  addTraits(all, character, activity, circumstances, { traits: BONUS_TRAITS, values: tables.traits })
  if (activity === 'climb' && circumstances.includes('rope')) addSynergy(all, tables, character, 'use-rope', 'Use Rope')
  if (activity === 'jump') {
    const tens = Math.trunc((speed(character, 'land') - USUAL_SPEED) / 10)
    add(all, 'speed', tens > 0 ? tens * tables.jumpDcs.fast : -tens * tables.jumpDcs.slow)
    addSynergy(all, tables, character, 'tumble', 'Tumble')
  }
  return all
}

export function plainModifiers(tables: Tables, character: Character, skill: string): Modifier[] {
  const all: Modifier[] = []
  if (skill !== 'tumble') return all
  if (hasTrait(character, 'acrobatic')) add(all, 'Acrobatic', tables.traits.acrobatic)
  addSynergy(all, tables, character, 'jump', 'Jump')
  return all
}

export function unlocks({ traits: { synergyRanks: rank, synergy } }: Tables): Unlock[] {
  return [
    { skill: 'jump', rank: 1, name: 'Trained', text: 'Lands upright on any successful jump.' },
    { skill: 'jump', rank, name: 'Synergy', text: `+${synergy} to Tumble.` },
    { skill: 'tumble', rank, name: 'Synergy', text: `+${synergy} to Jump.` },
    { skill: 'use-rope', rank, name: 'Synergy', text: `+${synergy} to Climb on a rope.` },
  ]
}

/** A quarter of speed, or half when accelerated. A climb speed doubles instead, up to land speed. */
function climbStride(step: Step<Tables>, actor: Actor, turn: Turn): Stride {
  const rapid = turn.pace === 'rapid'
  const modifier = rapid ? step.tables.climbing.rapid : 0
  const land = speed(actor, 'land')
  const checks = Math.max(1, turn.moves)
  if (!isNatural(actor, 'climb')) return { checks, feet: land / (rapid ? 2 : 4), modifier }
  const feet = rapid ? Math.min(2 * speed(actor, 'climb'), land) : speed(actor, 'climb')
  return wallAt(SKILLS, step, actor, turn.toward).dc > 0
    ? { checks, feet, modifier }
    : { checks: 0, feet: feet * checks, modifier }
}

/** One check a round, for a quarter of speed as a move or half as the full round. A swim speed needs none. */
function swimStride(actor: Actor, turn: Turn): Stride {
  if (isNatural(actor, 'swim')) return { checks: 0, feet: speed(actor, 'swim') * movesIn(turn), modifier: 0 }
  return { checks: 1, feet: (speed(actor, 'land') / 4) * turn.moves, modifier: 0 }
}

function stride(step: Step<Tables>, actor: Actor, medium: Medium, turn: Turn): Stride {
  return medium === 'climb' ? climbStride(step, actor, turn) : swimStride(actor, turn)
}

export const SKILLS: Dialect<Tables> = { modifiers, stride }
