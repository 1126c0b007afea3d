import { abilityModifier, profileOf } from '../character/profile'
import type { Ability, Bonus, Sheet } from '../character/sheet'
import { sizeSteps } from '../character/size'
import { sum } from '../dice/modifier'
import { formatModifiers } from '../log/narrate'
import { refuse } from '../refusal'
import type { Rulebook } from '../rulebook/ruleset'
import { rulebookOf, RULESETS } from '../rulesets'
import { totalFor } from '../scene/skill-check'
import { signed } from '../units'
import { fresh, Remarks } from './creature'
import { classSkillBonus, MOVEMENT, skillId, type Game } from './vocabulary'

/** What a source says about its skills. */
export interface Printed {
  readonly game: Game
  /** By lower-case name. */
  readonly totals: Readonly<Record<string, number>>
  readonly hitDice: number
  /** Racial bonuses that the text speaks of, by skill id. One that the total has no room for is passed over. */
  readonly racial?: ReadonlyMap<string, number>
  /** The skills for which the text says that it uses Dex. */
  readonly usesDex?: readonly string[]
  /** What its manoeuvrability adds to Fly. */
  readonly manoeuvre?: number
}

const NATURAL_BONUS = 8
/** The books' sums are often this far out, so a total this much too low still holds a racial bonus. */
const SLIP = 2
const DOUBLING_FEATS = ['Skill Focus', 'Athletic', 'Acrobatic']
const DOUBLING_RANKS = 10

/** The skills that are worked back, in order. */
const ORDER: readonly (readonly [skill: string, ability: Ability])[] = [
  ['tumble', 'dex'],
  ['climb', 'str'],
  ['swim', 'str'],
  ['jump', 'str'],
  ['acrobatics', 'dex'],
  ['fly', 'dex'],
  ['use-rope', 'dex'],
  ['perception', 'wis'],
  ['survival', 'wis'],
]

/** The rules that printed totals follow: those with a skill for each way of moving. */
export const BASE_GAME: Rulebook = rulebookOf(
  RULESETS.find(({ skills }) => MOVEMENT.every((id) => skills.some((skill) => skill.id === id)))?.id ??
    refuse('No ruleset has Climb, Swim and Jump.'),
)

function withBonus(sheet: Sheet, bonus: Bonus): Sheet {
  return { ...sheet, bonuses: [...sheet.bonuses, bonus] }
}

function withRanks(sheet: Sheet, skill: string, ranks: number): Sheet {
  return { ...sheet, ranks: { ...sheet.ranks, [skill]: ranks } }
}

/** The part of a total that nothing in the source accounts for. */
function asPrinted(skill: string, label: string, total: number, value: number, remarks: Remarks): Bonus {
  remarks.check(
    `Ranks and named bonuses do not explain ${signed(value)} of its ${label} ${signed(total)}. That is kept as a bonus named "as printed".`,
  )
  return { label: 'as printed', target: skill, type: 'untyped', value }
}

/** Takes one printed total apart. */
class Working {
  private readonly natural: boolean

  constructor(
    private sheet: Sheet,
    private readonly printed: Printed,
    private readonly skill: string,
    private readonly ability: Ability,
    private readonly total: number,
  ) {
    this.sheet = withRanks(sheet, skill, 0)
    this.natural = (skill === 'climb' || skill === 'swim') && sheet.speeds[skill] > 0
  }

  /** What Pathfinder adds that the base game does not. */
  private get difference(): number {
    const { sheet, skill, printed } = this
    const penalty = profileOf(fresh(sheet)).checkPenalty.value
    if (printed.game !== 'Pathfinder') return 0
    if (skill === 'swim') return -penalty
    if (skill === 'fly') return penalty - 2 * sizeSteps(sheet.size) + (printed.manoeuvre ?? 0)
    return skill === 'acrobatics' ? penalty : 0
  }

  /** How much of the total this sheet leaves unexplained. */
  private gap(sheet = this.sheet): number {
    return this.total - this.difference - sum(totalFor(BASE_GAME, fresh(sheet), this.skill, this.ability).modifiers)
  }

  /** A mindless creature has no ranks. */
  private get mostRanks(): number {
    if (this.sheet.abilities.int === null) return 0
    return Math.min(200, Math.max(1, Math.floor(this.printed.hitDice)) + (this.printed.game === '3.5' ? 3 : 0))
  }

  private tryDex(): void {
    const { sheet, skill } = this
    const { game, usesDex = [] } = this.printed
    if (!MOVEMENT.includes(skill) || abilityModifier(sheet.abilities.dex) <= abilityModifier(sheet.abilities.str))
      return
    const nimble = { ...sheet, traits: [...sheet.traits, `${skill}s-with-dex`] }
    const left = this.gap(nimble)
    const tiny = sizeSteps(sheet.size) <= -2
    // Text that names the skills which use Dex has named them all.
    const fits = usesDex.length === 0 && (left === 0 || (game === 'Pathfinder' && tiny)) && skill !== 'jump'
    const needed = this.gap() > this.mostRanks + (game === '3.5' ? 0 : 3)
    if (left >= 0 && (usesDex.includes(skill) || ((this.natural || tiny) && (fits || needed)))) this.sheet = nimble
  }

  private tryRacial(remarks: Remarks): void {
    const stated = this.printed.racial?.get(this.skill) ?? 0
    // The text's figure includes a natural speed's, which each ruleset counts in its own way.
    const value = this.natural && stated >= NATURAL_BONUS ? stated - NATURAL_BONUS : stated
    if (value === 0) return
    const type = this.natural ? 'untyped' : 'racial'
    const helped = withBonus(this.sheet, { label: 'racial', target: this.skill, type, value })
    if (this.gap(helped) >= 0 || (this.gap(helped) >= -SLIP && this.gap() > 0)) this.sheet = helped
    else if (this.gap() > 0 && MOVEMENT.includes(this.skill))
      remarks.check(
        `Its ${this.skill} total has no room for the racial ${signed(value)} in its text, which was left out.`,
      )
  }

  /** Pathfinder adds a class skill's bonus, and doubles a feat's at 10 ranks. */
  private tryTraining(): void {
    const { skill } = this
    const classSkill = classSkillBonus(skill)
    if (this.mostRanks > 0 && this.gap() > classSkill.value) this.sheet = withBonus(this.sheet, classSkill)
    const { modifiers } = totalFor(BASE_GAME, fresh(this.sheet), skill, this.ability)
    const value = sum(modifiers.filter(({ label }) => DOUBLING_FEATS.includes(label)))
    if (value > 0 && Math.min(this.mostRanks, this.gap() - value) >= DOUBLING_RANKS)
      this.sheet = withBonus(this.sheet, { label: 'feats at 10 ranks', target: skill, type: 'untyped', value })
  }

  /** A beast has few skill points and no gear, so a total past its reach holds a racial +4 or +8 before any rank. */
  private get ranks(): number {
    const [gap, int] = [this.gap(), this.sheet.abilities.int ?? 0]
    const racial = gap > this.mostRanks && int <= 2 ? Math.min(NATURAL_BONUS, gap - (gap % 4)) : 0
    return Math.max(0, Math.min(gap - racial, this.mostRanks))
  }

  solve(remarks: Remarks): Sheet {
    const { skill, printed } = this
    this.tryRacial(remarks)
    this.tryDex()
    if (printed.game === 'Pathfinder') this.tryTraining()
    const { ranks } = this
    const left = this.gap() - ranks
    this.sheet = withRanks(this.sheet, skill, ranks)
    if (!MOVEMENT.includes(skill)) return this.sheet

    const { label, modifiers } = totalFor(BASE_GAME, fresh(this.sheet), skill, this.ability)
    const once = this.difference === 0 ? '' : ', with armour counted once, as Pathfinder does'
    const parts = formatModifiers(modifiers).replace(/^\+ /, '') || '0 ranks'
    remarks.worked(
      `${label} ${signed(this.total)} is ${parts}${left === 0 ? '' : ` ${formatModifiers([{ label: 'more', value: left }])}`}${once}.`,
    )
    return left === 0 ? this.sheet : withBonus(this.sheet, asPrinted(skill, label, this.total, left, remarks))
  }
}

/** Finds the ranks that give the printed totals, by asking the base game what the sheet has without them. */
export function workBack(
  start: Sheet,
  printed: Printed,
  remarks: Remarks,
): Pick<Sheet, 'ranks' | 'bonuses' | 'traits'> {
  const totals = new Map(Object.entries(printed.totals).map(([name, total]) => [skillId(name), total]))
  const solveAll = (from: Sheet, said: Remarks): Sheet =>
    ORDER.reduce((sheet, [skill, ability]) => {
      const total = totals.get(skill)
      return total === undefined ? sheet : new Working(sheet, printed, skill, ability, total).solve(said)
    }, from)

  // Jump and Tumble each lend the other a bonus, so a trial run finds Jump's ranks before Tumble's are settled.
  const trial = totals.has('tumble') && totals.has('jump') ? solveAll(start, new Remarks()).ranks.jump : undefined
  const { ranks, bonuses, traits } = solveAll(trial === undefined ? start : withRanks(start, 'jump', trial), remarks)
  return { ranks, bonuses, traits }
}

/** For a source that stores ranks as well as totals: the sheet's bonuses, with whatever else the totals hold. */
export function explainTotals(sheet: Sheet, totals: Printed['totals'], remarks: Remarks): Bonus[] {
  const extras = MOVEMENT.flatMap((skill): Bonus[] => {
    const { label, modifiers } = totalFor(BASE_GAME, fresh(sheet), skill, null)
    const total = totals[skill]
    return total === undefined || total === sum(modifiers)
      ? []
      : [asPrinted(skill, label, total, total - sum(modifiers), remarks)]
  })
  return [...sheet.bonuses, ...extras]
}
