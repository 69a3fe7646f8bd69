// Reads a file's declarations, by the language that its name shows. Load it with `import()`.
import { readSource } from '../source.js'
import type { Declaration } from './declaration.js'
import { readC } from './languages/c.js'
import { readCSharp } from './languages/csharp.js'
import { readGo } from './languages/go.js'
import { readJava } from './languages/java.js'
import { readKotlin } from './languages/kotlin.js'
import { readPython } from './languages/python.js'
import { readRust } from './languages/rust.js'
import { readFlatBuffers, readThrift } from './languages/schemas.js'
import { tablesInStrings } from './languages/sql-strings.js'
import { MAY_CREATE_TABLE, tablesInSql } from './languages/sql.js'
import { readTypeScript } from './languages/typescript.js'
import * as dialects from '../lexer/dialects.js'
import { tokenize } from '../lexer/tokenize.js'
import type { Tree } from '../lexer/tree.js'

export type { Declaration, Member } from './declaration.js'

interface Language {
  names: RegExp
  dialect: dialects.Dialect
  read: (tree: Tree) => Declaration[]
}

const LANGUAGES: Language[] = [
  { names: /\.rs$/i, dialect: dialects.RUST, read: readRust },
  { names: /\.go$/i, dialect: dialects.GO, read: readGo },
  { names: /\.java$/i, dialect: dialects.JAVA, read: readJava },
  { names: /\.kts?$/i, dialect: dialects.KOTLIN, read: readKotlin },
  { names: /\.cs$/i, dialect: dialects.CSHARP, read: readCSharp },
  { names: /\.(?:[ch](?:pp|xx|\+\+)?|cc|hh|inl|ipp|tcc|cuh?)(?:\.in)?$/i, dialect: dialects.C, read: readC },
  { names: /\.[cm]?[jt]sx?$/i, dialect: dialects.TYPESCRIPT, read: readTypeScript },
  { names: /\.py[iw]?$/i, dialect: dialects.PYTHON, read: readPython },
  { names: /\.fbs$/i, dialect: dialects.FLATBUFFERS, read: readFlatBuffers },
  { names: /\.thrift$/i, dialect: dialects.THRIFT, read: readThrift },
]

export interface FileDeclarations {
  declarations: Declaration[]
  /** The line of a bracket, quote or comment that has no partner. It may hide declarations. */
  brokenAt?: number
}

/** In a file of any other language, tables stand in strings or, as in SQL itself and in a here-document, bare. */
function tablesElsewhere(path: string, text: string): Declaration[] {
  if (!MAY_CREATE_TABLE.test(text)) return []
  if (/\.(?:sql|ddl|cql|psql|sq|sqm)$/i.test(path)) return tablesInSql(text)
  const { code } = readSource(path, text)
  const quoted = tablesInStrings(tokenize(code, dialects.ANY_OTHER).tokens)
  const names = new Set(quoted.map(({ path }) => path.join('.')))
  return [...quoted, ...tablesInSql(code).filter(({ path }) => !names.has(path.join('.')))]
}

/** Throws `Unreadable` only for brackets that nest too deep. Any other trouble is in `unclearAt` and `brokenAt`. */
export function readDeclarations(path: string, text: string): FileDeclarations {
  const language = LANGUAGES.find(({ names }) => names.test(path))
  if (!language) return { declarations: tablesElsewhere(path, text) }
  const tree = tokenize(text, language.dialect)
  const { brokenAt, strayAt = 0 } = tree
  const declared = language
    .read(tree)
    .map((found) => (found.line <= strayAt ? { ...found, unclearAt: strayAt } : found))
  const tables = MAY_CREATE_TABLE.test(text) ? tablesInStrings(tree.tokens) : []
  return { declarations: [...declared, ...tables], brokenAt }
}
