import { z } from 'zod'
import * as field from '../fields'
import { HOUR, MINUTE } from '../time'
import { bonusSchema, SPEED_MODES } from './sheet'

export const effectSchema = z.object({
  label: field.name,
  /** The bearer's turns still to be covered, or null until it is ended. */
  rounds: field.tally.min(1).nullable(),
  bonuses: z.array(bonusSchema).max(50).default([]),
  traits: z.array(field.id).max(50).default([]),
  /** Speeds that it grants. */
  speeds: z.partialRecord(z.enum(SPEED_MODES), z.number().min(0).max(10_000)).default({}),
  /** It leaves its bearer fatigued, as rage does. */
  tiring: z.boolean().default(false),
})
export type Effect = Readonly<z.infer<typeof effectSchema>>

const readyEffects: z.input<typeof effectSchema>[] = [
  {
    label: 'Rage',
    rounds: 7,
    bonuses: [
      { label: 'rage', target: 'str', type: 'morale', value: 4 },
      { label: 'rage', target: 'con', type: 'morale', value: 4 },
    ],
    traits: ['raging'],
    tiring: true,
  },
  { label: 'Water breathing', rounds: 10 * HOUR, traits: ['water-breathing'] },
  {
    label: 'Bull’s strength',
    rounds: 3 * MINUTE,
    bonuses: [{ label: 'bull’s strength', target: 'str', type: 'enhancement', value: 4 }],
  },
  {
    label: 'Bear’s endurance',
    rounds: 3 * MINUTE,
    bonuses: [{ label: 'bear’s endurance', target: 'con', type: 'enhancement', value: 4 }],
  },
  {
    label: 'Expeditious retreat',
    rounds: MINUTE,
    bonuses: [{ label: 'expeditious retreat', target: 'speed', type: 'enhancement', value: 30 }],
  },
  { label: 'Jump spell', rounds: MINUTE, traits: ['jump-spell'] },
  { label: 'Spider climb', rounds: 30 * MINUTE, speeds: { climb: 20 } },
  { label: 'Fly', rounds: 5 * MINUTE, speeds: { fly: 60 } },
]

/** Common effects at their least caster level, as a start for the GM's own. */
export const READY_EFFECTS: readonly Effect[] = readyEffects.map((effect) => effectSchema.parse(effect))
