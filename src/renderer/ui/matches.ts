function fold(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase()
}

/** A test for texts that hold every word of the query, in any order, case or accent. */
export function matcher(query: string): (...texts: (string | undefined)[]) => boolean {
  const words = fold(query).split(/\s+/).filter(Boolean)
  return (...texts) => {
    if (words.length === 0) return true
    const text = fold(texts.join(' '))
    return words.every((word) => text.includes(word))
  }
}

/** Puts Sailor 2 before Sailor 10. */
export const byName = new Intl.Collator(undefined, { numeric: true }).compare
