import { z } from 'zod'

// The bounds that every schema shares. Each is far above what a table brings.
export const id = z.string().min(1).max(64)
export const name = z.string().trim().min(1, 'Give it a name').max(200)
export const label = z.string().trim().max(200)
export const prose = z.string().max(100_000)
export const feet = z.number().min(0).max(1_000_000)
export const bonus = z.int().min(-200).max(200)
export const dc = z.int().min(-20).max(200)
export const tally = z.int().min(0).max(1_000_000_000)
export const ids = z.array(id).max(10_000)

/** One member of a union that is told apart by `type`. */
export function variant<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape> {
  return z.object({ type: z.literal(type), ...shape })
}

/** A schema's complaints in a line, each with the place that it is about. */
export function complaint({ issues }: z.ZodError): string {
  const said = issues
    .slice(0, 3)
    .map(({ path, message }) => (path.length > 0 ? `${z.core.toDotPath(path)}: ${message}` : message))
  return said.join('; ')
}
