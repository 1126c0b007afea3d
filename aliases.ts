import { resolve } from 'node:path'

export const alias = Object.fromEntries(
  ['core', 'main', 'renderer'].map((layer) => [`@${layer}`, resolve(import.meta.dirname, 'src', layer)]),
)
