// The ways in which a file can give a name another value than the one that it declares.
import { PYTHON, TYPESCRIPT, type Language } from '../languages/index.js'
import { isWord, oneOf } from '../lexer/token.js'
import { ownerOf } from './assignments.js'
import { literalValue } from './literal.js'
import { declares, isBeforeItem, statementUpTo, type Position } from './lists.js'

/** A place where the name stands, and is not declared. */
export interface Mention extends Position {
  language: Language
  /** The code on each side of it. */
  before: string
  after: string
  /** Whether the file itself declares a class, object or module of this name. */
  isOwnType: (name: string) => boolean
}

/** A statement up to this token, with a space between tokens. A group shows only its opening bracket. */
const leadTo = ({ list, at }: Position, reach?: number): string =>
  statementUpTo(list.tokens, at, reach)
    .map(({ text }) => text)
    .join(' ')

/** `from a import`, `import a`, `#[cfg(a)] pub use b::`, `use const A\`, `use A as`; but not `import(…)` or `use super::` */
const IMPORT =
  /^(?:from .+ import |import [^(.]|(?:# \[ )*(?:pub (?:\( )?)?use (?!super |self )(?:const |(?:\w+ )?(?:::|\\|as )))/
/** In tokens. */
const LONGEST_IMPORT = 1000
/** After a name that an import binds: not ` as OTHER`, and no more of a path. */
const AFTER_IMPORTED_NAME = /^[ \t]*(?:[\n,;)}]|from\b|$)/

const isInImport = (position?: Position): boolean =>
  position !== undefined && (IMPORT.test(leadTo(position, LONGEST_IMPORT)) || isInImport(position.list.outer))

const endsItem = oneOf(', =')

/** `const { a: NAME } = b`, `let [NAME] = b`, `(a, NAME) = b`, `for (a, NAME) in b` */
function isInPattern({ list: { tokens, role, outer }, at }: Position, language: Language): boolean {
  const isWholeItem = isBeforeItem(tokens[at - 1]) && (at === tokens.length - 1 || endsItem(tokens[at + 1]))
  if (!outer || role === 'block' || !isWholeItem) return false
  const [previous, group, next] = [-1, 0, 1].map((step) => outer.list.tokens[outer.at + step])
  // In most languages `[NAME] = b` sets an element. `f(NAME) = b` declares a function.
  const hasListPatterns = language === PYTHON || language === TYPESCRIPT
  const isElement = group?.text === '[' && (!hasListPatterns || previous?.kind === 'group')
  const isAssigned = next?.text === '=' && !isElement && !isWord(previous)
  const isLooped = previous?.text === 'for' && next?.text === 'in'
  return declares(previous) || isAssigned || isLooped || isInPattern(outer, language)
}

/** ` = 4`, ` += 1`, ` ||= 4`, `++`; but not `==`, `=>` or `=~`. */
const ASSIGNS = /^[ \t]*(?:(?:[-+*/|&^%.]|<<|>>>?|\/\/|\*\*|\|\||&&|\?\?)?=(?![=>~])|\+\+|--)/

/** Each says whether a mention sets the name. */
const ASSIGNMENTS: ((mention: Mention) => boolean)[] = [
  // NAME += 1, and `case A: NAME = 4`; but not `type NAME = …`, or a default in `lambda NAME=1`
  (mention) =>
    ASSIGNS.test(mention.after) &&
    mention.list.role !== 'expression' &&
    !/\b(?:type|lambda) [^:]*$/.test(leadTo(mention)),
  // ++NAME
  ({ before }) => /(?:^|[\s(])(?:\+\+|--)$/.test(before),
  // ready && (NAME = 4), and `() => NAME = 4`
  ({ before, after }) => /(?:[&|?:]|\b(?:if|while)) ?\($|=> ?\(?$/.test(before) && ASSIGNS.test(after),
  (mention) => isInPattern(mention, mention.language),
  // (NAME := 4), `for NAME in`, `with a as NAME`
  (mention) =>
    mention.language === PYTHON &&
    (/^ *:=/.test(mention.after) || /^(?:async )?(?:for (?:\w+ , )*|with .* as )\S+$/.test(leadTo(mention))),
]

/** How a mention gives the name a value, if it does. */
export function overrideAt(mention: Mention): 'imports' | 'assigns' | undefined {
  const { list, at, before, after, isOwnType } = mention
  const name = list.tokens[at]
  // globals()["NAME"] = 4
  if (!isWord(name)) return before.endsWith('globals()[') && /^\] *=(?!=)/.test(after) ? 'assigns' : undefined

  const owner = ownerOf(list.tokens, at)
  // Kotlin and Java import a file's own nested constant, to use its short name.
  const isOwn = () => owner !== undefined && (['Companion', 'cls', 'exports'].includes(owner) || isOwnType(owner))
  if (AFTER_IMPORTED_NAME.test(after) && isInImport(mention)) return isOwn() ? undefined : 'imports'
  if (owner === undefined) return ASSIGNMENTS.some((sets) => sets(mention)) ? 'assigns' : undefined
  // `Store.NAME = NAME` only passes it on, and `other.NAME = 4` is another name.
  const operator = ASSIGNS.exec(after)?.[0]
  const value = after.slice(operator?.length).split(/[;\n]/, 1)[0]?.trim() ?? ''
  // An instance may keep the version that it read. But a literal is a rival.
  const isRival = ['this', '$this', 'self'].includes(owner) && literalValue(value) !== undefined
  return operator && value !== name.text && (isOwn() || isRival) ? 'assigns' : undefined
}
