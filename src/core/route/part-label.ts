import type { TerrainBook } from '../rulebook/common-book'
import { baseDc, terrainTables } from '../rulebook/terrain'
import { formatLength, type Units } from '../units'
import { PART_LABELS, type Part } from './route'

/** What the GM called it, or else what it is. */
export function partName(part: Part): string {
  if (part.name) return part.name.charAt(0).toUpperCase() + part.name.slice(1)
  if (part.kind === 'climb') return `Climb ${part.direction}`
  return part.kind === 'water' && part.roofed ? 'Flooded tunnel' : PART_LABELS[part.kind]
}

/** The base DC of going along a part, where its table sets one. A jump's comes from its size. */
function partDc(book: TerrainBook, part: Part): number | null {
  if (part.kind === 'ground' || part.kind === 'gap' || part.kind === 'high-jump') return null
  if (part.kind === 'water' && part.roofed && part.deepDc !== null) return part.deepDc
  const { surfaces } = terrainTables(book, part.kind)
  return surfaces ? baseDc(surfaces, part) : null
}

/** "Wet chimney · 40 ft", and its DC too where there is a book to look it up in. */
export function partLabel(part: Part, units: Units, book?: TerrainBook): string {
  const dc = book ? partDc(book, part) : null
  return [partName(part), formatLength(part.length, units), ...(dc === null ? [] : [`DC ${dc}`])].join(' · ')
}
