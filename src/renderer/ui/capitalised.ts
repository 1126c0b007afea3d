/** An id as a label: `flat-out` is "Flat out". */
export function capitalised(id: string): string {
  return id.charAt(0).toUpperCase() + id.slice(1).replaceAll('-', ' ')
}
