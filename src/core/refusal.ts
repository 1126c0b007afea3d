/** Something that the rules or the campaign do not allow. The message is written for the GM. */
export class Refusal extends Error {
  override readonly name = 'Refusal'
}

export function refuse(reason: string): never {
  throw new Refusal(reason)
}
