/** A stored format's version: an integer or dotted numbers, without leading zeros. */
export type FormatVersion = string

export function parseFormatVersion(text: string): FormatVersion | undefined {
  return /^\d+(\.\d+)*$/.test(text) ? text.split('.').map(BigInt).join('.') : undefined
}

export function compareFormatVersions(a: FormatVersion, b: FormatVersion): number {
  const [left, right] = [a.split('.'), b.split('.')]
  for (let at = 0; at < Math.max(left.length, right.length); at++) {
    const difference = BigInt(left[at] ?? 0) - BigInt(right[at] ?? 0)
    if (difference) return difference < 0 ? -1 : 1
  }
  return 0
}

export interface Step {
  from: FormatVersion
  to: FormatVersion
}

/** Counts up the last number. Where an earlier one changes nothing is known to lie between, so that is one step. */
export function* stepsBetween(from: FormatVersion, to: FormatVersion): Generator<Step, void, void> {
  const stem = from.replace(/\d+$/, '')
  if (compareFormatVersions(from, to) >= 0) return
  if (stem !== to.replace(/\d+$/, '')) return yield { from, to }
  for (let last = BigInt(from.slice(stem.length)); last < BigInt(to.slice(stem.length)); last++) {
    yield { from: stem + String(last), to: stem + String(last + 1n) }
  }
}
