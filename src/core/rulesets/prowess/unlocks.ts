import type { Unlock } from '../../rulebook/ruleset'
import type { Tables } from './tables'

export function unlocks({ gates, jumpGates }: Tables): Unlock[] {
  const athletics = (rank: number, name: string, text: string): Unlock => ({ skill: 'athletics', rank, name, text })
  const jump = (rank: number, name: string, text: string): Unlock => ({ skill: 'jump', rank, name, text })
  return [
    athletics(
      gates.brachiation,
      'Brachiation',
      'Swings from branch or chandelier at half speed, with no check. The holds must come within 5 ft of each other.',
    ),
    athletics(gates.combatAthlete, 'Combat Athlete', 'Is not flat-footed on a wall or in water.'),
    athletics(gates.spider, 'Touch of a Spider', `Climbs surfaces up to DC ${gates.skilledDc}.`),
    athletics(gates.spider, 'Fleet of Arm and Leg', `Swims waters up to DC ${gates.skilledDc}.`),
    athletics(gates.monkey, 'Arms of a Monkey', 'Swings at full speed, or at half with one hand.'),
    athletics(
      gates.einHander,
      'Ein Hander',
      'Climbs, swims and grabs with one hand, keeps a shield’s bonus, and goes flat out with both hands free.',
    ),
    athletics(gates.gecko, 'Touch of a Gecko', 'Climbs any surface.'),
    athletics(gates.gecko, 'Torpedo', 'Swims any water.'),
    athletics(
      gates.neinHander,
      'Nein Hander',
      'Climbs, swims and grabs with no hands, goes flat out with one, and fights under water at no penalty.',
    ),
    jump(jumpGates.control, 'High Jump and Long Jump', 'Controls a jump’s length at no penalty.'),
    jump(jumpGates.competent, 'Competent Jumper', 'Lands upright at no penalty.'),
    jump(jumpGates.atlasLong, 'Atlas Long Jump', 'Has half as much move again before a long jump overruns.'),
    jump(jumpGates.atlasHigh, 'Atlas High Jump', 'Jumps half as high as far.'),
    jump(jumpGates.winds, 'Leap of the Winds', 'Jumps half as far again, with twice the move before overrunning.'),
    jump(jumpGates.heavens, 'Leap of the Heavens', 'Jumps as high as the table says far.'),
  ]
}
