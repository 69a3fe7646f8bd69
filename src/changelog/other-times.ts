// Entries that speak of a break which this release does not make: one taken back, or one still to come.
import { finalOf, spells, type Version } from '../version.js'

/** What may stand before an entry's first word. A marker such as `[breaking]` is none of these. */
const LEADS = [
  /^[\s*_]+/,
  /^(?:[\da-f]{7,40}|#\d+):? /i, // 1a2b3c4   #12
  /^(?!breaking)[\w/-]{1,30}(?:\([^()]{0,40}\))?[*_]{0,2}:/i, // fix(store):   **store:**
  /^[[(](?!\W*breaking)[\w /-]{1,30}[\])]/i, // [store]
]
/** "Revert", "This reverts", "Partially reverted" */
const REVERTS = /^(?:partial(?:ly)? |this |we )?revert(?:s|ed|ing)?\b/i
/** "Roll back the change". Without an article it may be a feature: "Undo history is kept". */
const UNDOES =
  /^(?:partial(?:ly)? |this |we )?(?:undo|undid|roll(?:s|ed)? back|back(?:s|ed)? out) (?:the|an?|breaking|accidental)\b/i
/** "The breaking change in 1.3 was reverted." */
const WAS_REVERTED =
  /\bbreaking changes?\b[^:;]{0,80} (?:was|were|is|are|has been|have been) (?:now )?(?:reverted|undone|rolled back)\b/i

function opensWithRevert(text: string): boolean {
  if (REVERTS.test(text) || UNDOES.test(text)) return true
  const lead = LEADS.find((form) => form.test(text))
  return lead !== undefined && opensWithRevert(text.replace(lead, ''))
}

export const isRevert = (text: string): boolean => WAS_REVERTED.test(text) || opensWithRevert(text)

/** "the next major release", "a future version", "the future" */
const LATER_RELEASE =
  /(?:(?:an?|the|some) )?(?:(?:next|future|upcoming|later|coming) (?:\w+ )?(?:release|version|major)s?|future)\b/gi
/** "v2", "2.0", "version 2"; but not "v2 format". */
const SOME_VERSION = /(?:(?:version |release |v)\d|\d+\.[\dx])[\d.x]*(?![\d.x]| (?:format|files?|state|data))/gi

/** So that the forms below can be short: "the next major release" becomes `LATER`, and "2.0" becomes `VERSION`. */
const withTimesNamed = (clause: string) =>
  clause.toLowerCase().replace(SOME_VERSION, 'VERSION').replace(LATER_RELEASE, 'LATER')

/** "will", "is scheduled for", "we plan to" */
const WILL =
  /\b(?:will(?! now)|going to|(?:plans?|planned|scheduled|slated|intend) (?:to|for)|to(?= be (?:removed|dropped)))\b/g
/** After "will", words such as "be" lead to the verb. */
const BEFORE_VERB = /^ (?:also |be |no longer be )*/
/** What is said to happen to a feature one day. The verb matters: "jobs will fail on state written in 1.2" is about today. */
const GOES = [
  /^(?:remov|drop|delet|renam|replac|chang|becom|stop|end|go\b|disappear|requir|enforc|break|support)/,
  /^(?:an? (?:\w+ )?(?:breaking|error)|the default)/,
]
/** "removed in 2.0" */
const THEN_A_VERSION = /^\S+(?: \S+){0,6} (?:in|for|with|as of) VERSION/
/** "In 2.0, `get` will", "Note: 2.0 will", "Breaking in 2.0: it will" */
const VERSION_FIRST = /(?:^|:[*_]* |\bbreaking )(?:(?:in|from|as of|starting with) VERSION|VERSION $)/

/** `before` and `after` stand around a word such as "will". */
function isAboutLater(before: string, after: string): boolean {
  if (before.includes('LATER') || /\b(?:in|for|with|as of) LATER/.test(after)) return true
  const verb = after.replace(BEFORE_VERB, '')
  return GOES.some((form) => form.test(verb)) && (THEN_A_VERSION.test(verb) || VERSION_FIRST.test(before))
}

const MARKERS_FOR_LATER = [
  /\bbreaking(?: changes?)? (?:\(|\(?(?:coming |planned )?(?:in|for) )LATER/, // Breaking (next major): …
  /\b(?:upcoming|LATER|planned|forthcoming)[- ]breaking\b/, // Upcoming breaking change: …
  /\bbreaking(?: changes?)? (?:ahead|soon|coming|planned)\b/, // Breaking changes ahead: …
]

function announces(clause: string): boolean {
  const text = withTimesNamed(clause)
  if (MARKERS_FOR_LATER.some((form) => form.test(text))) return true
  return [...text.matchAll(WILL)].some(({ 0: will, index }) =>
    isAboutLater(text.slice(0, index), text.slice(index + will.length)),
  )
}

/** After a stop or a comma, and before "and" or a bracket. */
const CLAUSE_END = /(?<=[.;,] )|(?= and | \()/
/** "In 2.0, " and "As of the next release, " belong to what follows. */
const SAYS_WHEN = /\b(?:in|with|from|as of) (?:\w+ ){0,3}(?:release|version|major|future|v?[\d.]{1,12}), $/i

/** A marker stays with the clause that it marks. */
function belongTogether(clause: string, next: string): boolean {
  const endsInMarker = /breaking(?: change)?$/i.test(clause)
  const nextIsMarker = /^ \(\W*breaking|^\W*breaking\W*$/i.test(next)
  return endsInMarker || nextIsMarker || SAYS_WHEN.test(clause)
}

function clausesOf(text: string): string[] {
  const clauses: string[] = []
  for (const piece of text.split(CLAUSE_END)) {
    const last = clauses.at(-1)
    if (last !== undefined && belongTogether(last, piece)) clauses[clauses.length - 1] = last + piece
    else clauses.push(piece)
  }
  return clauses
}

/** "This is a breaking change", after the clause that it speaks of. */
const REFERS_BACK = /^\W*(?:and )?(?:this|that|which|it)\b/i

/** Drops the clauses that announce something for a later release, with any marker in them. */
export function withoutAnnouncements(text: string): string {
  const kept: string[] = []
  let dropping = false
  for (const clause of clausesOf(text)) {
    dropping = announces(clause) || (dropping && REFERS_BACK.test(clause))
    if (!dropping) kept.push(clause)
  }
  return kept.join('').trim()
}

/** "1.4.0", "v1.4", "version 2" */
const NAMED_VERSION = /\b(?:(?:version |release )?v?(\d+(?:\.\d+)+)|(?:version |release |v)(\d+))(?!\w|\.\w)/gi

/** What "will go in 1.4.0" is not still to come when 1.4.0 is the release. So its number becomes "this release". */
export function withOwnVersionInWords(text: string, version: Version): string {
  return text.replace(NAMED_VERSION, (whole, dotted?: string, major?: string) =>
    spells(dotted ?? `${major ?? ''}.0`, finalOf(version)) ? 'this release' : whole,
  )
}
