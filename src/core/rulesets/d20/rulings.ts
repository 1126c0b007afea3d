import type { Ruling } from '../../rulebook/book'

/** The rulings made for Unified that also fill the SRD's silences. */
export const D20_RULINGS: readonly Ruling[] = [
  {
    id: 'U3',
    basis: 'base',
    title: 'Fatigue',
    text: 'Fatigue takes 2 from Str and Dex. Exhaustion takes 6, and half of every speed. Both forbid running and charging.',
  },
  {
    id: 'U4',
    basis: 'reading',
    title: 'Moves',
    text: 'Distances keep their fractions. The turn stops at a fall, caught or not, at the end of the part and at the foot of a wall, but not at the surface or the bottom. Merely clinging is unchecked, and is all that a climber with a full hand can do; treading water is checked. Failing before leaving the ground costs only the move.',
  },
  {
    id: 'U5',
    basis: 'reading',
    title: 'Catching oneself',
    text: 'Every faller with a free hand tries once, at −5 if it is only one, with nothing added for pace. Passing leaves them where they were. Someone who goes over an edge tries against DC 20, and hangs from it.',
  },
  {
    id: 'U6',
    basis: 'assumed',
    title: 'Going under',
    text: 'A bad failure, a turn with no action, or any failed check after a blow sinks a swimmer 5 ft. If they are under already, the GM may have the current take them, or nothing happen.',
  },
  {
    id: 'U10',
    basis: 'reading',
    title: 'The hourly check',
    text: 'Turns of swimming and powered flight are counted from the last rest, and every 600th ends with the check.',
  },
  {
    id: 'U11',
    basis: 'assumed',
    title: 'Jumps',
    text: 'A running start takes 20 ft. Unified’s lost table is replaced by the 3.0 SRD’s: its distance is scaled by speed over 30, then held to a cap that is not scaled. Melee reach is none under Small, 5 ft for Small and Medium, and 5 ft more per size beyond.',
  },
  {
    id: 'U12',
    basis: 'assumed',
    title: 'Aid and rage',
    text: 'Aid is +2 on the ally’s next turn. A rage power is worth the barbarian’s level for as long as the rage lasts. Corner Perch has no rule that Belay knows, and changes nothing.',
  },
  {
    id: 'U13',
    basis: 'assumed',
    title: 'Touching and tumbling',
    text: 'A faller gives up their Dex to be caught, so the touch attack is against 10 and their size. A rope needs no touch. On a deliberate drop, anyone with ranks in Acrobatics or Tumble also tries it at DC 15, for another 10 ft off.',
  },
]
