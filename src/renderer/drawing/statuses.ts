import { ArrowDownToLine, Feather, Flag, Grab, HeartCrack, Mountain, PersonStanding, Waves } from '@lucide/vue'
import type { Component } from 'vue'
import type { Status } from '@core/route/place'
import type { Token } from './token'

interface Look {
  readonly icon: Component
  readonly word: string
}

const LOOKS: Readonly<Record<Status | 'down', Look>> = {
  ground: { icon: PersonStanding, word: 'standing' },
  climbing: { icon: Mountain, word: 'climbing' },
  swimming: { icon: Waves, word: 'swimming' },
  flying: { icon: Feather, word: 'flying' },
  falling: { icon: ArrowDownToLine, word: 'falling' },
  hanging: { icon: Grab, word: 'hanging' },
  done: { icon: Flag, word: 'finished' },
  down: { icon: HeartCrack, word: 'down' },
}

/** Each status has a shape and a word of its own, so that none depends on colour. */
export function lookOf({ place, down }: Pick<Token, 'down'> & { readonly place: { readonly status: Status } }): Look {
  return LOOKS[down ? 'down' : place.status]
}
