import { z } from 'zod'

/** Damage or healing as a GM types it: `7`, `d8` or `2d6+1`. */
export const amountSchema = z.object({
  count: z.int().min(0).max(1000),
  sides: z.int().min(1).max(1000),
  plus: z.int().min(-100_000).max(100_000),
})
export type Amount = Readonly<z.infer<typeof amountSchema>>

export function flatAmount(plus: number): Amount {
  return { count: 0, sides: 1, plus }
}

export function parseAmount(text: string): Amount | null {
  const match = /^(?:(\d+)|(\d*)d(\d+)([+-]\d+)?)$/i.exec(text.replace(/\s/g, '').replace('−', '-'))
  if (!match) return null
  const [, flat, count, sides, plus] = match
  const amount = flat
    ? flatAmount(Number(flat))
    : { count: Number(count || 1), sides: Number(sides), plus: Number(plus ?? 0) }
  return amountSchema.safeParse(amount).data ?? null
}
