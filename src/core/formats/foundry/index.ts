import { MOST_CHARACTERS } from '../../campaign/commands'
import { refuse } from '../../refusal'
import { quoted, type Creature, type Given } from '../creature'
import { skillId } from '../vocabulary'
import { readD35e } from './d35e'
import { challengeOf, Document, sizeOf, SKILL_NAMES } from './document'
import { readPf1 } from './pf1'

function isActor(json: unknown): boolean {
  return new Document(json).system.at('abilities') !== undefined
}

/** Older files do not name their system, but only D35E has a Jump skill, and neither has 5e's proficiency. */
function systemOf(actor: Document): string {
  const named = actor.text('_stats.systemId', 'flags.exportSource.system')
  if (named) return named
  if (actor.system.at('abilities.str.proficient') !== undefined) return 'dnd5e'
  return actor.system.at('skills.jmp') === undefined ? 'pf1' : 'D35E'
}

function readActor(json: unknown): Creature {
  const actor = new Document(json)
  const { system } = actor
  const isCharacter = actor.text('type') === 'character'
  const ranks = Object.entries(SKILL_NAMES).flatMap(([code, name]) => {
    const rank = system.number(`skills.${code}.rank`, `skills.${code}.points`)
    return rank ? [[skillId(name), rank] as const] : []
  })
  const common: Given = {
    name: actor.text('name'),
    kind: isCharacter ? 'character' : 'creature',
    level: isCharacter ? undefined : challengeOf(system),
    size: sizeOf(system),
    ranks: Object.fromEntries(ranks),
  }
  const id = systemOf(actor)
  if (id.toLowerCase() === 'd35e') return readD35e(actor, common)
  if (id.toLowerCase() === 'pf1') return readPf1(actor, common)
  return refuse(`It is a Foundry actor for the system ${quoted(id)}. Belay reads D35E and PF1.`)
}

function parse(text: string): unknown {
  try {
    // A compendium has an actor on each line.
    return JSON.parse(/^\{.*\}\n\{/.test(text) ? `[${text.trim().replace(/\n+/g, ',')}]` : text)
  } catch (error) {
    return refuse(`It starts like JSON, but is not valid: ${(error as Error).message.replace(/\s+/g, ' ')}`)
  }
}

/** One exported actor, or a list of them. */
export function readActors(text: string): Creature[] {
  const actors = [parse(text)].flat().filter(isActor)
  if (actors.length === 0) refuse('It is JSON, but not a Foundry actor with ability scores.')
  if (actors.length > MOST_CHARACTERS) refuse(`It has more than ${MOST_CHARACTERS} actors.`)
  return actors.map(readActor)
}
