// Builds a pattern for a sentence out of lists of words. It is matched against what `plainWords` gives.

/** A string lists what may stand in one place: `'there are, there is'`. A regex ends each of its words with a space. */
type Part = string | RegExp

function sourceOf(part: Part): string {
  return typeof part === 'string' ? `(?:${part.split(', ').join('|')}) ` : `(?:${part.source})`
}

const oneAfterAnother = (parts: Part[]) => parts.map(sourceOf).join('')

export const inTurn = (...parts: Part[]): RegExp => new RegExp(oneAfterAnother(parts))
export const maybe = (...parts: Part[]): RegExp => new RegExp(`(?:${oneAfterAnother(parts)})?`)
export const either = (...parts: Part[]): RegExp => new RegExp(parts.map(sourceOf).join('|'))
export const someWords = (least: number, most: number): RegExp => new RegExp(`(?:\\w+ ){${least},${most}}`)
export const ANYTHING = /.*/

/** A test for words that are, as a whole, one of these sentences. */
export function isOneOf(...sentences: RegExp[]): (words: string) => boolean {
  const whole = new RegExp(`^(?:${either(...sentences).source})$`)
  return (words) => whole.test(`${words} `)
}
