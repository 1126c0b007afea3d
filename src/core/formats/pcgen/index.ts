import { ABILITY_LABELS } from '../../character/modifiers'
import { abilityModifier } from '../../character/profile'
import { ABILITIES, type Ability } from '../../character/sheet'
import { refuse } from '../../refusal'
import { signed } from '../../units'
import { creatureOf, listed, quoted, Remarks, type Creature, type Given } from '../creature'
import { baseSave, classSkillBonus, featBenefits, plain, skillId, SKILLS, type Game } from '../vocabulary'
import { gearOf } from './gear'
import { PcgFile, type Line } from './lines'
import { BOOKKEEPING, CLASSES, HALF_DRAGON, RACES, type Race } from './tables'

export function isPcgen(text: string): boolean {
  return /^[ \t]{0,20}(PCGVERSION|CHARACTERNAME):/im.test(text) && /^[ \t]{0,20}(STAT|GAMEMODE):/im.test(text)
}

function total(numbers: readonly number[]): number {
  return numbers.reduce((a, b) => a + b, 0)
}

/** The race with its templates, as far as Belay knows them. */
function raceOf(file: PcgFile, game: Game, remarks: Remarks): (Race & { readonly fly?: number }) | undefined {
  const name = file.value('RACE')
  // "Dwarf (Hill)" is the core dwarf, and "Elf (Drow)" is a race of its own.
  const branch =
    /\((drow|duergar|svirfneblin)\)/i.exec(name)?.[1] ?? name.replace(/\((hill|high|rock|lightfoot)\)/i, '')
  const race = RACES.get(plain(name)) ?? RACES.get(plain(branch))
  if (!race)
    remarks.check(
      `${quoted(name)} is not a core race, so these are base scores. Check its size, speeds, scores, hit points and Reflex.`,
    )
  if (race?.uncommon)
    remarks.check(
      `${quoted(name)} is not a core race. Check its size, speed and scores, which are the usual ones for it.`,
    )
  const templates = file
    .lines('TEMPLATESAPPLIED')
    .map((line) => line.text('NAME'))
    .filter((template) => !BOOKKEEPING.test(template) && plain(template) !== plain(name))
  const draconic = race && templates.some((template) => /^half.dragon/i.test(template))
  const others = templates.filter((template) => !(draconic && HALF_DRAGON.parts.test(template)))
  if (others.length > 0)
    remarks.check(`Templates are not applied: ${listed(others)}. Check its scores, size and speeds.`)
  if (!draconic) return race

  remarks.check('Check its scores and fly speed, which have the usual half-dragon template applied.')
  const [own, added] = [race.adjustments[game], HALF_DRAGON.adjustments[game]]
  const both = Object.fromEntries(ABILITIES.map((ability) => [ability, (own[ability] ?? 0) + (added[ability] ?? 0)]))
  return { ...race, adjustments: { ...race.adjustments, [game]: both }, fly: HALF_DRAGON.flySpeed(race, game) }
}

/** Increases by level are already in the stored scores. A race's are not, nor is the one that a Pathfinder human chooses. */
function scoresOf(
  file: PcgFile,
  racial: Race['adjustments'][Game],
  remarks: Remarks,
): Partial<Record<Ability, number>> {
  const choices = file
    .lines('ABILITY')
    .filter(({ value }) => /^ability bonus$/i.test(value))
    .map((line) => plain(line.text('KEY')))
  const scores: Partial<Record<Ability, number>> = {}
  for (const ability of ABILITIES) {
    const stored = Number.parseInt(
      file
        .lines('STAT')
        .find(({ value }) => plain(value) === ability)
        ?.text('SCORE') ?? '',
    )
    if (Number.isNaN(stored)) continue
    const change = (racial[ability] ?? 0) + (choices.some((key) => key.startsWith(`2${ability}`)) ? 2 : 0)
    if (change !== 0) remarks.worked(`${ABILITY_LABELS[ability]} ${stored} ${signed(change)} for its race.`)
    scores[ability] = stored + change
  }
  return scores
}

function skillsOf(file: PcgFile, game: Game): Required<Pick<Given, 'ranks' | 'bonuses'>> {
  const trained = file.lines('SKILL').filter((line) => line.number('RANKS') > 0)
  const tracked = (line: Line): boolean => SKILLS.some(({ id }) => id === skillId(line.value))
  const classSkills = trained.filter(
    (line) => game === 'Pathfinder' && tracked(line) && line.all('CLASSSKILL').includes('Y'),
  )
  return {
    ranks: Object.fromEntries(trained.map((line) => [skillId(line.value), line.number('RANKS')])),
    bonuses: classSkills.map((line) => classSkillBonus(skillId(line.value))),
  }
}

export function readPcgen(text: string): Creature {
  const file = new PcgFile(text)
  if (file.lines('CHARACTERNAME').length > 1)
    refuse('It holds more than one PCGen character. Import each from its own file.')
  const remarks = new Remarks()
  const mode = file.value('GAMEMODE')
  const game = /pathfinder/i.test(mode) ? 'Pathfinder' : '3.5'
  if (!/pathfinder|35e/i.test(mode)) remarks.check(`Its game mode is ${quoted(mode)}, and it was read as 3.5.`)
  const race = raceOf(file, game, remarks)
  const abilities = scoresOf(file, race?.adjustments[game] ?? {}, remarks)

  const classes = file
    .lines('CLASS')
    .map((line) => ({ name: line.value, levels: line.number('LEVEL'), known: CLASSES.get(plain(line.value)) }))
    .filter(({ levels }) => levels > 0)
  const levelsIn = (name: string): number =>
    total(classes.filter((taken) => plain(taken.name) === name).map(({ levels }) => levels))
  const level = total(classes.map(({ levels }) => levels))
  const unknown = classes.filter(({ known }) => !known).map(({ name }) => name)
  if (unknown.length > 0)
    remarks.check(`Check Reflex and base attack: Belay took the poorest progress for ${listed(unknown)}.`)

  const taken = [...file.lines('FEAT'), ...file.lines('ABILITY')].map((line) => ({
    line,
    key: line.text('KEY') || line.value,
  }))
  const times = (name: string): number =>
    total(taken.filter(({ key }) => plain(key) === name).map(({ line }) => line.times))
  const feats = featBenefits(
    taken.map(({ key, line }) => `${key} ${line.text('APPLIEDTO')}`),
    game,
  )
  const rolled = total(file.lines('CLASSABILITIESLEVEL').map((line) => line.number('HITPOINTS')))
  const toughness = times('toughness') * (game === 'Pathfinder' ? Math.max(3, level) : 3)
  const maxHp = Math.max(
    1,
    rolled + abilityModifier(abilities.con ?? null) * level + times('bonushitpoint') + toughness,
  )
  const grace = levelsIn('paladin') >= 2 ? Math.max(0, abilityModifier(abilities.cha ?? null)) : 0
  const saves = total(classes.map(({ levels, known }) => baseSave(levels, known?.[1] ?? false)))
  const reflex =
    saves + abilityModifier(abilities.dex ?? null) + (race?.luck ?? 0) + grace + 2 * times('lightningreflexes')
  remarks.worked(`Hit points are ${rolled} rolled, with Con and feats. Reflex and base attack come from its classes.`)

  const training = game === 'Pathfinder' ? Math.min(4, Math.floor((levelsIn('fighter') + 1) / 4)) : 0
  const gear = gearOf(file, game, training, remarks)
  const monk = gear.armour.weight === 'none' ? 10 * Math.floor(levelsIn('monk') / 3) : 0
  const fast = monk + (levelsIn('barbarian') > 0 && gear.armour.weight !== 'heavy' ? 10 : 0) + 5 * times('fleet')
  const skills = skillsOf(file, game)
  const given: Given = {
    name: file.value('CHARACTERNAME'),
    level: level || undefined,
    size: race?.size,
    height: Number((Number(file.value('HEIGHT')) / 12).toFixed(2)) || undefined,
    weight: Number(file.value('WEIGHT')) || undefined,
    abilities,
    maxHp: rolled > 0 ? maxHp : undefined,
    reflex,
    baseAttack: total(classes.map(({ levels, known }) => Math.floor(levels * (known?.[0] ?? 1 / 2)))),
    speeds: race && { land: race.speed + fast, fly: race.fly },
    armour: gear.armour,
    load: gear.load,
    ranks: skills.ranks,
    bonuses: [...skills.bonuses, ...feats.bonuses, ...gear.bonuses],
    traits: [...(race?.trait ? [race.trait] : []), ...feats.traits, ...gear.traits],
  }
  return creatureOf(given, remarks, { source: 'PCGen', totals: {} })
}
