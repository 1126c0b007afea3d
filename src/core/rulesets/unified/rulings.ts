import type { Ruling } from '../../rulebook/book'
import { D20_RULINGS } from '../d20/rulings'

const OWN: readonly Ruling[] = [
  {
    id: 'U1',
    basis: 'reading',
    title: 'The check',
    text: 'Athletics adds Str, ranks and the armour check penalty, which water doubles. Ranks are left out in water without Practiced Swimmer, and in the air without Born Flyer or innate flight, though they always set the depth limit. A swim speed does not bring the ranks; it only spares the automatic failure after a blow. Endurance adds its own ranks and Con.',
  },
  {
    id: 'U2',
    basis: 'reading',
    title: 'Natural speeds',
    text: 'They give a racial +8 and their full speed for each checked move. Their only other paces are the charge and the run, at −5. Natural climbers and swimmers, and trained flyers, may take 10 on every such check, forced ones too.',
  },
  {
    id: 'U7',
    basis: 'reading',
    title: 'Breath',
    text: 'Breath lasts Con rounds, or double with Heart of the Sea, and then takes Endurance against a DC that stays 10. A submerged swimmer who fails the check after a blow also checks Endurance, breath or no breath. Failing that, they start to drown when their next turn ends, unless it ends in air.',
  },
  {
    id: 'U8',
    basis: 'reading',
    title: 'Depth',
    text: 'The limit is 10 ft per rank, and never under 5 ft. Each turn that ends below it brings Endurance at DC 10, plus 1 per preceding turn of the kind and 1 per whole 10 ft of excess. Those who need no air are spared.',
  },
  {
    id: 'U9',
    basis: 'reading',
    title: 'Stalls and falls',
    text: 'A fall starts with 150 ft. Every later turn allows one check at −5, which stops the fall and does no more; otherwise it is 300 ft further. A stall’s −5 touches the next move alone. The untrained stall when struck. Size helps the large, as the text has it.',
  },
  {
    id: 'U14',
    basis: 'assumed',
    title: 'The lost tables',
    text: 'The text’s DC tables did not survive. Climbing uses the SRD’s plus 5, which matches the DC 20 given for pitons. Swimming uses the SRD’s. Flying and wind use Pathfinder’s, with a guessed 5 for level flight.',
  },
  {
    id: 'U15',
    basis: 'assumed',
    title: 'Manoeuvres and gliding',
    text: 'A flyer faces the higher of the air’s DC and the manoeuvre’s; gliding is the printed DC 0. Each turn, a glider without innate flight checks the better of Perception and Survival at DC 15, or loses a quarter of the distance in height.',
  },
  {
    id: 'U16',
    basis: 'reading',
    title: 'Braced for a blow',
    text: 'The +5 on the check after a blow goes to a climber who has had no turn yet, or whose last turn covered a quarter of their land speed or less.',
  },
]

export const RULINGS = [...OWN, ...D20_RULINGS].sort((a, b) => a.id.localeCompare(b.id, 'en', { numeric: true }))
