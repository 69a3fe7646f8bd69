// What people and templates write where there is nothing to say.
import { deniesFlatly, deniesInShort, tellsOfAChange } from './denials.js'
import { plain, plainWords, withoutStruckOut } from './inline.js'
import { ANYTHING, either, inTurn, isOneOf, maybe, someWords } from './phrases.js'

/** Longer text always says something. */
const LONGEST = 400
const SHORT_WORDS = 16

/** `[ ] Describe what breaks` */
export const isUnticked = (text: string): boolean => /^\[ \](?![([])|^\[\] [A-Z]/.test(text)

/** `` `None` `` alone is a denial. Other code is a word like any other, so that "`None` is refused" is an entry. */
const visibleText = (text: string) => plain(text.replace(/^`+(none)`+$/i, '$1').replace(/`[^`]+`/g, 'code'))

/** "TODO", "[TBD]", "FIXME". The group is what follows. */
const TO_DO_MARK = /^\W*(?:to[- ]?do|tb[acdw]|fixme|wip|xxx+|placeholder)(.*)/i
/** "TODO comments are now parsed" is an entry. It is a to-do with one of these after the mark. */
const AFTER_TO_DO_MARK = [
  /^\W*$/, // TODO
  /^(?:[:;,.\])] |\(| [-–—(])/, // TODO: the keys.   FIXME(ana)
  /^ (?:describe|add|fill|write|document|list|explain|check|update|before|by|later)\b/i, // todo write this
]
/** "TODO mention the keys": in capitals, anything but a plural may follow. */
const TO_DO_IN_CAPITALS = /^(?:TODO|FIXME|TBD) (?![a-z]+s\b)/
/** A template's sample has a letter for its issue number (`#X`), or is all a slot: `{{ breaking }}`. */
const SAMPLE = /#X+\b|^\{\{[^{}]*\}\}$/

const asksToBeWritten = isOneOf(
  // To be written before the release.
  inTurn(
    'to be',
    'written, determined, decided, added, documented, announced, confirmed, done, filled, filled in, completed',
    maybe('before, by, later', ANYTHING),
  ),
  inTurn('coming soon'),
  // Fill this in later.
  inTurn('fill', someWords(0, 1), 'in, out', maybe('before, later, if, when', ANYTHING)),
  // Describe your changes here.
  inTurn(
    'describe, list, add, put, document, insert, write',
    someWords(0, 3),
    'change, changes, entry, entries, them, it',
    'here',
    ANYTHING,
  ),
)

function isToDo(visible: string): boolean {
  const afterMark = TO_DO_MARK.exec(visible)?.[1]
  if (afterMark !== undefined && AFTER_TO_DO_MARK.some((form) => form.test(afterMark))) return true
  return TO_DO_IN_CAPITALS.test(visible)
}

/** "A big", "And finally we'd like to" */
const BEFORE_THANKS = /(?:(?:and|as always|finally|(?:once )?again|a|many|big|huge|special|massive|our) ){0,6}/
const WOULD_LIKE_TO = /(?:(?:we|i|d|would|like|want|to|again) ){0,5}/

/** "Thanks to all who helped!", "A big thank you to @ana", "Happy upgrading!" */
const opensWithThanks = isOneOf(
  inTurn(BEFORE_THANKS, WOULD_LIKE_TO, /thank|kudos|cheers|shout ?out/, ANYTHING),
  inTurn(BEFORE_THANKS, either(/happy \w+ing /, 'enjoy')),
)
/** "Thanks to the new index, old files …" gives a cause. "Thanks to the whole team, …" does not. */
const GIVES_A_CAUSE =
  /^thanks to (?:an?|this|the (?!\w*(?: \w+)? ?(?:contributors|community|people|team|folks)))[^,]*, /i
/** A sentence that goes on thanking: "We appreciate your feedback." */
const GRATITUDE = /\b(?:contribut\w+|help\w*|appreciate\w*|feedback|amazing|awesome|possible)\b/

/** In "Thanks @ana! Keys are hashed" the thanks is only a credit. */
function isOnlyThanks(visible: string): boolean {
  const [first = '', ...others] = visible.split(/[.!] /).map(plainWords)
  const goesOnThanking = others.every((words) => opensWithThanks(words) || GRATITUDE.test(words))
  return opensWithThanks(first) && goesOnThanking && !GIVES_A_CAUSE.test(visible)
}

/** What may stand beside struck-out text: "(reverted in #12)", "Postponed.", or only a number. */
const withdraws = isOneOf(
  inTurn(someWords(0, 3), /revert|withdraw|postpon|defer|cancel/, ANYTHING),
  inTurn(someWords(0, 3), 'undone, rolled back, not in, not included, not shipped, not released', ANYTHING),
  /[\d ]*/,
)

/** "None, but the cache is rebuilt" */
const EXCEPTION = /\b(?:but|except|however|other than|apart from|aside from|besides|beyond)\b/i
/** A stop, comma, dash or bracket. A colon counts after "None", but not after a scope such as `empty:`. */
const END_OF_OPENING = /[.!;,(]\s|\s[-–—(]|(?<=^none):/i

/** Whether the text, or its opening words, are such a denial. */
function denies(visible: string, isDenial: (words: string) => boolean): boolean {
  if (EXCEPTION.test(visible)) return false
  const [opening = ''] = visible.split(END_OF_OPENING, 1)
  return isDenial(plainWords(opening)) || (opening !== visible && isDenial(plainWords(visible)))
}

/** "None" or "No breaking changes", maybe followed by a remark. */
export const isFlatDenial = (text: string): boolean => text.length <= LONGEST && denies(visibleText(text), deniesFlatly)

/** Whether a bullet or paragraph is no entry: a denial, a to-do, struck-out text or a thank-you. */
export function isPlaceholder(text: string): boolean {
  if (isUnticked(text)) return true
  const standing = withoutStruckOut(text).trim()
  if (standing.length > LONGEST) return false
  const visible = visibleText(standing)
  const words = plainWords(visible)
  if (!words || SAMPLE.test(standing) || isToDo(visible) || asksToBeWritten(words)) return true
  if (denies(visible, deniesFlatly)) return true
  const isPartlyStruckOut = standing !== text.trim()
  if (isPartlyStruckOut && withdraws(words)) return true

  const isShortDenial = () => words.split(' ').length <= SHORT_WORDS && denies(visible, deniesInShort)
  const seemsEmpty = opensWithThanks(words) ? isOnlyThanks(visible) : isShortDenial()
  return seemsEmpty && !tellsOfAChange(words)
}
