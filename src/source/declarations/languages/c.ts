// The structs, classes, unions, enums, typedefs and functions of C and C++.
import { isAnnotation, withoutAnnotations } from '../annotations.js'
import {
  declarationsIn,
  declare,
  declareAlias,
  declareConstant,
  member,
  membersIn,
  textBeside,
  unclear,
  wordsOf,
} from '../declaration.js'
import type { Declaration, Found } from '../declaration.js'
import { isBlock } from '../../lexer/join.js'
import { packingFinder } from '../../lexer/preprocessor.js'
import { normalText } from '../../lexer/normal-text.js'
import { after, before, has, isGroup, isWord, oneOf, splitAt, type Token, type Tokens } from '../../lexer/token.js'
import type { Tree } from '../../lexer/tokenize.js'
import {
  joinTokens,
  functionNameAt,
  isMacro,
  isMacroCall,
  isTypeKeyword,
  mayHoldData,
  statementsOf,
  tangledType,
  typeHeaderOf,
} from './c-statements.js'
import { baseName, declaratorsOf, enumMembersOf, fieldsOf, nameIn, typeParameters } from './fields.js'
import { isColon, isEquals } from './marks.js'

interface Scope {
  path: string[]
  /** Not in a namespace or at the top of the file. */
  inType?: boolean
  packingAt: (line: number) => string
}

const isNotData = oneOf('static friend using static_assert _Static_assert template extern constexpr')
const isModifier = oneOf('mutable volatile __extension__')
const isAccess = oneOf('public protected private')

const inside = (scope: Scope, names: Tokens): Scope => ({ ...scope, path: [...scope.path, ...wordsOf(names)] })

/** `a`, `B` and `f` for `int a::B<T>::f`, given the tokens up to the last name. */
function qualifiedName(tokens: Tokens): Tokens {
  const plain = tokens.filter((token) => !isGroup(token, '<'))
  let start = plain.length - 1
  while (plain[start - 1]?.text === '::' && isWord(plain[start - 2])) start -= 2
  return plain.slice(start).filter(isWord)
}

/** A macro's call stands for members that only its definition shows. Each name is a constant too, as a last `COUNT` is. */
function enumBody(block: Token, scope: string[]): Found[] {
  const entries = splitAt(joinTokens(block.items), ',')
  const members = entries.flatMap((entry) => {
    const [first] = entry
    return first && entry.some(isMacro) && !has(entry, '=')
      ? [{ ...member(first, entry), embedded: isMacroCall(first) }]
      : enumMembersOf(entry)
  })
  const constants = entries.flatMap(([name, ...rest], at) => {
    const counted = at ? `${entries[at - 1]?.[0]?.text ?? ''} + 1` : '0'
    return isWord(name) ? declareConstant(scope, name, has(rest, '=') ? after(rest, isEquals) : counted) : []
  })
  return [...members, ...constants]
}

/** `__attribute__((packed))`, `alignas(8)`, `__packed` and `MY_PACKED`, but not a name such as `PACKET`. */
const setsPadding = (token: Token) =>
  (isAnnotation(token) || isMacro(token) || token.text.startsWith('__')) &&
  /pack(?:ed)?(?![a-z])|align/i.test(token.text)

const templateParameters = ([keyword, list]: Tokens) => (keyword?.text === 'template' ? typeParameters(list) : [])

/** All that counts of a type's definition. */
function definitionOf(statement: Tokens, header: Tokens, block: Token, scope: Scope, outer: Scope) {
  const isEnum = has(header, 'enum')
  const found = isEnum
    ? enumBody(block, (header.some(oneOf('class struct')) ? scope : outer).path)
    : readScope(block.items, { ...scope, inType: true })
  const bases = splitAt(after(header, isColon), ',').map((base) => base.filter((token) => !isAccess(token)))
  const packing = isEnum ? '' : scope.packingAt(block.line)
  const traits = [
    has(header, 'union') ? 'union' : '',
    ...templateParameters(statement),
    // The arguments that a template is specialised for
    normalText(before(header, isColon).filter((token) => isGroup(token, '<'))),
    packing && `#pragma pack(${packing})`,
    ...statement.filter(setsPadding).map((token) => textBeside(block, [token])),
    ...bases.map((base) => `: ${textBeside(block, base)}`),
  ]
  const included = block.items.find(({ text }) => text.startsWith('#include'))
  const parts = { members: membersIn(found), traits: traits.filter(Boolean), bases: bases.map(baseName) }
  return { parts: { ...parts, unclearAt: included?.line }, nested: declarationsIn(found) }
}

/** The type that a statement defines, under its tag and its typedef names. Its declarators are members of the scope. */
function readType(statement: Tokens, header: Tokens, block: Token, scope: Scope): Found[] {
  const isName = (token: Token) => !isAnnotation(token) && !setsPadding(token)
  const title = before(header, isColon).filter(
    (token) => isName(token) && !isTypeKeyword(token) && token.text !== 'final',
  )
  const tag = qualifiedName(title.filter((token) => !isMacroCall(token)))
  const declarators = after(statement, (token) => token === block).filter(isName)
  const isTypedef = has(statement, 'typedef')
  // Of `typedef struct { … } Entry, *EntryPointer`, the first is this type, and the second is derived from it.
  const typedefs = isTypedef ? splitAt(declarators, ',') : []
  const aliases = typedefs.flatMap(([name, more]) => (isWord(name) && !more ? name : []))
  const names = [...tag.slice(-1), ...aliases.filter(({ text }) => text !== tag.at(-1)?.text)]

  const outer = inside(scope, tag.slice(0, -1))
  const kind = has(header, 'enum') ? 'enum' : 'type'
  const { parts, nested } = definitionOf(statement, header, block, inside(outer, names.slice(0, 1)), outer)
  const derived = typedefs.flatMap((declarator) => {
    const name = nameIn(declarator)
    if (!name || declarator.length === 1) return []
    const shape = declarator.filter((token) => token !== name)
    if (names[0]) return declareAlias(outer.path, name, [names[0], ...shape])
    return declare(kind, outer.path, name, statement, { ...parts, traits: [...parts.traits, normalText(shape)] })
  })
  const declarations = [
    ...names.map((name) => declare(kind, outer.path, name, statement, parts)),
    ...derived,
    ...nested,
  ]
  const isAnonymous = !tag.length && kind === 'type'
  if (isTypedef || has(statement, 'static') || !(declarators.length || isAnonymous)) return declarations

  const [keyword = block] = header
  const inner = [
    ...parts.traits.filter((trait) => trait !== 'union' && !trait.startsWith('#')),
    ...parts.members.map(({ text }) => text),
  ]
  const name = nameIn(before(declarators, isEquals)) ?? keyword
  const field = member(name, `${keyword.text} { ${inner.join('; ')} }`, declarators)
  const isUnclear = parts.unclearAt !== undefined || parts.members.some((other) => other.unclear)
  return [isUnclear ? unclear(statement) : field, ...declarations]
}

function readTypedef(statement: Tokens, scope: Scope): Declaration[] {
  return declaratorsOf(statement.filter(({ text }) => text !== 'typedef')).flatMap((declarator) => {
    const name = nameIn(withoutAnnotations(declarator))
    const target = declarator.filter((token) => token !== name)
    // `typedef struct entry entry` only spares its users a word.
    const isOwnTag = target.length === 2 && isTypeKeyword(target[0]) && target[1]?.text === name?.text
    return name && !isOwnTag ? declareAlias(scope.path, name, target) : []
  })
}

function readFunction(statement: Tokens, nameAt: number, scope: Scope): Found[] {
  const names = qualifiedName(statement.slice(0, nameAt + 1).filter(({ text }) => text !== '~'))
  const [name, block] = [names.at(-1), statement.at(-1)]
  if (!name || !isBlock(block)) return []
  // What a constructor initialises is part of its body.
  const initialised = after(statement.slice(nameAt, -1), isColon)
  const body = initialised.length ? { items: [...initialised, ...block.items] } : block
  const isDestructor = statement[nameAt - 1]?.text === '~'
  const shown = isDestructor ? { ...name, text: `~${name.text}` } : name
  return [declare('function', inside(scope, names.slice(0, -1)).path, shown, statement, { body })]
}

function readStatement(statement: Tokens, scope: Scope): Found[] {
  const head = before(statement, isEquals)
  const [first, second] = statement
  const block = head.find(isBlock)
  if (block && has(head, 'namespace')) {
    const names = before(after(head, oneOf('namespace')), isBlock).filter((token) => !isMacroCall(token))
    return readScope(block.items, inside(scope, names))
  }
  if (block && head[head.indexOf(block) - 1]?.kind === 'string') return readScope(block.items, scope) // extern "C" { … }

  const tangled = tangledType(statement)
  if (tangled) return [declare('type', scope.path, tangled, statement, { isCut: true })]
  const header = typeHeaderOf(head)
  if (block && header) return readType(statement, header, block, scope)
  if (has(head, 'typedef')) return readTypedef(statement, scope)
  const nameAt = functionNameAt(head)
  if (nameAt !== -1) return readFunction(statement, nameAt, scope)

  const name = nameIn(withoutAnnotations(head))
  const value = after(statement, isEquals)
  if (name && value.length && has(head, 'using'))
    return [declareAlias(scope.path, name, value, templateParameters(head))]
  if (head.some(isNotData) || (has(head, 'const') && !scope.inType)) {
    // `constexpr int kSize{4}` has no `=`.
    const initial = block?.items ?? value
    return name && initial.length ? [declareConstant(scope.path, name, initial)] : []
  }
  const isForward = isTypeKeyword(first) && (statement.length === 2 || isTypeKeyword(second))
  if (isForward || !withoutAnnotations(statement).length) return []
  // One word alone can only be a macro.
  if (statement.every(isMacro) || (isWord(first) && !second))
    return statement.filter(mayHoldData).map((macro) => ({ ...member(macro, [macro]), embedded: true }))
  return fieldsOf(statement.filter((token) => !isModifier(token)))
}

function readScope(tokens: Tokens, scope: Scope): Found[] {
  return statementsOf(tokens, scope.path.at(-1)).flatMap((statement) => readStatement(statement, scope))
}

export function readC({ tokens, directives }: Tree): Declaration[] {
  const macros = directives.flatMap(({ items: [keyword, name, ...value] }) =>
    keyword?.text === 'define' && name ? declareConstant([], name, value) : [],
  )
  return [...declarationsIn(readScope(tokens, { path: [], packingAt: packingFinder(directives) })), ...macros]
}
