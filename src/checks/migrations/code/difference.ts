// The ways to tell whether a migration changed. Each gives the line where it did, or nothing.
import { posix } from 'node:path'
import { csharpContent, otherContent, phpContent, scriptContent } from './braces.js'
import { elixirContent, rubyContent } from './do-end.js'
import { pythonContent, pythonTokens } from './python.js'
import { sqlContent } from './sql.js'
import { firstDifference, type Token } from './tokens.js'

/** A file's text, with LF line ends and no byte order mark. Two are compared only if their bytes differ. */
export interface Script {
  path: string
  text: string
  /** How it was saved, which a checksum sees. */
  encoding: BufferEncoding
  hasByteOrderMark: boolean
}
export type Difference = (before: Script, after: Script) => number | undefined

const linesOf = ({ text }: Script): Token[] => text.split('\n').map((line, at) => ({ text: line, line: at + 1 }))

/** All but the kind of line end counts. */
export const inLines: Difference = (before, after) => {
  if (before.encoding !== after.encoding || before.hasByteOrderMark !== after.hasByteOrderMark) return 1
  return firstDifference(linesOf(before), linesOf(after))
}

export const inBytes: Difference = (before, after) => inLines(before, after) ?? 1

/** Line breaks do not count at all, and so neither do empty lines. */
export const betweenLineBreaks: Difference = (before, after) => {
  if (before.encoding !== after.encoding) return 1
  if (before.text.replaceAll('\n', '') === after.text.replaceAll('\n', '')) return undefined
  const filled = (script: Script) => linesOf(script).filter(({ text }) => text)
  return firstDifference(filled(before), filled(after))
}

export const inContent =
  (contentOf: (script: Script) => Token[]): Difference =>
  (before, after) =>
    firstDifference(contentOf(before), contentOf(after))

function contentByLanguage({ path, text }: Script): Token[] {
  const extension = posix.extname(path).toLowerCase()
  if (/^\.(?:\w*sql|cql|ddl)$/.test(extension)) return sqlContent(text)
  if (/^\.[cm]?[jt]s$/.test(extension)) return scriptContent(text)
  if (extension === '.py') return pythonContent(pythonTokens(text))
  if (extension === '.rb') return rubyContent(text)
  if (extension === '.exs') return elixirContent(text)
  if (extension === '.php') return phpContent(text)
  if (extension === '.cs') return csharpContent(text)
  return otherContent(path, text)
}

/** What runs on the way up counts, and not comments, layout, quote style, imports or the way down. */
export const inCode = inContent(contentByLanguage)
