import { Refusal } from '@core/refusal'

/** The file itself is at fault, rather than the disk that it is on. A backup is the way forward. */
export class BadFile extends Refusal {}

export function damaged(detail: string): BadFile {
  return new BadFile(`The file is damaged (${detail}).`)
}

const DISK_FAULTS: readonly (readonly [codes: RegExp, message: string])[] = [
  [
    /^(SQLITE_FULL|SQLITE_IOERR_SHMSIZE|ENOSPC|EDQUOT)/,
    'The disk is full, so that was not saved. Free some space and try again.',
  ],
  [
    /^(SQLITE_READONLY|SQLITE_CANTOPEN|SQLITE_PERM|EROFS|EACCES|EPERM)/,
    'The file or its folder is read-only or out of reach, so nothing can be saved there.',
  ],
  [/^(SQLITE_BUSY|SQLITE_LOCKED|EBUSY)/, 'Another program is holding the campaign, so that was not done. Try again.'],
  [/^(SQLITE_IOERR|EIO)/, 'The disk failed to read or write, so that was not saved. Is it full, or unplugged?'],
]

/** What SQLite or the system reported, in the GM's words. Null for anything else, which is a bug. */
export function asRefusal(error: unknown): Refusal | null {
  if (error instanceof Refusal) return error
  const { code, message } = error as NodeJS.ErrnoException
  if (typeof code !== 'string') return null
  if (code.startsWith('SQLITE_CORRUPT')) return damaged(message)
  if (code === 'SQLITE_NOTADB') return new BadFile('The file is not a Belay campaign, or its first bytes are damaged.')
  const fault = DISK_FAULTS.find(([codes]) => codes.test(code))
  return fault ? new Refusal(fault[1]) : null
}

export function inPlainWords<Value>(work: () => Value): Value {
  try {
    return work()
  } catch (error) {
    throw asRefusal(error) ?? error
  }
}

/** For reading a campaign. Garbled JSON or a missing table is damage that SQLite's own checks do not see. */
export function orDamaged<Value>(read: () => Value): Value {
  try {
    return read()
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException
    throw error instanceof SyntaxError || code === 'SQLITE_ERROR' ? damaged(message) : error
  }
}
