// What people and templates write where there is nothing to say.
import { plain, withoutStruckOut, wordsOf } from './inline.js'

/** Longer text always says something. */
const LONGEST = 400
const SHORT_WORDS = 16

/** The forms below are matched against what `wordsOf` gives. */
const anyOf = (...forms: string[]) => new RegExp(`^(?:${forms.join('|')})$`)
const THIS_RELEASE = '(?:this|the) (?:release|version|update)'

const NONE = '(?:none|nothing|n a|na|nil|no|nope|false|empty|zero|unknown|not applicable|unchanged)'
const REMARK = String.raw`(?:\w+ly|known|expected|intended|planned|here|noted|identified|reported|breaking|changed|entries|at all|to (?:report|note|see here|do)|(?:that )?(?:we|i) .*|since .*)`
const WHEN = String.raw`(?:yet|so far|(?:\w+ ){0,2}this (?:release|version|time)\b.*)`
/** "There are no", "This release has no", "There aren't any" */
const THERE_IS_NO = `(?:there (?:are|is|were) |we (?:made|have|know of|expect) |${THIS_RELEASE} (?:has|contains|introduces|includes) )?(?:no|zero|(?:there )?(?:aren|isn|weren) t any)`

/** Each denies that anything breaks, whatever remark follows. */
const FLAT_DENIAL = anyOf(
  // None. There are none that we know of. Nothing in this release.
  `(?:there (?:are|is|were) |hopefully )?${NONE}(?: ${REMARK})?(?: ${WHEN})?`,
  // No known breaking changes. No changes since 1.3.
  String.raw`${THERE_IS_NO} (?:(?:\w+ ){0,3}?(?:breaking|incompatible|incompatibilities)\b.*|changes?(?: (?:in|for|since|this|yet)\b.*)?)`,
  // This release does not have breaking changes.
  String.raw`${THIS_RELEASE} (?:does not|doesn t) (?:\w+ ){1,3}breaking\b.*`,
  // All changes are backward compatible.
  String.raw`(?:${THIS_RELEASE} is |this is an? |all changes are )?(?:fully )?(?:backwards? compatible|non breaking)\b.*`,
  // Nothing was removed. No APIs were dropped.
  String.raw`(?:nothing|no (?:\w+ ){0,2}\w+) (?:was|were|has been|have been) (?:removed|dropped|renamed|moved)`,
  // We are not aware of any.
  String.raw`(?:we (?:are|re) )?not aware of any\b.*`,
)

/** What is said to be missing when nothing breaks. "No support for v1" and "No upgrade path" are entries. */
const TROUBLE =
  '(?:changes?|breaks?|breakages?|impact|effects?|issues|problems|surprises|actions?|risk|steps|migrations?)'

/** Each denies it only in a short text that tells of no change. */
const SHORT_DENIAL = anyOf(
  // None that affect users. None for most people. None of note. But not "None values fail" or "None of the keys work".
  String.raw`(?:(?:there (?:are|is|were|should be)|should be|probably|hopefully|likely|still|currently) )?none(?: (?:that|which|for|in|at|to|as|so|from|on|if|this|we|you|really|of (?:note|consequence|significance|substance)|worth|affecting|impacting|requiring|concerning|\w+(?:ed|ly|able|ible)|(?:\w+ )?(?:facing|visible))\b.*)?`,
  // Nothing user-facing. Nothing breaks. But not "Nothing reads v1".
  String.raw`(?:there (?:is|s) )?nothing (?:(?:breaks|changes|needs|affects|is|was|has|this|users|\w+ous)\b|(?!\w+s\b)).*`,
  // No migration needed. No manual steps are required for this upgrade.
  String.raw`${THERE_IS_NO} (?:\w+ ){1,6}(?:needed|required|necessary|expected|known|affected|changed|broken|impacted)\b.*`,
  // No API changes. No impact on users. No need to migrate.
  String.raw`${THERE_IS_NO} (?:(?:\w+ ){0,4}?${TROUBLE}(?: (?:in|for|to|on|since|this|yet|that|here|at|were made)\b.*)?|need (?:to|for) .*)`,
  // Not this time. Not that we know of.
  String.raw`not (?:${WHEN}|that .*|really|known|sure(?: yet)?|any|for (?:end )?users|needed|required|relevant|breaking|an? breaking change)`,
  // Does not affect users. We don't expect any.
  String.raw`(?:(?:this|it|we|${THIS_RELEASE}) )?(?:(?:does|do|did|should|will) not|(?:doesn|don|didn|shouldn|won) t) (?:affect|impact|break|expect|anticipate) (?:any\w*|(?:\w+ )?(?:users?|you|existing|compatibility))\b.*`,
  // This release is fully compatible. Compatible with existing state.
  String.raw`(?:${THIS_RELEASE} is )?(?:fully compatible\b.*|compatible(?: with (?:existing|previous|earlier|all)\b.*)?)`,
  // Safe to upgrade. Existing state is unaffected.
  String.raw`(?:it (?:is|s) )?safe to (?:upgrade|update)\b.*|(?:an? )?drop in (?:replacement|upgrade)\b.*|(?:\w+ ){1,3}(?:is|are) (?:unaffected|not affected)`,
)

/** "No longer reads v1", "Nothing is cached any more", "Thanks to @a, keys are now hashed" */
const TELLS_OF_A_CHANGE =
  /\b(?:no longer|any ?more|no more|now|instead|by default|unless|without|must|cannot|can t|remove[sd]|drops?|dropped|rename[sd]|replace[sd]|requires|rewritten|moves?|moved|migrates|survives?|kept|preserved|carried over|rejected|refused|fails?|raises?|throws?|returns?|returned|will be|(?:is|are|can be) (?:read|written|stored|saved|lost|supported))\b/
/** "None, but the cache is rebuilt" */
const EXCEPTION = /\b(?:but|except|however|other than|apart from|aside from|besides|beyond)\b/i

const TO_DO = [
  // TODO: describe it. [TBD]. FIXME(ana). But not "TODO comments are now parsed".
  /^\W*(?:to[- ]?do|tb[acdw]|fixme|wip|xxx+|placeholder)(?:\W*$|[:;,.\])] |\(| [-–—(]| (?:describe|add|fill|write|document|list|explain|check|update|before|by|later)\b)/i,
  // TODO mention the keys. In capitals, anything but a plural may follow.
  /^(?:TODO|FIXME|TBD) (?![a-z]+s\b)/,
  // To be written. Coming soon. Fill in before the release.
  /^\W*(?:to be (?:written|determined|decided|added|documented|announced|confirmed|done|filled(?: in)?|completed)(?:\W*$| (?:before|by|later)\b)|coming soon\W*$|fill (?:\w+ )?(?:in|out)\b(?:\W*$| (?:before|later|if|when)\b))/i,
  // Describe your changes here.
  /^\W*(?:describe|list|add|put|document|insert|write) (?:\w+ ){0,3}(?:changes?|entry|entries|them|it) here\b/i,
]
/** A template's sample has a letter for its issue number (`#X`), or is all a slot: `{{ breaking }}`. */
const SAMPLE = /#X+\b|^\{\{[^{}]*\}\}$/

/** "Thanks to all who helped!", "A big thank you to @ana", "We'd like to thank …", "Happy upgrading!" */
const THANKS =
  /^(?:(?:and|as always|finally|again|once again|a|many|big|huge|special|massive|our|we|i|d|would|like|want|to) ){0,6}(?:thanks?|kudos|cheers|shout ?outs?|happy \w+ing$|enjoy$)/
/** "Thanks to the new index, old files …" gives a cause. */
const GIVES_A_CAUSE =
  /^thanks to (?:an?|this|the (?!\w*(?: \w+)? ?(?:contributors|community|people|team|folks)))[^,]*, /i

/** A sentence that goes on thanking: "We appreciate your feedback." */
const GRATITUDE = /\b(?:contribut\w+|help\w*|appreciate\w*|feedback|amazing|awesome|possible)\b/

/** In "Thanks @ana! Keys are hashed" the thanks is only a credit. */
function isThankYou(visible: string): boolean {
  const [first = '', ...others] = visible.split(/[.!] /).map(wordsOf)
  const goesOnThanking = others.every((words) => THANKS.test(words) || GRATITUDE.test(words))
  return THANKS.test(first) && goesOnThanking && !GIVES_A_CAUSE.test(visible)
}

/** What may follow struck-out text: "(reverted in #12)", "Postponed." */
const WITHDRAWAL =
  /^(?:\w+ ){0,3}(?:revert|withdraw|postpon|defer|cancel|undone|rolled back|not (?:in|shipped|released))|^[\d ]*$/

/** `[ ] Describe what breaks` */
export const isUnticked = (text: string): boolean => /^\[ \](?![([])|^\[\] [A-Z]/.test(text)

/** `` `None` `` alone is a denial. Other code is a word like any other, so that "`None` is refused" is an entry. */
const visibleText = (text: string) => plain(text.replace(/^`+(none)`+$/i, '$1').replace(/`[^`]+`/g, 'code'))

/** Up to the first stop, comma, dash or bracket. A colon counts after "None", but not after a scope such as `empty:`. */
const openingOf = (visible: string) => visible.split(/[.!;,(]\s|\s[-–—(]|(?<=^none):/i, 1)[0] ?? ''

function denies(visible: string, denial: RegExp): boolean {
  if (EXCEPTION.test(visible)) return false
  const opening = openingOf(visible)
  return denial.test(wordsOf(opening)) || (opening !== visible && denial.test(wordsOf(visible)))
}

/** "None" or "No breaking changes", maybe followed by a remark. */
export const isFlatDenial = (text: string): boolean => text.length <= LONGEST && denies(visibleText(text), FLAT_DENIAL)

/** Whether a bullet or paragraph is no entry: a denial, a to-do, struck-out text or a thank-you. */
export function isPlaceholder(text: string): boolean {
  if (isUnticked(text)) return true
  const standing = withoutStruckOut(text).trim()
  if (standing.length > LONGEST) return false
  const visible = visibleText(standing)
  const words = wordsOf(visible)
  if (!words || SAMPLE.test(standing) || TO_DO.some((form) => form.test(visible))) return true
  if (denies(visible, FLAT_DENIAL) || (standing !== text.trim() && WITHDRAWAL.test(words))) return true
  if (TELLS_OF_A_CHANGE.test(words)) return false
  if (THANKS.test(words)) return isThankYou(visible)
  return words.split(' ').length <= SHORT_WORDS && denies(visible, SHORT_DENIAL)
}
