import type { CheckPurpose, DicePurpose, Roller } from '../dice/ask'
import { formatDuration } from '../time'
import { count } from '../words'
import type { CampaignHappening, Happening } from './event'

/** An event's particulars, ready to go into a sentence. */
export interface Words {
  readonly other: string
  readonly feet: string
  readonly amount: number
  readonly label: string
}

export type Tone = 'plain' | 'quiet' | 'good' | 'bad'

type Sentence = readonly [tone: Tone, predicate: string | ((words: Words) => string)]

/** Each follows the name of whoever it happened to. */
export const HAPPENINGS: Readonly<Record<Happening, Sentence>> = {
  waits: ['quiet', 'waits'],
  stands: ['plain', 'stands up'],
  stays: ['plain', 'holds their place'],
  'no-progress': ['plain', 'makes no progress'],
  'hands-busy': ['plain', 'holds on, with no hand to spare for climbing'],
  'beyond-ranks': ['bad', (w) => `lacks the ranks for DC ${w.amount}, and gets the worst result`],
  'rope-taut': ['plain', 'comes to the end of the rope'],
  'part-done': ['good', (w) => `is past ${w.label}`],
  finishes: ['good', 'reaches the end of the route'],
  'reaches-foot': ['plain', 'is back at the foot'],
  acts: ['quiet', 'takes a standard action'],
  aids: ['plain', (w) => `aids ${w.other}`],
  'hops-up': ['plain', 'hops up'],
  'misses-hop': ['plain', (w) => `misses the hop, and loses ${w.feet} of movement`],

  slips: ['bad', 'loses their hold'],
  'lets-go': ['bad', 'lets go'],
  'jumps-down': ['plain', 'jumps down'],
  'knocked-off': ['bad', 'goes over the edge'],
  shaken: ['bad', 'is shaken loose'],
  'keeps-hold': ['good', 'keeps hold'],
  grabs: ['good', 'grabs hold and stops the fall'],
  'no-hands': ['bad', 'has no hand free to grab with'],
  'drops-gear': ['plain', 'drops what they were holding'],
  catches: ['good', (w) => `catches ${w.other}`],
  slows: ['plain', (w) => `slows ${w.other} but cannot hold them`],
  misses: ['bad', (w) => `fails to stop ${w.other}`],
  'too-heavy': ['bad', (w) => `cannot bear ${w.other}’s ${w.amount} lb`],
  'rope-holds': ['good', 'is held by the rope'],
  lands: ['bad', (w) => `hits the ground, ${w.feet} down`],
  splashes: ['plain', (w) => `hits the water, ${w.feet} down`],
  crouches: ['good', 'lands unhurt in a crouch'],
  prone: ['plain', 'is prone'],

  'grabs-edge': ['plain', 'grabs the edge and hangs from it'],
  'falls-short': ['bad', 'falls short'],
  'pulls-up': ['good', 'pulls up over the edge'],
  overruns: ['bad', 'overruns the move, flat-footed'],
  'in-mid-jump': ['plain', (w) => `owes ${w.feet} of the jump to the next move`],
  'hits-hurdle': ['bad', (w) => `fails to clear the ${w.feet} obstacle`],
  'drops-pole': ['quiet', 'lets go of the pole'],

  'treads-free': ['plain', 'treads water as a free action'],
  'treads-swift': ['plain', 'treads water as a swift action'],
  'treads-move': ['plain', 'treads water as a move action'],
  moors: ['plain', 'holds fast, with no need to swim'],
  'goes-under': ['plain', 'is under water, holding their breath'],
  surfaces: ['good', 'can breathe again'],
  'loses-breath': ['bad', (w) => `loses ${count(w.amount, 'round')} of breath`],
  'breath-left': ['quiet', (w) => `has ${count(w.amount, 'round')} of breath left`],
  drowning: ['bad', 'begins to drown, and is unconscious'],
  'drowning-worse': ['bad', 'is drowning, and dies at the end of their next turn'],
  untrained: ['bad', 'is untrained, and fails with no roll'],

  stalls: ['bad', 'stalls'],
  plummets: ['bad', 'begins to fall'],
  rights: ['good', 'pulls out of the fall'],
  hovers: ['plain', 'hovers'],
  'no-thermals': ['plain', 'finds no thermal'],

  fatigued: ['bad', 'is fatigued'],
  exhausted: ['bad', 'is exhausted'],
  fresh: ['good', 'is fresh again'],
  rests: ['plain', (w) => `rests for ${formatDuration(w.amount)}`],
  staggered: ['bad', 'is staggered'],
  disabled: ['bad', 'is disabled'],
  unconscious: ['bad', 'is unconscious'],
  dying: ['bad', 'is dying'],
  dead: ['bad', 'is dead'],
  well: ['good', 'can act freely again'],
  stabilises: ['good', 'stabilises'],
  'is-hurt': ['bad', 'is hurt'],
  'is-healed': ['good', 'is healed'],
  'effect-begins': ['plain', (w) => `gains ${w.label}${w.amount ? ` for ${formatDuration(w.amount)}` : ''}`],
  'effect-ends': ['plain', (w) => `loses ${w.label}`],

  works: ['quiet', (w) => `works at the wall, with ${count(w.amount, 'round')} to go`],
  'drives-piton': ['good', 'drives a piton and ties in'],
  'cuts-hold': ['good', (w) => `cuts holds for the next ${w.feet}`],
  'on-rope': ['quiet', (w) => `uses the rope, which goes ${w.feet} farther`],
  'on-holds': ['quiet', (w) => `uses the pitons or cut holds, which go ${w.feet} farther`],
  'loses-rope': ['bad', (w) => `has the rope torn from them by ${w.other}’s fall`],
  'ties-in': ['plain', (w) => `ties in on ${w.feet} of rope`],
  'ropes-to': ['plain', (w) => `is roped to ${w.other} by ${w.feet}`],
  unties: ['plain', 'unties'],
  'lowers-rope': ['plain', (w) => `fixes ${w.feet} of rope and lets it down`],
  'takes-hold': ['plain', (w) => `takes hold of ${w.other}`],
  'is-held': ['bad', 'is held'],
  'is-freed': ['plain', 'is no longer held'],
  struggles: ['plain', 'struggles'],

  joins: ['quiet', 'joins the scene'],
  leaves: ['quiet', 'leaves the scene'],
  'is-skipped': ['bad', 'misses their turn, as the next round has begun'],
  delays: ['quiet', (w) => `delays until after ${w.other}`],
  'plays-ahead': ['plain', (w) => `keeps to the plan for ${formatDuration(w.amount)} and covers ${w.feet}`],
  'stops-for-gm': ['plain', 'needs the GM'],
  'stops-for-breath': ['bad', 'is running short of breath'],
  'stops-for-effect': ['bad', (w) => `has one turn of ${w.label} left`],
  'stops-stuck': ['bad', (w) => `can make no progress on this plan${w.label && `. ${w.label.replace(/\.$/, '')}`}`],
  'stops-at-limit': ['quiet', 'is next, with the time played out'],
}

export const CAMPAIGN_HAPPENINGS: Readonly<Record<CampaignHappening, (words: Words, amount?: number) => string>> = {
  'scene-starts': (w) => `Scene begins: ${w.label}`,
  'scene-ends': (w) => `Scene ends: ${w.label}`,
  threatened: () => 'The scene is threatened: nobody takes 10',
  calm: () => 'The scene is calm again',
  'conditions-change': (w) => `Conditions change on ${w.label || `part ${w.amount}`}`,
  'roll-dropped': () => 'The roll that was waiting is dropped, and its step was not taken',
  'time-passes': (w) => `Time passes: ${formatDuration(w.amount)}`,
  'ruleset-changes': (w) => `The campaign changes to the ${w.label} rules`,
  'house-rule': (w, amount) => `House rule: ${w.label}${amount === undefined ? '' : ` is now ${amount}`}`,
  'session-starts': (w) => `Game session: ${w.label}`,
  imported: (w) => `Imported ${count(w.amount, 'character')}`,
}

export const CHECK_NAMES: Readonly<Record<CheckPurpose, string>> = {
  climb: 'climb check',
  swim: 'swim check',
  fly: 'fly check',
  jump: 'jump check',
  'hop-up': 'check to hop up',
  'jump-down': 'check to jump down',
  soften: 'check to soften the fall',
  grab: 'check to grab hold',
  catch: 'check to stop the fall',
  touch: 'touch attack to catch',
  hold: 'check to keep hold',
  edge: 'Reflex save to grab the edge',
  thermals: 'check to find a thermal',
  fatigue: 'check against fatigue',
  depth: 'check against the depth',
  breath: 'check to hold breath',
  initiative: 'initiative',
  skill: 'check',
}

export const DICE_NAMES: Readonly<Record<DicePurpose, string>> = {
  fall: 'distance fallen',
  damage: 'damage',
  nonlethal: 'nonlethal damage',
  healing: 'healing',
  stabilise: 'roll to stabilise, on a 1',
}

export const ROLLER_WORDS: Readonly<Record<Roller, string>> = { belay: 'Belay rolled', typed: 'typed', ten: 'took 10' }

export const OVERRULED: Readonly<Record<string, string>> = {
  initiative: 'initiative',
  hp: 'hit points',
  nonlethal: 'nonlethal damage',
  handsFull: 'full hands',
  senseless: 'unconscious',
  along: 'position',
}
