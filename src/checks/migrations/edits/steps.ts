// The schema steps of a migration in code: what calls the tool's API or holds DDL, and all that decides what that does.
import { memo } from '../../../async.js'
import { stringValue } from '../../../source/lexer/strings.js'
import type { Code } from '../tools/tool.js'
import { BRANCH, EXIT, Guards } from './guards.js'
import { rewritten, type Syntax } from './languages.js'
import { blocksAround, Definitions, namesDefinedBy, usesAny } from './names.js'
import { sqlStatements, sqlSteps } from './sql.js'
import { SPACE, type Statement } from './statements.js'
import { replaceInLarge, type Passage } from './text.js'
import { passagesOf } from './way-up.js'

/** Most tools name their calls so, and so do a project's own helpers: `addColumn(`, `create_unique_index(`. */
const SCHEMA_CALL =
  /(?<=^| )(?:add|alter|change|create|drop|modify|remove|rename)\w*(?:table|column|ind(?:ex|ices)|constraint|(?:foreign|primary)_?key|enum|view|trigger|sequence|schema)\w*(?= [(<:"])/gi

/** In the strings of a statement. */
const DDL = [
  /(?:\b|\\[nt])(?:CREATE|ALTER|DROP|RENAME)[\x01\\"]/,
  // In small letters, they are common words: "drop table", "create unique index", "alter #{kind}".
  /(?:\b|\\[nt])(?:create|alter|drop|rename)(?:\x01|\\n)+(?:\w+\x01){0,3}(?:table|index|column|constraint|view|type|domain|trigger|function|procedure|sequence|schema|extension|policy|[#$]?\{|%s)/i,
  // A routine that does so: `sp_rename`, `SELECT create_hypertable(`.
  /sp_rename|select\x01(?:create|add|drop)\w*\(/i,
]
const showsDdl = (text: string) => DDL.some((pattern) => pattern.test(text))

/** A script that it names may hold anything. */
const holdsDdl = (text: string): boolean => showsDdl(text) || text.includes('.sql"')

/** `_, err := tx.ExecContext(ctx,` or `op.execute(sa.text(`, up to the string. */
const RUNS_SQL =
  /^(?!(?:if|unless|for|while) )[\w$ .,:=(>-]{0,200}?(?:exec|query|raw|statement|sql)\w*(?: \([\w .,:=(]{0,80})?(?= \S{0,2}")/i

function stepsIn(string: string): string {
  const steps = sqlSteps(sqlStatements(stringValue({ text: replaceInLarge(string, /\x01/g, ' ') })))
  return `"${steps.map(({ text }) => text.replace(/\s/g, SPACE)).join('')}"`
}

/** Of a string with DDL, only its own steps count, and not which call runs it. */
function withSqlSteps(text: string): string {
  if (!holdsDdl(text)) return text
  return text
    .replace(RUNS_SQL, '')
    .replace(/(?<=^| )\S{0,3}"\S*/g, (string) => (showsDdl(string) ? stepsIn(string) : string))
}

/** What may change in any language without changing a step. */
const FRAMES = [
  /^(?:try|begin)$/,
  /(?<=^| )(?:return |(?:await|async|function|const|let|var)(?: |$))/g,
  // `createTableIfNotExists`, `drop_if_exists`, `if_not_exists: true`
  /(?<=\w)(?:_if(?:_not)?_exists|If(?:Not)?Exists)(?= )| , :?(?:if_(?:not_)?exists|checkfirst) (?:=>?|:) [tT]rue| , checkfirst = False/g,
  withSqlSteps,
]

/** It says which part of its block runs, or names what the block is given: `else`, `when :mysql`, `|table|`. */
const STEERS = /^(?:else|elsif|when|case|default|\|)(?: |$)|^\S+ ->$/
const LOOP = /^(?:for|foreach|while)\b/

const isCallback = ({ text }: Statement) => /^\. (?:then|catch) /.test(text)

/** What changes the schema, what stands in its blocks, and what calls a function or runs a variable that does. */
function findSteps(statements: Statement[], { functions }: Definitions, code: Code): Set<Statement> {
  const ownNames = new Set(functions.values())
  const callsApi = (text: string) =>
    [SCHEMA_CALL, ...(code.api ?? [])].some((api) => text.match(api)?.some((name) => !ownNames.has(name)))
  const steps = new Set(statements.filter((one) => callsApi(one.text) || holdsDdl(one.text) || code.isStep?.(one)))
  const holders = new Set<string>()
  for (let known = -1; known < holders.size;) {
    known = holders.size
    for (const statement of statements) {
      const { text, parent, previous, body } = statement
      const isPart = [parent, isCallback(statement) ? undefined : previous].some((one) => one && steps.has(one))
      const isHeader = body !== undefined && functions.has(statement)
      if (!steps.has(statement) && !isPart && (isHeader || !usesAny(text, holders))) continue
      steps.add(statement)
      for (const holder of [statement, ...blocksAround(statement)]) {
        const name = functions.get(holder)
        if (name) holders.add(name)
        else if (holdsDdl(text) && !RUNS_SQL.test(text))
          for (const variable of namesDefinedBy(holder.text)) holders.add(variable)
      }
    }
  }
  return steps
}

/** Whether it may leave a block before a step of that block. */
function skipsAStep(statement: Statement, lastStepIn: Map<Statement | undefined, number>): boolean {
  const word = EXIT.exec(statement.text)?.[1]
  if (!word) return false
  const isPassed = ({ text }: Statement) => BRANCH.test(text) || (word === 'return' && LOOP.test(text))
  return statement.start < (lastStepIn.get(blocksAround(statement).find((block) => !isPassed(block))) ?? 0)
}

/** `isNew` tells whether the released script lacks a statement. */
export function codeSteps(
  statements: Statement[],
  syntax: Syntax,
  code: Code,
  isNew: (text: string) => boolean,
): Iterable<Passage, undefined> {
  const definitions = new Definitions(statements, syntax)
  const steps = findSteps(statements, definitions, code)
  const lastStepIn = new Map<Statement | undefined, number>()
  for (const step of statements.filter((statement) => steps.has(statement))) {
    for (const block of [...blocksAround(step), undefined]) lastStepIn.set(block, step.start)
  }

  const nextParts = new Map(statements.filter(({ previous }) => previous).map((part) => [part.previous, part]))
  const guards = new Guards(steps, definitions, nextParts, isNew)
  const frames = [...(code.frames ?? []), ...syntax.frames, ...FRAMES]
  const textOf = memo((statement: Statement) => rewritten(guards.textWithout(statement), frames))
  const isGuarded = ({ parent }: Statement) => parent?.text && !guards.textWithout(parent)

  const counted = new Set(
    statements.filter((one) => steps.has(one) || (skipsAStep(one, lastStepIn) && !isGuarded(one))),
  )
  const followed = new Set<Statement[]>()
  function addWhole(first: Statement): void {
    for (let part: Statement | undefined = first; part; part = nextParts.get(part)) {
      counted.add(part)
      part.body?.forEach(addWhole)
    }
  }
  // The set grows while it is walked.
  for (const statement of counted) {
    const { parent, previous, body = [] } = statement
    const add = (other?: Statement) => other && counted.add(other)
    add(parent)
    if (!isCallback(statement)) add(previous)
    if (!textOf(statement)) continue
    body.filter(({ text }) => STEERS.test(text)).forEach(add)
    for (const list of definitions.usedBy(statement)) {
      // A function with steps of its own counts by those.
      if (!followed.has(list)) list.filter((definition) => !lastStepIn.has(definition)).forEach(addWhole)
      followed.add(list)
    }
  }

  // An arrow function in a call of the API needs no block.
  const nests = (statement: Statement) =>
    !steps.has(statement) || BRANCH.test(statement.text) || LOOP.test(statement.text)
  const inOrder = statements.filter((statement) => counted.has(statement))
  return passagesOf(inOrder, textOf, nests)
}
