// What people and templates write where there is nothing to say.
import { plain, typeName } from './inline.js'

const THIS_RELEASE = String.raw`(?:this|the) (?:release|version|update)`
const FORMS = [
  String.raw`(?:there (?:are|is|were) |hopefully )?(?:none|nothing|n a|na|nil|no|nope|false|empty|tb[ad]|todo|not applicable|unchanged|placeholder|x+)(?: (?:\w+ly|known|expected|intended|planned|here|noted|identified|reported|breaking|changed|entries|at all|to (?:report|note|see here|do)|(?:that )?(?:we|i) .*|since .*))?(?: (?:yet|so far|(?:\w+ ){0,2}this (?:release|version|time)\b.*))?`,
  String.raw`(?:there (?:are|is|were) |${THIS_RELEASE} (?:has|contains|introduces|includes) )?(?:no|zero|(?:there )?(?:aren|isn|weren) t any) (?:\w+ ){0,3}?(?:(?:breaking|incompatible|incompatibilities)\b.*|changes?(?: (?:in|for|since|this|yet)\b.*)?)`,
  String.raw`${THIS_RELEASE} (?:does not|doesn t) (?:\w+ ){1,3}breaking\b.*`,
  String.raw`(?:${THIS_RELEASE} is |this is an? |all changes are )?(?:fully )?(?:backwards? compatible|non breaking)\b.*`,
  String.raw`(?:we are )?not aware of any\b.*|no (?:known issues|action (?:is )?(?:required|needed))`,
  String.raw`(?:describe|list|add|put|document) (?:\w+ ){0,3}(?:changes?|entry|entries|them|it) here\b.*`,
]
const PLACEHOLDER = new RegExp(`^(?:${FORMS.join('|')})$`)
/** A template's sample entry still has a letter for its issue number. */
const SAMPLE = /#X+\b/

/** "None", "N/A" and the like, maybe followed by a remark. */
export function isPlaceholder(text: string): boolean {
  if (text.length > 400) return false
  const visible = plain(text.replace(/^`+(none)`+$/i, '$1').replace(/`[^`]+`/g, 'code'))
  if (/\b(?:but|except|however|other than|apart from)\b/i.test(visible)) return false
  const [whole, opening] = [typeName(visible), typeName(visible.split(/[.!;,(]\s|\s[-–—(]/)[0] ?? '')]
  return !whole || SAMPLE.test(text) || PLACEHOLDER.test(whole) || PLACEHOLDER.test(opening)
}
