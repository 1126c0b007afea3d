import type { Place } from '@core/route/place'

export interface Token {
  readonly id: string
  readonly name: string
  readonly place: Place
  /** Unconscious, dying or dead. */
  readonly down?: boolean
  /** The players do not see them. */
  readonly hidden?: boolean
}
