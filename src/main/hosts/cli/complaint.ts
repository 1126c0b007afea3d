import { Refusal } from '@core/refusal'

/** A refusal, or the system's own complaint, such as a folder that cannot be written. Neither needs a stack trace. */
export function isComplaint(error: unknown): error is Error {
  return error instanceof Refusal || (error instanceof Error && 'syscall' in error)
}
