// What a file is called by other files, and what it takes from them.
import { posix } from 'node:path'
import { stringValue } from '../lexer/strings.js'
import { after, before, isGroup, isWord, oneOf, splitAt, startsLine, type Token, type Tokens } from '../lexer/token.js'
import type { Tree } from '../lexer/tokenize.js'
import { isSemicolon } from './languages/marks.js'

/** The first part of a name that is given in full. A name without it may be the end of a longer one. */
export const ROOT = ''
/** Stands for all the names of what is imported. */
export const EVERY_NAME = '*'

export interface Import {
  /** What this file calls it. */
  name: string
  from: string[]
}

export interface Module {
  /** What stands before the names of its declarations: its package or its path. */
  name: string[]
  /** Go's `package` line, which need not be its folder's name. */
  otherName?: string
  imports: Import[]
  /** The base names of the headers that it includes. */
  includes?: string[]
}

const isAs = oneOf('as')
const isNamePart = (token: Token) => isWord(token) || token.text === EVERY_NAME
const partsOf = (tokens: Tokens) => tokens.filter(isNamePart).map(({ text }) => text)
const foldersOf = (path: string) => [ROOT, ...path.split('/').slice(0, -1)]

/** `a.B`, `a.B as C` or `a.*`, below `base` */
function importOf(tokens: Tokens, base: string[]): Import {
  const from = [...base, ...partsOf(before(tokens, isAs))]
  const name = after(tokens, isAs)[0]?.text ?? from.at(-1) ?? ''
  return { name, from: from.at(-1) === EVERY_NAME ? from.slice(0, -1) : from }
}

/** What follows each `keyword` in a list, up to the token that `ends` it. */
function statementsAfter(keyword: string, tokens: Tokens, ends: (token: Token) => boolean): Tokens[] {
  const statements: Token[][] = []
  let open: Token[] | undefined
  for (const token of tokens) {
    if (ends(token)) open = undefined
    if (token.text === keyword) statements.push((open = []))
    else open?.push(token)
  }
  return statements
}

const endsLine = (token: Token) => isSemicolon(token) || startsLine(token)

/** Java and Kotlin. A formatter may wrap a long name before a dot. */
export function jvmModule({ tokens }: Tree): Module {
  const ends = (token: Token) => endsLine(token) && token.text !== '.'
  const imports = statementsAfter('import', tokens, ends).map((statement) =>
    importOf(statement.slice(Number(statement[0]?.text === 'static')), [ROOT]),
  )
  return { name: [ROOT, ...partsOf(statementsAfter('package', tokens, ends)[0] ?? [])], imports }
}

/** `import "a/b"`, `import c "a/b"` and `import . "a/b"`, also several in parentheses. `a/b/v2` may be called `b`. */
export function goModule({ tokens }: Tree, path: string): Module {
  const entries = statementsAfter('import', tokens, endsLine).flatMap((statement) =>
    isGroup(statement[0], '(') ? statement[0].items : statement,
  )
  const imports = entries.flatMap((entry, at) => {
    if (entry.kind !== 'string') return []
    const from = stringValue(entry).split('/')
    const previous = entries[at - 1]
    const alias = previous?.text === '.' ? EVERY_NAME : isWord(previous) && previous.text
    const paths = /^v\d+$/.test(from.at(-1) ?? '') ? [from, from.slice(0, -1)] : [from]
    return paths.map((parts) => ({ name: alias || (parts.at(-1) ?? ''), from: parts }))
  })
  return { name: foldersOf(path), otherName: statementsAfter('package', tokens, endsLine)[0]?.[0]?.text, imports }
}

/** `using A.B;` and `using static A.B;` */
export function csharpModule({ tokens }: Tree): Module {
  const lists = [tokens, ...tokens.filter((token) => isGroup(token, '{')).map(({ items }) => items)]
  const imports = lists
    .flatMap((list) => statementsAfter('using', list, isSemicolon))
    .map((statement) => ({ name: EVERY_NAME, from: [ROOT, ...partsOf(statement).filter((part) => part !== 'static')] }))
  return { name: [ROOT], imports }
}

export function cModule({ directives }: Tree): Module {
  // `meta.h` in `#include "store/meta.h"`
  const includes = directives.flatMap(({ text }) => /^#include.*[/"<] ?([^/"<>]+)[">]$/.exec(text)?.[1] ?? [])
  return { name: [ROOT], imports: [], includes }
}

export const sharedModule = (): Module => ({ name: [ROOT], imports: [] })

/** `store/mod.rs` and `store.rs` are the same module. */
function moduleAt(path: string, standsForFolder: string[]): string[] {
  const stem = posix.basename(path).replace(/(?:\.d)?\.(?:rs|py[iw]?|thrift|[cm]?[jt]sx?)$/, '')
  return [...foldersOf(path), ...(standsForFolder.includes(stem) ? [] : [stem])]
}

export const thriftModule = (_: Tree, path: string): Module => ({ name: moduleAt(path, []), imports: [] })

/** `a::{self, B, c::{D as E, *}}` */
function rustImports(tokens: Tokens, base: string[]): Import[] {
  const path = tokens.filter(({ text }) => text !== 'self')
  const last = path.at(-1)
  if (!isGroup(last, '{')) return [importOf(path, base)]
  return splitAt(last.items, ',').flatMap((entry) => rustImports(entry, [...base, ...partsOf(path)]))
}

/** Those of the file and of its inner modules. */
function rustUses(tokens: Tokens): Tokens[] {
  const inner = tokens.flatMap(({ items }, at) => (tokens[at - 2]?.text === 'mod' ? rustUses(items) : []))
  // What an inner module takes from `super` is in this file already.
  return [...statementsAfter('use', tokens, isSemicolon), ...inner.filter(([first]) => first?.text !== 'super')]
}

export function rustModule({ tokens }: Tree, path: string): Module {
  const name = moduleAt(path, ['mod', 'lib', 'main'])
  // In an inner module, `super` is the file itself.
  const relative = [
    { name: 'crate', from: name.slice(0, Math.max(0, name.lastIndexOf('src')) + 1) },
    { name: 'super', from: name.slice(0, -1) },
    { name: 'super', from: name },
  ]
  const used = rustUses(tokens)
    .flatMap((statement) => rustImports(statement, []))
    .flatMap((one) => {
      const starts = relative.filter((start) => start.name === one.from[0])
      return starts.length ? starts.map(({ from }) => ({ ...one, from: [...from, ...one.from.slice(1)] })) : one
    })
  return { name, imports: [...relative, ...used] }
}

/** `import a.b`, `import a.b as c` and `from ..a import (B, C as D)`, also under `if` and `try` */
function pythonImports(suite: Tokens, path: string): Import[] {
  return splitAt(suite, ';').flatMap((statement): Import[] => {
    const [keyword, ...source] = before(statement, oneOf('import'))
    const list = after(statement, oneOf('import'))
    const entries = splitAt(isGroup(list[0], '(') ? list[0].items : list, ',')
    if (!keyword) return entries.map((entry) => importOf(entry.some(isAs) ? entry : entry.slice(0, 1), []))
    if (keyword.text !== 'from')
      return oneOf('if else try except')(keyword) ? pythonImports(statement.at(-1)?.items ?? [], path) : []
    const dots = before(source, isWord).reduce((sum, { text }) => sum + text.length, 0)
    const folders = foldersOf(path)
    const base = dots ? folders.slice(0, Math.max(1, folders.length - dots + 1)) : []
    return entries.map((entry) => importOf(entry, [...base, ...partsOf(source)]))
  })
}

export const pythonModule = ({ tokens }: Tree, path: string): Module => ({
  name: moduleAt(path, ['__init__']),
  imports: pythonImports(tokens, path),
})

/** `./meta.js`, an alias of a folder such as `@/store`, or a package such as `@scope/name/part` */
function typeScriptSource(specifier: string, path: string): string[] {
  if (specifier.startsWith('.')) return moduleAt(posix.join(posix.dirname(path), specifier, '.'), ['index', '.'])
  const [, first = '', ...rest] = moduleAt(specifier, ['index'])
  if (/^(?:@$|[~#$])/.test(first)) return [ROOT, ...rest]
  return first.startsWith('@') && rest[0] ? [`${first}/${rest[0]}`, ...rest.slice(1)] : [first, ...rest]
}

/** `A`, `* as a`, `*` and `{ B, type C as D }` */
function typeScriptNames(clause: Tokens, source: string[]): Import[] {
  const withoutType = (entry: Tokens) => entry.slice(Number(entry[0]?.text === 'type' && entry.length > 1))
  return splitAt(withoutType(clause), ',').flatMap((entry) => {
    const [first] = entry
    if (isGroup(first, '{')) return splitAt(first.items, ',').map((inner) => importOf(withoutType(inner), source))
    return isWord(first) ? { name: first.text, from: [...source, 'default'] } : importOf(entry, source)
  })
}

/** `a = require('b')`, which may be the module or all that it exports, and `{ C, D: E } = require('b')` */
function requiredIn(tokens: Tokens, path: string): Import[] {
  return tokens.flatMap((target, at) => {
    const specifier = tokens[at + 2]?.text === 'require' ? tokens[at + 3]?.items[0] : undefined
    if (specifier?.kind !== 'string') return []
    const source = typeScriptSource(stringValue(specifier), path)
    const picked = (tokens[at + 4]?.text === '.' && tokens[at + 5]?.text) || 'default'
    if (isWord(target)) return [source, [...source, picked]].map((from) => ({ name: target.text, from }))
    const entries = splitAt(target.items, ',').map(partsOf)
    return entries.map(([key = '', name = key]) => ({ name, from: [...source, key] }))
  })
}

/** What it exports from another file, or under another name, counts as imported. */
export function typeScriptModule({ tokens }: Tree, path: string): Module {
  const name = moduleAt(path, ['index'])
  const statements = ['import', 'export'].flatMap((keyword) =>
    statementsAfter(keyword, tokens, oneOf('; import export')),
  )
  const imports = statements.flatMap((statement) => {
    const clause = before(statement, oneOf('from'))
    const [first, source] = [statement[0], statement[clause.length + 1]]
    if (source?.kind === 'string') return typeScriptNames(clause, typeScriptSource(stringValue(source), path))
    if (first?.text === 'default') {
      const exported = statement.find((token) => isWord(token) && !oneOf('default abstract class interface')(token))
      return { name: 'default', from: [...name, exported?.text ?? ''] }
    }
    const list = statement.slice(0, 2).find((token) => isGroup(token, '{'))
    return list ? typeScriptNames([list], name).filter((one) => one.name !== one.from.at(-1)) : []
  })
  return { name, imports: [...imports, ...requiredIn(tokens, path)] }
}
