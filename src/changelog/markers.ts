// The words that call a change breaking, as regex source, and the titles that use them.
import { plain, withoutStruckOut } from './inline.js'

/** "breaking", "backwards-incompatible", "BC break", "semver-major", "not backward compatible" */
export const BREAKING = String.raw`(?:breaking|backwards?[- ]?(?:incompatib(?:le|ility|ilities)|compatibility[- ]break(?:s|ing)?)|incompatible|bc[- ]breaks?|semver[- ]major|no[nt][- ]backwards?[- ]compatible|(?:compatibility|api)[- ]breaks?)`
export const NOUN = String.raw`(?:changes?|updates?|apis?|features?|fix(?:es)?|behaviou?rs?|notes?|release)`
/** "potentially ", "wire-" */
export const DEGREE = String.raw`(?:(?:potential(?:ly)?|possibl[ey]|important|technically|slightly|minor|major|small|api|abi|semver|wire|source|binary)[- ])`
/** "Breaking", "Potentially breaking API change(s)" */
export const MARKER = String.raw`${DEGREE}?${BREAKING}(?:[-_ ](?:\w+ )?${NOUN}(?:\(s\))?)?`

/** Words that turn a marker after them into something else. */
const NOT_QUALIFIERS = [
  // A denial: "Non-breaking changes"
  /\b(?:no|non|not|un|without|zero)\b/i,
  // Another sense of the word: "Line breaking"
  /\b(?:ground|record|line|word|page|tie|circuit|loop|cycle)\b/i,
  // Talk of a break: "How to handle breaking changes"
  /\b(?:of|about|on|for|to|the|how|what|why|with|after|from|around)\b(?!-)/i,
  // One of another time: "Upcoming breaking changes"
  /\b(?:previous|future|upcoming|planned)\b/i,
  // Something done about one: "Avoid breaking changes", "Document breaking changes"
  /\b(?:avoid|prevent|fix|detect|handl|pars|revert|resolv|mitigat|accommodat|adapt)\w*/i,
  /\b(?:reject|add|allow|clarify|describe|document|highlight|improve|include|indicate|list|mark|mention|remove|show|skip|support)\b/i,
  /\b(?:undo|address(?:ed|es)|announced?|explain(?:ed)?|documented|mentioned|corrected|removed|missing|track|test|workaround)\b/i,
]

/** Whether these words only say what kind of break follows: "Storage", "Minor API". */
export function isQualifier(before: string): boolean {
  // Only their own clause counts: "Fixes and breaking changes".
  const words = before.split(/[([:,&/]| and /).at(-1) ?? ''
  return words.trim().split(' ').length <= 3 && !NOT_QUALIFIERS.some((form) => form.test(words))
}

/** What may follow the word in a title. */
const TITLE_ENDS = [
  String.raw`\W*$`, // Breaking
  String.raw`[-_ ](?:\S+ ){0,3}?${NOUN}\b(?! (?:policy|detect|process|check|guide))`, // Breaking API changes
  String.raw`\s*[:(/&,\]]| and | in | for | -`, // Breaking (storage)
]
/** The group is what stands before the word. */
const TITLE = new RegExp(
  String.raw`^(.{0,60}?)\b(?:${BREAKING}|incompatibilities|breakages|that break (?:backwards? )?compatibility)(?:${TITLE_ENDS.join('|')})`,
  'i',
)
/** "Breaking changes in the next release", "Deprecations (breaking in 3.0)" */
const FOR_LATER = /\b(?:next|upcoming|future|planned)\b|\(breaking in v?\d/i
/** "Breaking changes: none" */
const SAYS_NONE = /[:(]\s*(?:none|no|n\/a)\W*$/i

/** A heading or label that marks what stands under it. */
export function isBreakingTitle(title: string): boolean {
  const text = plain(withoutStruckOut(title.slice(0, 300))).replace(/^(?:summary|list|overview) of (?:the )?/i, '')
  // The heading that changesets writes.
  if (/^\W*major changes\W*$/i.test(text)) return true
  const before = TITLE.exec(text)?.[1]
  return before !== undefined && isQualifier(before) && !FOR_LATER.test(text) && !SAYS_NONE.test(text)
}
