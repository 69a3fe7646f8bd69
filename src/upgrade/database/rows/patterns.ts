// Makes up a text for a pattern that stands in a CHECK. It is a try, and the engine says whether it fits.

const CHARACTERS = 'abcd1234ABCD_-./ '
/** A group with no group in it, and how often it repeats: `(a|b)+` */
const GROUP = /(?<!\\)\((?:\?:)?((?:\\.|[^()\\])*)\)([*?]|\+?)/
/** One character or class, and how often it repeats: `[a-f]{64}`, `\d+` or `x` */
const ATOM = /(\[(?:\[:\w+:\]|\\.|[^\]\\])+\]|\\.|.)(?:([*?])|\+|\{(\d{1,3})[,\d]*\})?/g

function characterFor(atom: string, row: number): string {
  if (!/^(?:\[|\\[dwsS]|\.)/.test(atom)) return atom.slice(-1)
  try {
    const members = CHARACTERS.match(new RegExp(atom.replace(/\[:\w+:\]/g, 'a1'), 'g')) ?? []
    return members[row % members.length] ?? ''
  } catch {
    // It was no class, but JSON or the like.
    return atom
  }
}

/** `^v[0-9]+$` gives `v1`, and `key_%` for LIKE gives `key_1`. */
export function textMatching(pattern: string, row: number): string {
  if (!/[\^$[\\]/.test(pattern)) return pattern.replace(/[%*]/g, String(row + 1))
  let flat = pattern.replace(/^\^|\$$/g, '')
  while (GROUP.test(flat)) {
    flat = flat.replace(GROUP, (_, inside: string, times: string) =>
      /[*?]/.test(times) ? '' : (inside.split('|')[0] ?? ''),
    )
  }
  return flat.replace(ATOM, (_, atom: string, optional?: string, times = '1') =>
    optional ? '' : characterFor(atom, row).repeat(Number(times)),
  )
}
