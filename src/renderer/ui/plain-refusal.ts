import type { z } from 'zod'

function plainWords(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === 'too_big') return `The most is ${issue.maximum}${issue.origin === 'string' ? ' characters' : ''}.`
  if (issue.code === 'too_small')
    return issue.inclusive ? `The least is ${issue.minimum}.` : `Give more than ${issue.minimum}.`
  if (issue.code === 'invalid_format' && issue.format === 'date') return 'Give a date.'
  return issue.code === 'invalid_type' && issue.expected === 'int' ? 'Give a whole number.' : undefined
}

/** Why the schema would refuse the value, in words fit to stand beside a field, or null. */
export function plainRefusal(schema: z.ZodType, value: unknown): string | null {
  return schema.safeParse(value, { error: plainWords }).error?.issues[0]?.message ?? null
}
