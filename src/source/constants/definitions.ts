// The ways in which languages give a constant its value.
import { languageOf, PYTHON } from '../languages/index.js'
import { REACH, type Mention } from './mentions.js'

export interface Definition {
  expression: string
  /** `NAME: value` in an object, or a local variable. It counts only where nothing else is declared. */
  isFallback?: boolean
}

/** A comma before the line's end or the next member: `3, OTHER = 4`, but not the tuple `3, 4`. */
const COMMA_THAT_ENDS = /^,[ \t]*(?:$|\n|\}|["\w]+\s*[=:]|[A-Za-z_]\w*\s*[,}])/
/** `1 +` before a line break, or `+ 1` after it. */
const continuesBelow = (above: string, below: string) =>
  /[-+*/|&\\?]$/.test(above.trimEnd()) || /^(?:[-+*/|&?]|<<|\.\w)/.test(below.trimStart())

/** The expression after `operator`. It goes on over a line break where a bracket or an operator says so. */
function valueAfter({ source, end }: Mention, operator: string): Definition {
  const from = end + operator.length
  const text = source.masked.slice(from, from + REACH)
  let [depth, at] = [0, Math.max(0, text.search(/\S/))]
  for (; at < text.length; at++) {
    const character = text.charAt(at)
    if ('([{'.includes(character)) depth++
    else if (')]}'.includes(character)) depth--
    if (depth > 0) continue
    if (depth < 0 || character === ';') break
    if (character === ',' && COMMA_THAT_ENDS.test(text.slice(at))) break
    if (character === '\n' && !continuesBelow(text.slice(0, at), text.slice(at))) break
  }
  return { expression: source.code.slice(from, from + at) }
}

/** Forms that look like no assignment: what stands before the name, and between it and the value. */
const SPECIAL_FORMS: { files?: RegExp; before: RegExp; operator: RegExp }[] = [
  // #define NAME 3
  { before: /^\s*#\s*define\s+$/, operator: /^(?=[ \t]+\S)/ },
  // define('NAME', 3)
  { files: /\.(php|inc)$/, before: /(?<![\w>:$])define\s*\(\s*"$/i, operator: /^"\s*,/ },
  // int NAME => 3;  int NAME { get; } = 3;  int NAME { get { return 3; } }
  {
    files: /\.(cs|dart)$/,
    before: /\b(?:u?int\d*|u?long|u?short|s?byte|string|get|\w*Version)\??\s+$/i,
    operator: /^\s*(?:=>|\{\s*get\s*(?:;[\w\s;]*\}\s*=|=>|\{\s*return\b))/,
  },
  // @name 3
  { files: /\.exs?$/, before: /^\s*@$/, operator: /^(?= +["\w])/ },
  // -define(NAME, 3).
  { files: /\.[eh]rl$/, before: /^-define\(\s*$/, operator: /^\s*,/ },
  // local NAME <const> = 3, and M.NAME = 3
  { files: /\.lua$/, before: /^\s*local\s+$|^_?M\.$/, operator: /^\s*(?:<const>\s*)?=(?!=)/ },
]

function specialForm(mention: Mention): Definition | undefined {
  for (const { files, before, operator } of SPECIAL_FORMS) {
    if (files?.test(mention.path.toLowerCase()) === false || !before.test(mention.before)) continue
    const found = operator.exec(mention.after)
    if (found) return valueAfter(mention, found[0])
  }
  return undefined
}

/** `A, B = 1, 2` */
function inTuple({ source, start, before, after }: Mention): Definition | undefined {
  const namesBefore = /^\s*(?:const |var )?((?:\w+, ?)*)$/.exec(before)?.[1]
  const namesAfter = /^((?:, ?\w+)*) ?=(?!=)/.exec(after)?.[1]
  if (namesBefore === undefined || namesAfter === undefined || !(namesBefore || namesAfter)) return undefined
  const [line = ''] = source.code.slice(start, start + REACH).split('\n', 1)
  const values = line.slice(line.indexOf('=') + 1).split(',')
  // `enum { A, B = 2 }` has the same names, and one value.
  if (values.length !== (namesBefore + namesAfter).split(',').length || line.includes('}')) return undefined
  return { expression: values[namesBefore.split(',').length - 1] ?? '' }
}

/** `@Since("2")`, `pub(crate)`, `#[cfg(unix)]`, `__attribute__((used))` */
const ATTRIBUTES = /@\w+(?:\([^()]*\))?|pub\([\w: ]+\)|#\[[^\]]*\]|__attribute__\(\(.*\)\)/g
/** What else may stand before a declaration on its line. */
const NEIGHBOURS = [
  /^\s*(?:if|elif|else|try|except)\b.*[:)]\s*$/, // if new:
  /^[^=]*=.*,\s*$/, // int OTHER = 1,
  /^\s*(?:[A-Z_\d]+, ?)+$/, // FIRST, SECOND,
  /^\s*(?:\w+ = )+$/, // alias =
  /^\s*(?:const|var)\s*\(/, // const (
]
/** `public static final int`, `const Map<A, B> &`, `extern "C"` */
const MODIFIERS = /^(?:<[^<>=]*>|[\w\s:*&.[\]?"])*$/
const NOT_A_MODIFIER =
  /\b(if|elif|while|until|return|assert|for|in|and|or|not|case|when|yield|await|import|from|del|print|echo|type|lambda|switch|match)\b/

/** The words before the name, if they can open a declaration. */
function modifiersOf(before: string): string | undefined {
  const bare = before.replace(ATTRIBUTES, '')
  const neighbour = NEIGHBOURS.find((form) => form.test(bare))
  const modifiers = (neighbour ? bare.replace(neighbour, '') : bare).replace(/\s+/g, ' ').trim()
  return MODIFIERS.test(modifiers) && !NOT_A_MODIFIER.test(modifiers) ? modifiers : undefined
}

/** `: Final[int]`, `: Long get()` */
const TYPE_AFTER_COLON = String.raw`[ \t]*:(?!=)(?:[^=;\n{}()]|\([^()\n]*\))+(?:\s+get\(\))?`
/** Go's ` uint16`, Kotlin's ` get()` */
const TYPE_AFTER_SPACE = String.raw`[ \t]+[\w.]+(?:\(\))?`
/** ` =`, `[] =`, `: u8 =`, ` :=`, ` ?=` */
const ASSIGNMENT = new RegExp(
  String.raw`^(?:\[\d*\])?(?:${TYPE_AFTER_COLON}|${TYPE_AFTER_SPACE})?\s*(?::=|\?=|=(?![=>~]))`,
)

function ordinaryForm(mention: Mention): Definition | undefined {
  const { before, after } = mention
  const modifiers = modifiersOf(before)
  if (modifiers === undefined) return undefined
  const assignment = ASSIGNMENT.exec(after)?.[0]
  if (assignment) return { ...valueAfter(mention, assignment), isFallback: assignment.endsWith(':=') }
  // C++: `int NAME{3}` and `const int NAME(3)`
  if (modifiers && /^\s*\{/.test(after)) return valueAfter(mention, '')
  if (/\bconst(?:expr)? \w/.test(modifiers) && /^\(\d/.test(after)) return valueAfter(mention, '')
  // A member of an object: `NAME: 3`
  const colon = /^[ \t]*:/.exec(after)?.[0]
  return colon && !modifiers ? { ...valueAfter(mention, colon), isFallback: true } : undefined
}

/** Inside a call, `NAME=value` is an argument. In Python, braces hold no statement either. */
export const isInExpression = ({ bracket, path }: Mention): boolean =>
  bracket !== undefined && (bracket !== '{' || languageOf(path) === PYTHON)

export function definitionAt(mention: Mention): Definition | undefined {
  const special = specialForm(mention)
  if (special || mention.owner !== undefined || mention.before.endsWith('"') || isInExpression(mention)) return special
  return inTuple(mention) ?? ordinaryForm(mention)
}
