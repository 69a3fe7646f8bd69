// The ways in which an entry marks itself as breaking, and the ways in which it only talks about a break.
import { withoutLinks, withoutStruckOut } from './inline.js'
import { BREAKING, DEGREE, isQualifier, MARKER, NOUN } from './markers.js'
import { isRevert, withoutAnnouncements } from './other-times.js'
import { isPlaceholder, isUnticked } from './placeholder.js'

const anyCase = (source: string) => new RegExp(source, 'i')

function firstMatch(forms: RegExp[], text: string): { before: string; marker: string; after: string } | undefined {
  for (const form of forms) {
    const match = form.exec(text)
    if (!match) continue
    const { 0: marker, index } = match
    return { before: text.slice(0, index), marker, after: text.slice(index + marker.length) }
  }
  return undefined
}

/** `feat!:`, `1a2b3c4 fix(store)!:`, `**feat!(store):**` */
const EXCLAMATION = /^[\s*_]{0,4}(?:[\da-f]{7,40}:? )?[a-z]+(?:(?:\([^()]*\))?[*_]{0,2}!|!\([^()]*\)!?)[*_]{0,2}:/i

const CLAUSE_STARTS = [
  '^',
  String.raw`[.:;!)\]*_]\s|\s[-–—]\s`, // after a stop, a scope or a dash
  String.raw`^[#\w]{1,40}\d\w{0,40}\s`, // after `#12` or a commit
  String.raw`^(?::\w+:)?code\s`, // after a code span
  String.raw`^(?!(?:no|not|non)\b)\w+,? (?=breaking change:)`, // "Note breaking change: …"
]
/** Each matches to the end of a marker that leads into what breaks. */
const PREFIXES = [
  // **Breaking:** …   Storage. Breaking change for readers - …
  anyCase(
    String.raw`(?:${CLAUSE_STARTS.join('|')})[\s*_]{0,4}${MARKER}(?: (?:with|for|in|to) [^:]{1,40}| ?\([^()]{1,40}\))?[*_]{0,3} ?(?:[:!?]|[-–—] )`,
  ),
  // Breaking change. …
  anyCase(String.raw`^[\s*_]{0,4}${MARKER}[*_]{0,3}\.`),
  // BREAKING state moves; but not "BREAKING CHANGE moved to the top"
  /^[\s*_]{0,4}(?:\S+:[*_]* )?BREAKING(?: CHANGES?(?= [A-Z]| code\b)|(?! ?CHANGE)(?= ))/,
  EXCLAMATION,
]

/** Markers that may stand anywhere. */
const TAGS = [
  // [breaking]   (store, **breaking**)
  anyCase(String.raw`[[({](?:[\w -]{1,20}[,/:|] ?){0,2}[*_!]{0,3}${MARKER}[*_!]{0,3}(?:[,/:|;][^()[\]]{1,80})?[\])}]`),
  // **breaking change**
  anyCase(String.raw`(?<![\w*-])(\*{1,3}|_{1,3})${MARKER}[.:!]?\1(?![\w*])`),
  // State moves - BREAKING
  anyCase(String.raw`(?:[.,;]|\s[-–—])\s${MARKER}[.!]?$`),
]
/** Just before a tag: "not a", "entries marked" */
const DENIES_TAG =
  /\b(?:no|not|non|without|never|avoids?|stops?|was|were|marked|labell?ed|prefixed|tagged|will be|would be|n['’]t)[ -](?:\w+ ){0,2}$/i

function hasTag(text: string): boolean {
  const tag = firstMatch(TAGS, text)
  if (!tag || DENIES_TAG.test(tag.before.slice(-60))) return false
  // Alone, "(incompatible)" is mostly said of something else: a dependency, a plugin.
  const isOfAnother = /^[(*_]+incompatible[)*_]+$/.test(tag.marker) && tag.before !== ''
  return !isOfAnother && !isPlaceholder(tag.before + tag.after)
}

/** "this", "which", "these two changes" */
const SUBJECT = String.raw`\b(?:this|these|that|which|it)(?: (?:\w+ )?(?:change|release|version|update|fix)s?)?`
/** "technically a small " */
const HEDGES = String.raw`(?:(?:\w+ly|also|an?|the|now|some|several|two|three|few|one|many|minor|major|small|big|slight|potential|considered|therefore|thus) ){0,4}`
const STATEMENTS = [
  // Dropping the key is a breaking change.
  String.raw`\w(?: is| are|['’]s| should be| may be| constitutes) ${HEDGES}${DEGREE}?(?:${BREAKING}(?: \w+)? ${NOUN}\b|backwards?[- ]?incompatible)`,
  // This is breaking for readers.
  String.raw`${SUBJECT} (?:is|are) ${HEDGES}(?:breaking|incompatible)(?:[.,;:!)]|$| for | if | because | with (?:\w+ )?(?:older|earlier|previous|existing) )`,
  // This will be a breaking change for those who set it. Without "for" or "if", it is about a later release.
  String.raw`\bthis (?:change )?will be ${HEDGES}${BREAKING} change (?:for|if) (?!v?\d|the next)`,
  // This introduces a breaking change.
  String.raw`(?:^|${SUBJECT} )introduces ${HEDGES}${BREAKING}(?: \w+)? changes?\b`,
  // This release is not backward compatible.
  String.raw`${SUBJECT} (?:is|are) not (?:a |fully )?backwards?[- ]compatible`,
  // It breaks compatibility.
  String.raw`${SUBJECT} breaks (?:backwards?[- ])?compatibility`,
  // This release contains two breaking changes.
  String.raw`(?:\bthis (?:\w+ )?(?:release|version|update)|^version \S+) (?:\w+ly |also )?(?:contains|has|includes|introduces|brings|makes) ${HEDGES}${BREAKING}(?: \w+)? changes?\b`,
].map(anyCase)
/** The clause asks, supposes or denies what it goes on to say: "Check whether it", "None of these" */
const SUPPOSES =
  /\b(?:if|whether|unless|when|what|which \w+|think|document|documents|since|because|none|nothing|neither|no)\b[^.,;:]*$/i

function hasStatement(words: string): boolean {
  return STATEMENTS.some((statement) => {
    const found = statement.exec(words)
    return found !== null && !SUPPOSES.test(words.slice(0, found.index + 1).slice(-60))
  })
}

/** `` `BREAKING` ``, `` `[breaking]` ``, `|breaking|` and `:breaking:` are other ways to write `[breaking]`. */
const OTHER_TAGS = /^`(BREAKING(?: CHANGES?)?)`|`\[(breaking)\]`|^\|(breaking)\||^:(breaking):/g

/** What the entry says in its own voice: code and quotations become a word each. */
const ownWords = (entry: string) =>
  withoutLinks(withoutStruckOut(entry))
    .replace(OTHER_TAGS, '[$1$2$3$4]')
    .replace(/(`{1,4})[^`]*\1/g, 'code')
    .replace(/"[^"]{1,80}"|“[^”]{1,80}”/g, 'quotation')

/** Most entries have no word of any marker. */
export const MAY_MARK = /break|compatib|semver|![*_]{0,2}[:(]/i
/** A longer entry is read in pieces, so that no regex meets a huge text. */
const PIECE = /[^]{1,2000}(?:$|[.!?] )|[^]{1,2000}/g

function marksItself(piece: string): boolean {
  const written = ownWords(piece)
  const text = EXCLAMATION.test(written) ? written : withoutAnnouncements(written)
  if (isRevert(text) && !EXCLAMATION.test(text)) return false
  const prefix = firstMatch(PREFIXES, text)
  if (prefix) return !isPlaceholder(/\p{L}/u.test(prefix.after) ? prefix.after.trim() : prefix.before)
  return hasTag(text) || hasStatement(text.replace(/[*_]/g, ''))
}

/** Whether one bullet, paragraph or title marks itself as breaking. */
export function isBreakingEntry(entry: string): boolean {
  return MAY_MARK.test(entry) && !isUnticked(entry) && (entry.match(PIECE) ?? []).some(marksItself)
}

/** "API breaking change in …", "A backward-incompatible change to …". The groups are the words before and after. */
const OPENING = anyCase(
  String.raw`^(.{0,60}?)\b${BREAKING}(?: \w+)? changes? (?:(?:in|to|for|of|on|when|around|affecting|that|which|where|regarding|with|[-–—]) |\(#)(\S.*)`,
)
/** "Breaking changes in dependencies are now reported" has them as its subject. */
const SAYS_WHAT_BECOMES_OF_THEM =
  /^[^:;,]*\b(?:(?:is|are|was|were|will be|been) (?:now |also )?(?:\w+ly )?(?:listed|documented|described|detected|reported|marked|highlighted|shown|flagged|fixed|handled|avoided|announced|allowed)\b|fixed\W*$)/i

/** Whether a bullet opens by calling itself a breaking change. A title in the same words only heads a list. */
export function opensAsBreaking(entry: string): boolean {
  if (!MAY_MARK.test(entry) || isUnticked(entry)) return false
  const text = withoutAnnouncements(ownWords(entry.slice(0, 2000))).replace(/[*_]/g, '')
  const [, before, after] = OPENING.exec(text) ?? []
  if (before === undefined || after === undefined || /[,.] | and /.test(before) || !isQualifier(before)) return false
  return !isRevert(text) && !SAYS_WHAT_BECOMES_OF_THEM.test(after) && !isPlaceholder(after.replace(/^[^:]*:\s*/, ''))
}
