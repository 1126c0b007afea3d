import { PART_LABELS, type Part } from '@core/route/route'

export function partName({ name, kind }: Part): string {
  return name || PART_LABELS[kind]
}
