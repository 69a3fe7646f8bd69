// Tells the statements of C and C++ apart, without knowing what their macros stand for.
import { isAnnotation } from '../annotations.js'
import { joinAngles, joinOperators, joinRuns, isBlock } from '../../lexer/join.js'
import { underConditions } from '../../lexer/preprocessor.js'
import { splitStatements } from '../../lexer/statements.js'
import { before, has, isGroup, isWord, oneOf, type Token, type Tokens } from '../../lexer/token.js'
import { isPointerName } from './fields.js'
import { isParentheses } from './marks.js'

export const isTypeKeyword = oneOf('struct class union enum')
const isAttribute = oneOf('__attribute__ __attribute __declspec alignas _Alignas')
const takesType = oneOf('decltype typeof __typeof__ __typeof _Atomic __aligned')
const isAccess = oneOf('public protected private signals slots Q_SIGNALS Q_SLOTS')
const isBuiltInType = oneOf('void bool char short int long float double signed unsigned auto const')
const mayPrecedeMacro = oneOf('; : , struct class union enum typedef static')
const continuesAfterBlock = oneOf(', { catch')

/** `LIST_ENTRY`, `Q_OBJECT`, `__le_BITS` and `PyObject_HEAD`: capitals, or capitals after the last underscore. */
const MACRO_NAME = /^_*[A-Z][A-Z\d_]+$|_[A-Z]{2,}$/
const HOLDS_NO_DATA =
  /DEPRECAT|EXPORT|_API|INLINE|NODISCARD|DISALLOW|DISABLE|COPY|MOVE|FRIEND|ASSERT|WARNING|DIAGNOSTIC|PRAGMA|^Q_|^U[A-Z]+$/

export const isMacroCall = (token: Token): boolean =>
  isWord(token) && token.items.length > 0 && MACRO_NAME.test(token.items[0]?.text ?? '')
export const isMacro = (token: Token): boolean => isMacroCall(token) || (isWord(token) && MACRO_NAME.test(token.text))
export const mayHoldData = (macro: Token): boolean => !HOLDS_NO_DATA.test(macro.items[0]?.text ?? macro.text)

const startsMember = (previous?: Token) => !previous || previous.text === ';'
const needsNoType = (name: Token) =>
  !isWord(name) || isBuiltInType(name) || /^(?:operator\b|explicit$|_?[sS]tatic_assert$)/.test(name.text)

/** `NAME(…)` is a macro's call where it opens a statement or follows a declarator. After a type, it is a function. */
function callsMacro(tokens: Tokens, at: number, className?: string): boolean {
  const [earlier, previous, name, list, next] = [-2, -1, 0, 1, 2].map((offset) => tokens[at + offset])
  if (!name || !isGroup(list, '(') || isPointerName(list, next)) return false
  if (takesType(name)) return true
  if (name.text === className) return false
  // Only a constructor or a conversion has no type before it, so `khash_t(a) *table` is no function.
  if (!MACRO_NAME.test(name.text)) return className !== undefined && startsMember(previous) && !needsNoType(name)
  if (!previous || mayPrecedeMacro(previous) || previous.kind === 'group' || isAnnotation(previous)) {
    return !isGroup(previous, '<') || earlier?.text === 'template'
  }
  const followsDeclarator =
    isWord(previous) && !isBuiltInType(previous) && earlier !== undefined && !mayPrecedeMacro(earlier)
  return name.text.includes('_') && (followsDeclarator || isMacro(previous)) && !isBlock(next)
}

export function joinTokens(raw: Tokens, className?: string): Tokens {
  const plain = joinOperators(underConditions(raw))
  const annotated = joinRuns(plain, 'annotation', (at) => {
    if (isAttribute(plain[at]) && isGroup(plain[at + 1], '(')) return 2
    return Number(isGroup(plain[at], '[') && isGroup(plain[at].items[0], '['))
  })
  const typed = joinAngles(annotated, isBlock)
  return joinRuns(typed, 'word', (at) => (callsMacro(typed, at, className) ? 2 : 0))
}

/** The place of the name in a function's declaration, or -1. */
export function functionNameAt(head: Tokens): number {
  // The width of a bit field may hold parentheses too.
  const signature = before(head, (token) => isBlock(token) || token.text === ':')
  const at = signature.findIndex(isParentheses)
  if (at < 1) return -1
  if (!isPointerName(signature[at], signature[at + 1])) return at - 1
  // `int (*name(void))(int)` returns a pointer, and `int (*name)(int)` is one.
  return signature[at]?.items.some(isParentheses) ? at - 1 : -1
}

/** `struct Name : Base` of a statement that goes on to define the type. */
export function typeHeaderOf(head: Tokens): Tokens | undefined {
  const lead = before(head, isBlock)
  const at = lead.findIndex(isTypeKeyword)
  // The parentheses of `requires (…)` belong to no function.
  if (at === -1 || functionNameAt(has(lead.slice(0, at), 'requires') ? lead.slice(at) : lead) !== -1) return undefined
  // `struct Name *a{}` and `struct Name a{}` are members with a first value.
  const [keyword, type, name] = lead.slice(at)
  const hasTwoNames =
    keyword?.text !== 'enum' && isWord(type) && !isMacro(type) && isWord(name) && name.text !== 'final'
  const holdsValue = hasTwoNames && !has(head[lead.length]?.items ?? [], ';')
  return holdsValue || lead.some(oneOf('* &')) ? undefined : lead.slice(at)
}

const isLoneAngle = (token?: Token) => token?.kind === 'mark' && (token.text === '<' || token.text === '>')

/** The name of a type whose header has a `<` or a `>` with no partner, as where a template's arguments compare. */
export function tangledType(statement: Tokens): Token | undefined {
  const lead = before(statement, isBlock)
  const at = lead.findLastIndex(isTypeKeyword)
  const isTangled = lead.some(isLoneAngle)
  const isDefined = at !== -1 && lead.length < statement.length && oneOf('{ : < final')(statement[at + 2])
  return isTangled && isDefined ? lead[at + 1] : undefined
}

/** `public:` and `public slots:` end whatever stands before them. */
function withoutAccessLabels(tokens: Tokens): Tokens {
  const isLabel = (at: number) => isAccess(tokens[at]) && (tokens[at + 1]?.text === ':' || isAccess(tokens[at + 1]))
  return tokens.map((token, at) =>
    isLabel(at) || (token.text === ':' && isLabel(at - 1)) ? { ...token, text: ';' } : token,
  )
}

export function statementsOf(tokens: Tokens, className?: string): Tokens[] {
  return splitStatements(withoutAccessLabels(joinTokens(tokens, className)), (last, next, statement) => {
    // A macro's call needs no semicolon. It is a member's type only where a name alone follows it.
    if (statement.tokens.length === 1 && isMacroCall(last)) return next.line > last.line && !isBlock(next)
    // After a template's `<` with no partner, the `=` is that of a parameter.
    const assigns = statement.assigns && !isLoneAngle(statement.tokens[1])
    if (!isBlock(last) || assigns || continuesAfterBlock(next)) return false
    const isFirstBlock = statement.tokens.find(isBlock) === last
    return !isFirstBlock || !typeHeaderOf(statement.tokens)
  })
}
