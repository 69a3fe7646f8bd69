// What Java, C#, C and C++ write alike: `int a, b[2];`, and a list of enum members.
import { accessorAnnotations, countedAnnotations, withoutAnnotations } from '../annotations.js'
import { declareConstant, member, unclear, type Declaration, type Member } from '../declaration.js'
import { isBlock } from '../../lexer/join.js'
import { normalText } from '../../lexer/normal-text.js'
import { after, before, has, isGroup, isWord, oneOf, splitAt, type Token, type Tokens } from '../../lexer/token.js'
import { isColon, isEquals } from './marks.js'

const isPointer = oneOf('* & && ^')
const mayStandInType = oneOf('* & && ^ . :: ? ...')

/** The `(*name)` of a pointer to a function or an array. */
export const isPointerName = (token: Token | undefined, next: Token | undefined): boolean =>
  isGroup(token, '(') && token.items.some(isPointer) && (isGroup(next, '(') || isGroup(next, '['))

/** A macro's call is joined into one word, which keeps its tokens. */
const isPlainWord = (token: Token) => isWord(token) && !token.items.length

/** The place of the name in `char *name[4]`, `int (*name)(void)` or `unsigned name : 3`. */
function placeOfName(declarator: Tokens): number {
  const pointer = declarator.findIndex((token, at) => isPointerName(token, declarator[at + 1]))
  return pointer === -1 ? before(declarator, isColon).findLastIndex(isPlainWord) : pointer
}

export const nameIn = (declarator: Tokens): Token | undefined => {
  const token = declarator[placeOfName(declarator)]
  const inner = token?.kind === 'group' && token.items.findLast(isWord)
  return inner ? { ...inner, condition: token.condition } : token
}

const withoutValue = (declarator: Tokens) => before(declarator, (token) => token.text === '=' || isBlock(token))

/** Each declarator of a statement with the type that they share: `int *a, b` gives `int *a` and `int b`. */
export function declaratorsOf(statement: Tokens): Tokens[] {
  const [first = [], ...others] = splitAt(statement, ',').map(withoutValue)
  const type = before(first.slice(0, Math.max(0, placeOfName(first))), isPointer)
  return [first, ...others.map((declarator) => [...type, ...declarator])]
}

function isWellFormed(declarator: Tokens): boolean {
  const head = before(declarator, isColon)
  const hasTypeAndName = head.length > 1 || head.length < declarator.length
  return hasTypeAndName && head.every((token) => isWord(token) || token.kind === 'group' || mayStandInType(token))
}

/** The fields of a statement that has lost the modifiers that do not count. Their first values do not count either. */
export function fieldsOf(statement: Tokens): Member[] {
  const annotations = countedAnnotations(before(statement, isEquals)).join(' ')
  return declaratorsOf(withoutAnnotations(statement)).map((declarator) => {
    const name = nameIn(declarator)
    return name && isWellFormed(declarator) ? member(name, annotations, declarator) : unclear(statement)
  })
}

/** `A`, `B = 2` or `C("c")`. A body, which holds methods, does not count. */
export function enumMembersOf(tokens: Tokens): Member[] {
  return splitAt(tokens, ',').map((entry) => {
    const [name, ...rest] = withoutAnnotations(entry)
    const value = rest[0]?.text === '=' ? rest : rest.filter((token) => !isBlock(token) && normalText([token]) !== '()')
    const isUnderstood = !value.length || value[0]?.text === '=' || (value.length === 1 && isGroup(value[0], '('))
    if (!isWord(name) || !isUnderstood) return unclear(entry)
    return member(name, countedAnnotations(entry).join(' '), [name, ...value])
  })
}

/** `@JsonProperty("a")` on a constructor's parameter says which stored name fills it. */
export const namedParameters = (parameters: Tokens): string[] => splitAt(parameters, ',').flatMap(accessorAnnotations)

/** An enum is stored by its name or its number, unless a field has an annotation such as `@JsonValue`. */
export const storedFieldsOfEnum = (fields: Member[]): string[] =>
  fields.map(({ text }) => text).filter((text) => /@[\w: ]*(?:Json|Enum)Value\b/.test(text))

/** `Base` for `a.b.Base<T>(…)` */
export const baseName = (type: Tokens): string => type.findLast(isWord)?.text ?? ''

/** `<K, V = u32>`. A lone parameter says nothing, and what follows a `:` only limits who may use the type. */
export function typeParameters(list: Token | undefined): string[] {
  if (!isGroup(list, '<') && !isGroup(list, '[')) return []
  const parameters = splitAt(withoutAnnotations(list.items), ',')
    .filter(([first]) => !first?.text.startsWith("'"))
    .map((parameter) => {
      const declared = before(parameter, oneOf(': = extends'))
      const rest = has(parameter, ':') ? before(parameter, isEquals) : declared
      return normalText([...declared.slice(-1), ...parameter.slice(rest.length)])
    })
  return parameters.length > 1 || parameters[0]?.includes(' ') ? [`<${parameters.join(', ')}>`] : []
}

/** Each name of `static final int A = 1, B = 2` that has a value. */
export function constantsOf(statement: Tokens, scope: string[]): Declaration[] {
  return splitAt(withoutAnnotations(statement), ',').flatMap((declarator) => {
    const name = nameIn(before(declarator, isEquals))
    return name && has(declarator, '=') ? declareConstant(scope, name, after(declarator, isEquals)) : []
  })
}

const isForSerialisation = oneOf('serialVersionUID serialPersistentFields')

/** Java's serialisation goes by these static members. */
export function serialVersionOf(statement: Tokens): Member[] {
  const name = before(statement, isEquals).find(isForSerialisation)
  const value = statement.slice(before(statement, isEquals).length)
  return name ? [member(name, [name], normalText(value).replace(/(?<=\d)l$/i, ''))] : []
}
