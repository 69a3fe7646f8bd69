// What the readers of all languages give: a file's types, tables and functions.
import { tight, unique } from '../../collections.js'
import { normalText } from '../lexer/normal-text.js'
import { isWord, type Token, type Tokens } from '../lexer/token.js'

export interface Member {
  name: string
  /** All that counts of it, such as `#[serde(default)] size: u32`. */
  text: string
  line: number
  /** What Python lets slip about its type. Each is compared only where both releases have it. */
  hints?: { annotated?: string; assigned?: string }
  /** Its name is also that of the type or macro that it stands for. */
  embedded?: boolean
  /** It is not understood, so its type is not either. */
  unclear?: boolean
}

export type Body = Pick<Token, 'items'>

export interface Declaration {
  /** No wildcard matches a `constant`. A type may name it, as the size of an array. */
  kind: 'type' | 'enum' | 'table' | 'alias' | 'constant' | 'function'
  /** Its name, after those of the namespaces and types around it. */
  path: string[]
  line: number
  /** All of its own annotations, attributes or decorators, whether they count or not. */
  annotations: readonly string[]
  /** What counts beside its members: serialisation attributes, base types, an alias's target. */
  traits: readonly string[]
  /** The last names of all that it extends or implements. */
  bases: readonly string[]
  members: readonly Member[]
  /** A function's block. Most are never read, so its tokens are not asked for yet. */
  body?: Body
  /** The `#[cfg]` or `if` that it stands under, the outermost first. */
  conditions?: string[]
  /** Other files may hold more of its members. */
  partial?: boolean
  /** Its members are stored by name, as columns are, so their order does not count. */
  unordered?: boolean
  /** Its values are those of its subtypes. */
  sealed?: boolean
  /** A constant whose value is a function. */
  isCode?: boolean
  /** A table that a program's string creates. */
  inString?: boolean
  /** The first line in it that is not understood. */
  unclearAt?: number
}

/** Annotations that nobody writes. They let `symbols` name all of a kind. */
export const [TABLE, MODEL] = ['@table', '@model']

/** A declaration of `name` inside `scope`. It is unclear if one of `tokens` or of its members is, or if it is cut short. */
export function declare(
  kind: Declaration['kind'],
  scope: string[],
  name: Token,
  tokens: Tokens,
  { isCut, ...parts }: Partial<Declaration> & { isCut?: boolean },
): Declaration {
  const unclearAt =
    tokens.find(({ brokenAt }) => brokenAt)?.brokenAt ??
    parts.members?.find(({ unclear }) => unclear)?.line ??
    (isCut ? name.line : parts.unclearAt)
  const annotations = parts.annotations ?? tokens.filter((token) => token.kind === 'annotation').map(({ text }) => text)
  return {
    kind,
    path: scope.concat(name.text),
    line: name.line,
    ...parts,
    annotations: tight(annotations),
    traits: tight(parts.traits),
    bases: tight(parts.bases),
    members: tight(parts.members),
    unclearAt,
  }
}

/** `int long (#if A, #if A #else)`, where the tokens stand under conditions that `name` does not. */
export function textBeside(name: Token, tokens: Tokens): string {
  const conditions = tokens.map(({ condition = '' }) => condition.replace(name.condition ?? '', '').trim())
  const own = unique(conditions).filter(Boolean)
  return normalText(tokens) + (own.length ? ` (${own.join(', ')})` : '')
}

/** `= u32` for `type Id = u32` */
export function declareAlias(scope: string[], name: Token, target: Tokens, parameters: string[] = []): Declaration {
  return declare('alias', scope, name, target, { traits: [...parameters, `= ${textBeside(name, target)}`] })
}

export function declareConstant(scope: string[], name: Token, value: Tokens | string): Declaration {
  const [tokens, text] = typeof value === 'string' ? [[], value] : [value, textBeside(name, value)]
  return declare('constant', scope, name, tokens, { traits: [`= ${text}`] })
}

/** A member written as these parts, each of them text or tokens. */
export function member(name: Token, ...parts: (string | Tokens)[]): Member {
  const tokens = [name, ...parts.flatMap((part) => (typeof part === 'string' ? [] : part))]
  const texts = parts.map((part) => (typeof part === 'string' ? part : normalText(part)))
  const under = unique(tokens.flatMap(({ condition }) => condition ?? [])).join(', ')
  return { name: name.text, text: [...texts, under && `(${under})`].filter(Boolean).join(' '), line: name.line }
}

export const unclear = (tokens: Tokens): Member => ({
  name: '',
  text: normalText(tokens),
  line: tokens[0]?.line ?? 1,
  unclear: true,
})

/** A statement in a type's body may give both. */
export type Found = Member | Declaration

export const membersIn = (found: Found[]): Member[] => found.filter((one) => 'text' in one)

export const declarationsIn = (found: Found[]): Declaration[] => found.filter((one) => 'kind' in one)

/** `a` and `b` for `a.b<C>` */
export const wordsOf = (tokens: Tokens): string[] => tokens.filter(isWord).map(({ text }) => text)
