// Rust's structs, enums, unions, type aliases and functions, also inside `impl`, `mod` and a macro's braces.
import {
  annotationName,
  countedAnnotations,
  isAboutStorage,
  isAnnotation,
  isMarkedNotStored,
  withoutAnnotations,
} from '../annotations.js'
import {
  declare,
  declareAlias,
  declareConstant,
  member,
  unclear,
  type Declaration,
  type Member,
} from '../declaration.js'
import { joinAngles, joinRuns, isBlock } from '../../lexer/join.js'
import { normalText } from '../../lexer/normal-text.js'
import { splitAtBlocks } from '../../lexer/statements.js'
import { after, before, has, isGroup, isWord, oneOf, splitAt, type Token, type Tokens } from '../../lexer/token.js'
import type { Tree } from '../../lexer/tokenize.js'
import { under } from '../variants.js'
import { typeParameters } from './fields.js'
import { isEquals } from './marks.js'

const isKeyword = oneOf('struct enum union type fn impl trait mod')
const isVisibilityScope = oneOf('crate super self in')
const isConstant = oneOf('const static')
/** In `cfg_if! { if #[cfg(unix)] { … } else { … } }` */
const isBranch = oneOf('if else')
const isCondition = (attribute: string) => attribute.startsWith('#[cfg(')
const isFields = (token: Token) => isBlock(token) || isGroup(token, '(')

/** One attribute for each thing that it says: `#[cfg_attr(x, derive(A, B))]` gives `#[derive(A)]` and `#[derive(B)]`. */
function singleAttributes(content: Tokens): string[] {
  const [name, list] = content
  if (!isGroup(list, '(')) return [normalText(content)]
  const parts = splitAt(list.items, ',')
  if (name?.text === 'cfg_attr') return parts.slice(1).flatMap(singleAttributes)
  if (name?.text === 'derive') return parts.map((path) => `derive(${path.at(-1)?.text ?? ''})`)
  return name?.text === 'serde' ? parts.map((part) => `serde(${normalText(part)})`) : [normalText(content)]
}

function joinTokens(tokens: Tokens): Tokens {
  const joined = joinRuns(tokens, 'annotation', (at) => {
    const length = tokens[at + 1]?.text === '!' ? 3 : 2
    return tokens[at]?.text === '#' && isGroup(tokens[at + length - 1], '[') ? length : 0
  })
  const kept = joined.flatMap((token, at): Token | Token[] => {
    const restrictsPub = joined[at - 1]?.text === 'pub' && isGroup(token, '(') && isVisibilityScope(token.items[0])
    if (token.text === 'pub' || restrictsPub || token.text.startsWith('#![')) return []
    if (!isAnnotation(token)) return token
    return singleAttributes(token.items[1]?.items ?? []).map((text) => ({ ...token, text: `#[${text}]` }))
  })
  return joinAngles(kept, (token, previous) => isBlock(token) && previous?.text !== '<' && previous?.text !== ',')
}

/** The fields in `{ a: u8 }` or `(u8, u8)`. Those of a tuple go by their numbers. */
function fieldsOf(group: Token): Member[] {
  const stored = splitAt(joinTokens(group.items), ',').filter((field) => !isMarkedNotStored(field))
  return stored.map((field, at) => {
    const plain = withoutAnnotations(field)
    const [first, second] = plain
    const isNamed = isWord(first) && second?.text === ':' && plain.length > 2 && !has(plain.slice(2), ':')
    if (!first || isNamed !== isBlock(group)) return unclear(field)
    return member(isNamed ? first : { ...first, text: String(at) }, countedAnnotations(field).join(' '), plain)
  })
}

/** `A`, `B(u8)`, `C { a: u8 }`, each maybe with `= 1` */
function variantOf(variant: Tokens): Member {
  const [name, ...rest] = withoutAnnotations(variant)
  const [group, ...others] = before(rest, isEquals)
  const fields = group && isFields(group) ? fieldsOf(group) : []
  const isUnderstood = !others.length && (!group || isFields(group)) && !fields.some((field) => field.unclear)
  if (!isWord(name) || !isUnderstood) return unclear(variant)
  const list = fields.map(({ text }) => text).join(', ')
  const shape = isBlock(group) ? ` { ${list} }` : `(${list})`
  const annotations = countedAnnotations(variant).join(' ')
  return member(name, annotations, name.text + (group ? shape : ''), rest.slice(group ? 1 : 0))
}

/** `const A = 1;` in `bitflags! { struct Flags: u32 { … } }` */
function flagOf(flag: Tokens): Member {
  const [keyword, name, ...value] = withoutAnnotations(flag)
  return keyword?.text === 'const' && name ? member(name, [name, ...value]) : unclear(flag)
}

/** Of a type's derives, only a serialiser's count. Whether the type is compiled at all does not. */
const countsForType = (attribute: string) =>
  attribute.startsWith('#[derive(') ? isAboutStorage(annotationName(attribute)) : !isCondition(attribute)

function readType(statement: Tokens, keyword: Token, name: Token, scope: string[]): Declaration {
  const rest = after(statement, (token) => token === name)
  const group = rest.find(isBlock) ?? before(rest, oneOf('where')).find(isFields)
  const traits = [...countedAnnotations(statement).filter(countsForType), ...typeParameters(rest[0])]
  const items = group?.items ?? []
  if (keyword.text === 'enum') {
    const members = splitAt(joinTokens(items), ',').map(variantOf)
    return declare('enum', scope, name, statement, { traits, members, isCut: !group })
  }
  if (rest[0]?.text === ':') {
    const members = splitAt(joinTokens(items), ';').map(flagOf)
    return declare('enum', scope, name, statement, { traits: [...traits, normalText(before(rest, isBlock))], members })
  }
  if (keyword.text === 'union') traits.push('union')
  return declare('type', scope, name, statement, { traits, members: group ? fieldsOf(group) : [] })
}

/** `Entry` for `impl<T> Trait for &a::Entry<T> where …` */
function implementedType(header: Tokens): string {
  const type = before(has(before(header, oneOf('where')), 'for') ? after(header, oneOf('for')) : header, oneOf('where'))
  return type.findLast(isWord)?.text ?? normalText(type)
}

/** A macro may hold whole declarations. Otherwise `define_id!(Id, u32)` is all that there is to see of `Id`. */
function readMacroCall(call: Tokens, scope: string[]): Declaration[] {
  const items = call.at(-1)?.items ?? []
  const declarations = readScope(items, scope)
  const name = items.find(isWord)
  const mayDeclare = !declarations.length && name && /^[A-Z]/.test(name.text)
  return mayDeclare ? [declareConstant(scope, name, call)] : declarations
}

function readStatement(statement: Tokens, scope: string[]): Declaration[] {
  if (has(statement, '#[cfg(test)]')) return []
  const plain = withoutAnnotations(statement)
  const head = before(plain, oneOf('= :'))
  const at = head.findIndex(isKeyword)
  const [keyword, name] = [head[at], head[at + 1]]
  const block = plain.findLast(isBlock)
  const inside = (inner: string[]) => readScope(block?.items ?? [], inner)

  if (keyword?.text === 'impl') {
    const type = implementedType(before(plain.slice(at + 1), isBlock))
    // An associated type, such as `Error`, is nobody's layout.
    return inside([...scope, type]).filter(({ kind }) => kind !== 'alias')
  }
  if (!keyword || !isWord(name)) {
    if (isConstant(head[0]) && isWord(head[1])) return [declareConstant(scope, head[1], after(plain, isEquals))]
    if (isBranch(head[0])) return inside(scope)
    return plain.at(-2)?.text === '!' ? readMacroCall(plain, scope) : []
  }
  if (keyword.text === 'mod' || keyword.text === 'trait') return inside([...scope, name.text])
  if (keyword.text === 'fn') return block ? [declare('function', scope, name, statement, { body: block })] : []
  if (keyword.text === 'type')
    return has(plain, '=') ? [declareAlias(scope, name, after(plain, isEquals), typeParameters(head[at + 2]))] : []
  return [readType(statement, keyword, name, scope)]
}

function readScope(tokens: Tokens, scope: string[]): Declaration[] {
  return splitAtBlocks(joinTokens(tokens)).flatMap((statement) =>
    under(statement.map(({ text }) => text).filter(isCondition), readStatement(statement, scope)),
  )
}

export function readRust({ tokens }: Tree): Declaration[] {
  const declarations = readScope(tokens, [])
  // `impl_display!(Id)` only adds to a type that is written out.
  const types = new Set(declarations.filter(({ kind }) => kind !== 'constant').map(({ path }) => path.join()))
  return declarations.filter(({ kind, path }) => kind !== 'constant' || !types.has(path.join()))
}
