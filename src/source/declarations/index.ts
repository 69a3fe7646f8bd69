// Reads a file's declarations, by the language that its name shows. Load it with `import()`.
import * as languages from '../languages/index.js'
import { tokenize, type Tree } from '../lexer/tokenize.js'
import { readSource } from '../source.js'
import type { Declaration } from './declaration.js'
import { readC } from './languages/c.js'
import { readCSharp } from './languages/csharp.js'
import { readGo } from './languages/go.js'
import { readJava } from './languages/java.js'
import { readKotlin } from './languages/kotlin.js'
import { readPrisma } from './languages/prisma.js'
import { readPython } from './languages/python.js'
import { readRust } from './languages/rust.js'
import { readFlatBuffers, readThrift } from './languages/schemas.js'
import { tablesInStrings } from './languages/sql-strings.js'
import { MAY_CREATE_TABLE, readSql } from './languages/sql.js'
import { readTypeScript } from './languages/typescript.js'
import * as modules from './modules.js'
import { tellVariantsApart } from './variants.js'

export type { Declaration, Member } from './declaration.js'

/** Languages whose files can name each other's types, as Java's and Kotlin's can. */
export interface Family {
  /** Where a name is known without an import. */
  scope: 'file' | 'package' | 'global'
  moduleOf: (tree: Tree, path: string) => modules.Module
}

export interface SourceFile {
  path: string
  family?: Family
  module: modules.Module
  declarations: Declared[]
  /** The line of a bracket, quote or comment that has no partner. It may hide declarations. */
  brokenAt?: number
}

export type Declared = Declaration & { file: SourceFile }

const family = (scope: Family['scope'], moduleOf: Family['moduleOf'] = modules.sharedModule) => ({ scope, moduleOf })
const JVM = family('package', modules.jvmModule)
const SQL = family('global')

const READERS = new Map<
  languages.Language,
  { read: (tree: Tree, module: modules.Module) => Declaration[]; family: Family }
>([
  [languages.RUST, { read: readRust, family: family('file', modules.rustModule) }],
  [languages.GO, { read: readGo, family: family('package', modules.goModule) }],
  [languages.JAVA, { read: readJava, family: JVM }],
  [languages.KOTLIN, { read: readKotlin, family: JVM }],
  [languages.CSHARP, { read: readCSharp, family: family('global', modules.csharpModule) }],
  [languages.C, { read: readC, family: family('global', modules.cModule) }],
  [languages.TYPESCRIPT, { read: readTypeScript, family: family('file', modules.typeScriptModule) }],
  [languages.PYTHON, { read: readPython, family: family('file', modules.pythonModule) }],
  [languages.FLATBUFFERS, { read: readFlatBuffers, family: family('global') }],
  [languages.THRIFT, { read: readThrift, family: family('global', modules.thriftModule) }],
  [languages.PRISMA, { read: readPrisma, family: family('global') }],
])

const isSql = (path: string) => /\.(?:sql|ddl|cql|psql|sq|sqm)$/i.test(path)

export const familyOf = (path: string): Family | undefined =>
  isSql(path) ? SQL : READERS.get(languages.languageOf(path))?.family

/** In a file of any other language, tables stand in strings, or bare. */
function tablesElsewhere(path: string, text: string): Declaration[] {
  if (!MAY_CREATE_TABLE.test(text)) return []
  const language = languages.languageOf(path, text)
  const quoted = tablesInStrings(tokenize(text, language).tokens, language)
  const names = new Set(quoted.map(({ path }) => path.join('.')))
  return [...quoted, ...readSql(readSource(path, text).code).filter(({ path }) => !names.has(path.join('.')))]
}

function read(path: string, text: string): { declarations: Declaration[]; module?: modules.Module; brokenAt?: number } {
  if (isSql(path)) return { declarations: readSql(text) }
  const language = languages.languageOf(path)
  const reader = READERS.get(language)
  if (!reader) return { declarations: tablesElsewhere(path, text) }
  const tree = tokenize(text, language)
  const { brokenAt, strayAt = 0 } = tree
  const module = reader.family.moduleOf(tree, path)
  const declared = reader.read(tree, module)
  tellVariantsApart(declared, tree.directives)
  for (const one of declared) if (one.line <= strayAt) one.unclearAt = strayAt
  const tables = MAY_CREATE_TABLE.test(text) ? tablesInStrings(tree.tokens, language) : []
  return { declarations: [...declared, ...tables], module, brokenAt }
}

/** Throws `Unreadable` only past a limit. Any other trouble is in `unclearAt` and `brokenAt`. */
export function readDeclarations(path: string, text: string): SourceFile {
  const { declarations, module = modules.sharedModule(), brokenAt } = read(path, text)
  const file: SourceFile = { path, family: familyOf(path), module, declarations: [], brokenAt }
  file.declarations = declarations.map((declaration) => Object.assign(declaration, { file }))
  return file
}
