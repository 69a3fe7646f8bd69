// What Alembic and Django read in a script.
import { PYTHON } from '../../../source/languages/index.js'
import { lineFinder } from '../../../text.js'
import { syntaxOf } from '../edits/languages.js'
import { statementsOf, type Statement } from '../edits/statements.js'

export const pythonStatements = (source: string): Statement[] => statementsOf(source, syntaxOf(PYTHON)).statements

/** Every `name = value`, `name += value` and `name: Type = value` among these statements of `source`. */
export function assignmentsTo(
  name: string,
  statements: Statement[],
  source: string,
): { value: string; line: number }[] {
  const target = new RegExp(String.raw`^${name} (?::[^=]*|\+)?= `)
  return statements
    .filter(({ text }) => target.test(text))
    .map(({ text, start }) => ({ value: text.replace(target, ''), line: lineFinder(source)(start) }))
}
