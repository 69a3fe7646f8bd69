// The ways in which release notes mark an entry as breaking, and the ways they only talk about it.
import { plain, withoutLinks } from './inline.js'
import { isPlaceholder } from './placeholder.js'

const WORD = String.raw`(?:breaking|backwards?[- ]?(?:incompatib(?:le|ility|ilities)|compatibility[- ]break(?:s|ing)?)|incompatible|bc[- ]breaks?|semver[- ]major|no[nt][- ]backwards?[- ]compatible|(?:compatibility|api)[- ]breaks?)`
const NOUN = String.raw`(?:changes?|updates?|apis?|features?|fix(?:es)?|behaviou?rs?|notes?|release)`
const DEGREE = String.raw`(?:(?:potential(?:ly)?|possibl[ey]|important|technically|slightly|minor|major|small|api|abi|semver|wire|source|binary)[- ])`
const MARKER = String.raw`${DEGREE}?${WORD}(?:[-_ ](?:\w+ )?${NOUN}(?:\(s\))?)?`

const NOT_A_QUALIFIER =
  /\b(?:no|non|not|un|without|avoid\w*|prevent\w*|ground|record|reject|line|word|page|tie|circuit|loop|cycle|fix\w*|detect\w*|handl\w*|pars\w*|of|about|on|for|to|the|how|what|why|revert\w*|previous|future|upcoming|planned|add|allow|clarify|describe|document|highlight|improve|include|indicate|list|mark|mention|remove|show|skip|support)\b/i
const LATER = /\b(?:next|upcoming|future|planned)\b|\(breaking in v?\d/i
const TITLE = new RegExp(
  String.raw`^(.{0,60}?)\b(?:${WORD}|incompatibilities|breakages|that break (?:backwards? )?compatibility)(?:\W*$|[-_ ](?:\S+ ){0,3}?${NOUN}\b(?! (?:policy|detect|process|check|guide))|\s*[:(/&,\]]| and | in | for | -)`,
  'i',
)

/** A heading or label that marks what stands under it. */
export function isBreakingTitle(title: string): boolean {
  const text = plain(title.slice(0, 300)).replace(/^(?:summary|list|overview) of (?:the )?/i, '')
  if (/^\W*major changes\W*$/i.test(text)) return true
  const before = TITLE.exec(text)?.[1]
  if (before === undefined || LATER.test(text) || /[:(]\s*(?:none|no|n\/a)\W*$/i.test(text)) return false
  // What qualifies the word is in its own clause: "Fixes and breaking changes".
  const qualifier = before.split(/[([:,&/]| and /).at(-1) ?? ''
  return !NOT_A_QUALIFIER.test(qualifier) && qualifier.trim().split(' ').length <= 3
}

const CLAUSE_START = String.raw`(?:^|[.:;!)\]*_]\s|\s[-–—]\s|^[#\w]+\d\w*\s|^(?::\w+:)?code\s|^(?!(?:no|not|non)\b)\w+,? (?=breaking change:))[\s*_]{0,4}`
const SUBJECT = String.raw`\b(?:this|these|that|which|it)(?: (?:\w+ )?(?:change|release|version|update|fix)s?)?`
const HEDGES = String.raw`(?:(?:\w+ly|also|an?|the|now|some|several|two|three|few|one|many|minor|major|small|big|slight|potential|considered|therefore|thus) ){0,4}`

/** Each matches up to the end of its marker. What follows must not be a placeholder. */
const LEADING = [
  new RegExp(
    String.raw`${CLAUSE_START}${MARKER}(?: (?:with|for|in|to) [^:]{1,40}| ?\([^()]{1,40}\))?[*_]{0,3} ?(?:[:!?]|[-–—] )`,
    'i',
  ),
  new RegExp(String.raw`^[\s*_]{0,4}${MARKER}[*_]{0,3}\.`, 'i'),
  /^[\s*_]{0,4}(?:\S+:[*_]* )?BREAKING(?: CHANGES?(?= [A-Z]| code\b)|(?! ?CHANGE)(?= ))/,
  /^[\s*_]{0,4}(?:[\da-f]{7,40}:? )?[a-z]+(?:\([^()]*\))?[*_]{0,2}![*_]{0,2}:/i,
]
/** Tags, emphasis and suffixes, which may stand anywhere. */
const TAGS = [
  new RegExp(
    String.raw`[[({](?:[\w -]{1,20}[,/:|] ?){0,2}[*_!]{0,3}${MARKER}[*_!]{0,3}(?:[,/:|;][^()[\]]{1,80})?[\])}]`,
    'i',
  ),
  new RegExp(String.raw`(?<![\w*-])(\*{1,3}|_{1,3})${MARKER}[.:!]?\1(?![\w*])`, 'i'),
  new RegExp(String.raw`(?:[.,;]|\s[-–—])\s${MARKER}[.!]?$`, 'i'),
]
const STATEMENTS = [
  new RegExp(
    String.raw`\w(?: is| are|['’]s| should be| may be| constitutes) ${HEDGES}${DEGREE}?(?:${WORD}(?: \w+)? ${NOUN}\b|backwards?[- ]?incompatible)`,
    'i',
  ),
  new RegExp(
    String.raw`${SUBJECT} (?:is|are) ${HEDGES}(?:breaking|incompatible)(?:[.,;:!)]|$| for | if | because | with (?:\w+ )?(?:older|earlier|previous|existing) )`,
    'i',
  ),
  new RegExp(String.raw`\bthis (?:change )?will be ${HEDGES}${WORD} change`, 'i'),
  new RegExp(String.raw`(?:^|${SUBJECT} )introduces ${HEDGES}${WORD}(?: \w+)? changes?\b`, 'i'),
  new RegExp(String.raw`${SUBJECT} (?:is|are) not (?:a |fully )?backwards?[- ]compatible`, 'i'),
  new RegExp(String.raw`${SUBJECT} breaks (?:backwards?[- ])?compatibility`, 'i'),
  new RegExp(
    String.raw`(?:\bthis (?:\w+ )?(?:release|version|update)|^version \S+) (?:\w+ly |also )?(?:contains|has|includes|introduces|brings|makes) ${HEDGES}${WORD}(?: \w+)? changes?\b`,
    'i',
  ),
]

/** The clause asks, supposes or denies what it goes on to say. */
const SUPPOSED =
  /\b(?:if|whether|unless|when|what|which \w+|think|document|documents|since|because|none|nothing|neither|no)\b[^.,;:]*$/i

/** Whether one bullet or paragraph marks itself as breaking. */
export function isBreakingEntry(entry: string): boolean {
  if (!/break|compatib|semver|![*_]*:/i.test(entry)) return false
  const text = withoutLinks(entry)
    .replace(/^`(BREAKING(?: CHANGES?)?)`|`\[(breaking)\]`|^\|(breaking)\||^:(breaking):/g, '[$1$2$3$4]')
    .replace(/(`+)[^`]*\1/g, 'code')
    .replace(/"[^"]{1,80}"|“[^”]{1,80}”/g, 'quotation')
  const saysSomething = (rest: string) => !isPlaceholder(rest)
  const leads = LEADING.map((marker) => marker.exec(text)).find(Boolean)
  if (leads) {
    const [before, after] = [text.slice(0, leads.index), text.slice(leads.index + leads[0].length)]
    return /\p{L}/u.test(after) ? saysSomething(after) : saysSomething(before)
  }
  const tag = TAGS.map((marker) => marker.exec(text)).find(Boolean)
  if (tag) {
    const before = text.slice(0, tag.index)
    const denied =
      /\b(?:no|not|non|without|never|avoids?|stops?|was|were|marked|labell?ed|prefixed|tagged|n['’]t)[ -](?:\w+ ){0,2}$/i.test(
        before.slice(-60),
      )
    // Alone, the word is mostly said of something else: a dependency, a plugin.
    const ofAnother = /^[(*_]+incompatible[)*_]+$/.test(tag[0]) && before !== ''
    if (!denied && !ofAnother && saysSomething(before + text.slice(tag.index + tag[0].length))) return true
  }
  const words = text.replace(/[*_]/g, '')
  return STATEMENTS.some((statement) => {
    const found = statement.exec(words)
    return found !== null && !SUPPOSED.test(words.slice(0, found.index + 1).slice(-60))
  })
}
