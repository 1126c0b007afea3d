import { z } from 'zod'

/** Of Belay's JSON files. It rises only when an older Belay could no longer read them. */
export const JSON_VERSION = 1

/** What each of Belay's JSON files starts with, to say what it holds. */
export function envelope<Holds extends string>(belay: Holds): { belay: Holds; version: typeof JSON_VERSION } {
  return { belay, version: JSON_VERSION }
}

export function envelopeSchema<Holds extends string>(
  holds: Holds,
): z.ZodObject<{ belay: z.ZodLiteral<Holds>; version: z.ZodLiteral<typeof JSON_VERSION> }> {
  return z.object({ belay: z.literal(holds), version: z.literal(JSON_VERSION) })
}
