/** How a character's line is drawn. Dashes and shape tell thirty apart with no help from colour. */
export interface Stroke {
  readonly colour: string
  readonly dashes: string
  /** A path around the origin. */
  readonly shape: string
}

const COLOURS = ['accent', 'water', 'good', 'ink', 'bad', 'warn']
const DASHES = ['none', '8 4', '2 3', '10 3 2 3', '4 4', '14 5']
const SHAPES = [
  'M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0',
  'M-4-4h8v8h-8z',
  'M0-5.5 5 4H-5z',
  'M0-5.5 5.5 0 0 5.5-5.5 0z',
  'M0 5.5 5-4H-5z',
]

function cycled(choices: readonly string[], index: number): string {
  return choices[index % choices.length] ?? ''
}

export function strokeOf(index: number): Stroke {
  return { colour: `var(--${cycled(COLOURS, index)})`, dashes: cycled(DASHES, index), shape: cycled(SHAPES, index) }
}
