// Entries that speak of a break which this release does not make: one taken back, or one still to come.

/** What may stand before an entry's first word: `1a2b3c4 `, `#12 `, `fix(store): `, `**store:** `, `[store] ` */
const PREFIXES = String.raw`(?:[\s*_]|[\da-f]{7,40}:? |#\d+:? |(?!breaking)[\w/-]{1,30}(?:\([^()]{0,40}\))?[*_]{0,2}:|[[(](?!\W*breaking)[\w /-]{1,30}[\])]){0,12}`
const REVERTS = [
  // Revert "Drop v1". fix: reverted the breaking rename. Roll back the change.
  new RegExp(
    String.raw`^${PREFIXES}(?:partial(?:ly)? |this |we )?(?:revert(?:s|ed|ing)?\b|(?:undo|undid|roll(?:s|ed)? back|back(?:s|ed)? out) (?:the|an?|breaking|accidental)\b)`,
    'i',
  ),
  // The breaking change in 1.3 was reverted.
  /\bbreaking changes?\b[^:;]{0,80} (?:was|were|is|are|has been|have been) (?:now )?(?:reverted|undone|rolled back)\b/i,
]

export const isRevert = (text: string): boolean => REVERTS.some((form) => form.test(text))

/** "the next major release", "a future version", "the future" */
const LATER_RELEASE = String.raw`(?:(?:an?|the|some) )?(?:(?:next|future|upcoming|later|coming) (?:\w+ )?(?:release|version|major)s?|future)\b`
/** "v2", "2.0", "version 2"; but not "v2 format". */
const SOME_VERSION = String.raw`(?:(?:version |release |v)\d|\d+\.[\dx])[\d.x]*(?![\d.x]| (?:format|files?|state|data))`
/** "will", "is scheduled for", "we plan to" */
const WILL = String.raw`\b(?:will(?! now)|going to|(?:plans?|planned|scheduled|slated|intend) (?:to|for)|to(?= be (?:removed|dropped)))\b`
/** What is said to happen to a feature one day. */
const GO = String.raw`(?:also |be |no longer be )*(?:remov|drop|delet|renam|replac|chang|becom|stop|end|go\b|disappear|requir|enforc|break|support|an? (?:\w+ )?(?:breaking|error)|the default)\w*`

const ANNOUNCEMENTS = [
  // `get` will raise an error in a future release
  String.raw`${WILL}.{0,120}\b(?:in|for|with|as of) ${LATER_RELEASE}`,
  // In the next major release `get` will go
  String.raw`${LATER_RELEASE}.{0,120}${WILL}`,
  // `get` will be removed in 2.0. The verb matters: "jobs will fail on state written in 1.2" is about today.
  String.raw`${WILL} ${GO}(?: \S+){0,4} (?:in|for|with|as of) ${SOME_VERSION}`,
  // In 2.0, `get` will go.   Note: 2.0 will drop it.   BREAKING in 2.0: it will be removed.
  String.raw`(?:^|:[*_]* |\bbreaking )(?:(?:in|from|as of|starting with) ${SOME_VERSION}.{0,120}|${SOME_VERSION} )${WILL} ${GO}`,
  // Breaking in the next release: …   Breaking (next major): …
  String.raw`\bbreaking(?: changes?)? (?:\(|\(?(?:coming |planned )?(?:in|for) )${LATER_RELEASE}`,
  // Upcoming breaking change: …
  String.raw`\b(?:upcoming|future|planned|forthcoming)[- ]breaking\b|\bbreaking(?: changes?)? (?:ahead|soon|coming|planned)\b`,
].map((source) => new RegExp(source, 'i'))
const announces = (clause: string) => ANNOUNCEMENTS.some((form) => form.test(clause))

/** After a stop or comma, or before "and" or a bracket that opens a remark. Not in "In 2.0, …", nor before "(breaking)". */
const CLAUSE_END =
  /(?<=[.;,] )(?<!\b(?:in|with|from|as of) (?:\w+ ){0,3}(?:release|version|major|future|v?[\d.]{1,12}), )(?!\W*breaking\W*$)|(?<!breaking|breaking change)(?= and | \((?!\W*breaking))/i
/** "This is a breaking change", after the clause that it speaks of. */
const REFERS_BACK = /^\W*(?:and )?(?:this|that|which|it)\b/i

/** Drops the clauses that announce something for a later release, with any marker in them. */
export function withoutAnnouncements(text: string): string {
  if (!announces(text)) return text
  const kept: string[] = []
  let dropping = false
  for (const clause of text.split(CLAUSE_END)) {
    dropping = announces(clause) || (dropping && REFERS_BACK.test(clause))
    if (!dropping) kept.push(clause)
  }
  return kept.join('').trim()
}
