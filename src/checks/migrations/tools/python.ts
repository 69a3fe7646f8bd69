// What Alembic and Django read in a script.
import { PYTHON } from '../../../source/languages/index.js'
import { lineFinder } from '../../../text.js'
import { syntaxOf } from '../edits/languages.js'
import { statementsOf, type Statement } from '../edits/statements.js'

export const pythonStatements = (source: string, wanted: RegExp): Statement[] =>
  statementsOf(source, syntaxOf(PYTHON), wanted).statements

/** Every `name = value`, `name += value` and `name: Type = value` among these statements of `source`. */
export function assignmentsTo(name: string, statements: Statement[], source: string) {
  const target = new RegExp(String.raw`^${name} (?::[^=]*|\+)?= `)
  return statements
    .filter(({ text }) => target.test(text))
    .map(({ text, start }) => ({ value: text.replace(target, ''), line: lineFinder(source)(start) }))
}

export const isKeyword = (argument: string): boolean => /^\w+ = /.test(argument)

/** The arguments of the call whose parenthesis ends at `from`, and the offset of its closing one. */
function argumentsAt(text: string, from: number): { all: string[]; end: number } {
  const all: string[] = []
  let [depth, start] = [0, from]
  for (const { 0: mark, index } of text.slice(from).matchAll(/(?<= )[()[\]{},](?= |$)/g)) {
    if ('([{'.includes(mark)) depth++
    else if (depth === 0) {
      all.push(text.slice(start, from + index).trim())
      start = from + index + 1
      if (mark !== ',') break
    } else if (mark !== ',') depth--
  }
  return { all: all.filter(Boolean), end: start - 1 }
}

/** Rewrites the arguments of some calls. The global regex matches each up to its opening parenthesis. */
export const withArguments =
  (call: RegExp, rewrite: (all: string[]) => string[]) =>
  (statement: string): string =>
    [...statement.matchAll(call)].reduceRight((text, { 0: opening, index }) => {
      const from = index + opening.length
      const { all, end } = argumentsAt(text, from)
      return [text.slice(0, from), rewrite(all).join(' , '), text.slice(end)].filter(Boolean).join(' ')
    }, statement)
