export function moveTo(order: readonly string[], id: string, index: number): string[] {
  return order.filter((other) => other !== id).toSpliced(index, 0, id)
}
