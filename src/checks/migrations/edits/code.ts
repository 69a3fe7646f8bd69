// Edits of a migration that has no checksum.
import { memo } from '../../../async.js'
import { languageOf, MYSQL, SQL } from '../../../source/languages/index.js'
import { withoutComments } from '../../../source/source.js'
import type { Tool } from '../tools/tool.js'
import { withoutNewSqlGuards } from './guards.js'
import { rewritten, syntaxOf } from './languages.js'
import type { Script } from './script.js'
import { sqlStatements, sqlSteps } from './sql.js'
import { statementsOf } from './statements.js'
import { codeSteps } from './steps.js'
import { inPassages, type Edit } from './text.js'
import { passagesOf, withFunctionsSorted, withoutWayDown } from './way-up.js'

type Described = Pick<Tool, 'sql' | 'code'>

function inSql(before: Script, after: Script, { sql }: Described): Edit | undefined {
  const isMysql = [before, after].some(({ path, text }) => languageOf(path, text) === MYSQL)
  const read = (script: Script) => {
    const up = { ...script, text: sql?.upPart?.(script.text) ?? script.text }
    return { up, statements: [...sqlStatements(up.text, isMysql ? MYSQL : SQL, sql?.directive)] }
  }
  const [old, now] = [read(before), read(after)]
  const edit = inPassages(old.up, old.statements, now.up, now.statements)
  if (!edit) return undefined
  const oldSteps = sqlSteps(old.statements)
  const steps = withoutNewSqlGuards(oldSteps, sqlSteps(now.statements))
  return inPassages(old.up, oldSteps, now.up, steps) ?? { ...edit, isRepair: true }
}

function inProgram(before: Script, after: Script, { code }: Described): Edit | undefined {
  const syntax = syntaxOf(languageOf(after.path))
  const directivesOf = ({ text }: Script) =>
    Array.from(syntax.directives ? text.matchAll(syntax.directives) : [], (found) => ({
      text: found[0],
      start: found.index,
    }))
  const inDirectives = inPassages(before, directivesOf(before), after, directivesOf(after))
  if (inDirectives) return inDirectives

  const free = [...(code?.free ?? []), ...syntax.free]
  const read = ({ text }: Script) => {
    const { statements, isBroken } = statementsOf(text, syntax)
    if (isBroken) return { statements, isBroken }
    for (const statement of statements) statement.text = rewritten(statement.text, free)
    return { statements: withoutWayDown(withFunctionsSorted(statements, syntax), syntax, code?.down), isBroken }
  }
  const [old, now] = [read(before), read(after)]
  const all = ({ statements }: typeof old) => passagesOf(statements, ({ text }) => text)
  const edit = inPassages(before, all(old), after, all(now))
  // Where the steps cannot be told, any change may be one of theirs.
  if (!edit || !code || old.isBroken || now.isBroken) return edit
  const isNew = memo((text: string) => !old.statements.some((statement) => statement.text === text))
  const steps = ({ statements }: typeof old) => codeSteps(statements, syntax, code, isNew)
  return inPassages(before, steps(old), after, steps(now)) ?? { ...edit, isRepair: true }
}

/** Comments, layout, quote style, imports and the way down are free. What else leaves the schema steps alone is a repair. */
export function inCode(before: Script, after: Script, tool: Described): Edit | undefined {
  // The commonest change of all takes no tokens to see.
  if (withoutComments(after.path, before.text) === withoutComments(after.path, after.text)) return undefined
  return (languageOf(after.path) === SQL ? inSql : inProgram)(before, after, tool)
}
