import { z } from 'zod'
import { FATIGUE_LEVELS } from '../character/body'
import { SIZES } from '../character/size'
import * as field from '../fields'
import { RULESETS } from '../rulesets'

// The scenario file format, as docs/scenarios.md describes it.

const { feet, dc, bonus, tally } = field
const length = feet.positive()
const conditions = z.array(field.id).default([])

const obstacleSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('climb'),
    length,
    dc,
    shape: z.enum(['wall', 'slope', 'overhang']).default('wall'),
    conditions,
  }),
  z.object({ kind: z.literal('water'), length, depth: feet, dc, conditions }),
  z.object({ kind: z.literal('air'), length, altitude: feet, dc, conditions }),
  z.object({ kind: z.literal('gap'), length, depth: feet }),
  z.object({ kind: z.literal('ledge'), length }),
])

const score = z.int().min(0).max(200).nullable().default(10)
const speed = z.number().min(0).max(10_000).optional()

const characterSchema = z.object({
  name: field.name,
  size: z.enum(SIZES).default('medium'),
  height: z.number().positive().max(1000).default(6),
  str: score,
  dex: score,
  con: score,
  hp: z.int().min(1).max(100_000).default(30),
  cr: z.number().min(0).max(100).default(0),
  reflex: bonus.default(0),
  armorCheckPenalty: z.int().min(-50).max(0).default(0),
  handsFull: z.int().min(0).max(2).default(0),
  speeds: z.object({ land: speed, climb: speed, swim: speed, fly: speed }).default({}),
  ranks: z.record(field.id, z.number().min(0).max(200).multipleOf(0.5)).default({}),
  traits: z.array(field.id).default([]),
  start: z
    .object({ position: feet, depth: feet, exertion: tally, fatigue: z.enum(FATIGUE_LEVELS), nonlethal: tally })
    .partial()
    .default({}),
})

const everyStep = {
  who: z.string().optional(),
  dice: z.array(z.number()).default([]),
  repeat: z.int().min(1).max(100_000).default(1),
  catcher: z.string().optional(),
}

const everyTurn = {
  ...everyStep,
  moves: z.int().min(0).max(100).optional(),
  take10: z.boolean().default(false),
  standardAction: z.boolean().default(false),
  flatOut: z.boolean().default(false),
  pace: z.enum(['cautious', 'normal', 'rapid']).default('normal'),
}

const climbSchema = z.object({ do: z.literal('climb'), ...everyTurn, toward: z.enum(['up', 'down']).default('up') })

const stepSchema = z.discriminatedUnion('do', [
  climbSchema,
  z.object({ do: z.literal('swim'), ...everyTurn, toward: z.enum(['across', 'down', 'up']).default('across') }),
  z.object({ do: z.literal('fly'), ...everyTurn }),
  z.object({
    do: z.literal('jump'),
    ...everyTurn,
    runUp: feet.default(0),
    landOnFeet: z.boolean().default(false),
    uncontrolled: z.boolean().default(false),
  }),
  z.object({ do: z.literal('wait'), ...everyStep }),
  z.object({ do: z.literal('damage'), ...everyStep, amount: z.int().min(0).max(100_000) }),
  z.object({ do: z.literal('rest'), ...everyStep, minutes: z.number().min(0.1).max(1_000_000) }),
  z.object({ do: z.literal('odds'), ...everyStep, plan: climbSchema }),
])

const scenarioSchema = z
  .object({
    name: z.string().default(''),
    ruleset: z.enum(RULESETS.map(({ id }) => id)),
    threatened: z.boolean().default(false),
    houseRules: z.object({ exertion: z.boolean().optional() }).default({}),
    obstacle: obstacleSchema,
    characters: z.array(characterSchema).min(1),
    steps: z.array(stepSchema),
  })
  .superRefine(({ characters, steps, obstacle }, context) => {
    const complain = (message: string, ...path: (string | number)[]): void =>
      context.addIssue({ code: 'custom', message, path })
    const names = characters.map(({ name }) => name)
    for (const [index, { name, start }] of characters.entries()) {
      if (names.indexOf(name) < index) complain(`Two characters are called "${name}"`, 'characters', index, 'name')
      if ((start.position ?? 0) > obstacle.length)
        complain('That is past the obstacle’s end', 'characters', index, 'start', 'position')
      if ((start.depth ?? 0) > (obstacle.kind === 'water' ? obstacle.depth : 0))
        complain('The water is not that deep', 'characters', index, 'start', 'depth')
    }
    for (const [index, step] of steps.entries()) {
      for (const key of ['who', 'catcher'] as const) {
        const name = step[key]
        if (name !== undefined && !names.includes(name))
          complain(`No character is called "${name}"`, 'steps', index, key)
      }
    }
  })

export const scenarioFileSchema = z.array(scenarioSchema)

export type Scenario = z.infer<typeof scenarioSchema>
export type ScenarioCharacter = z.infer<typeof characterSchema>
export type ScenarioStep = z.infer<typeof stepSchema>
