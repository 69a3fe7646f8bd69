// A guard runs steps only if the schema lacks something, or has it. A new one is as good as `IF NOT EXISTS`, provided
// that a new database still takes the steps. One that was released must stay.
import { existsBefore } from './actions.js'
import { blocksAround, type Definitions } from './names.js'
import type { Statement } from './statements.js'
import type { Passage } from './text.js'

/** `IF NOT EXISTS (SELECT 1 FROM pg_type …) THEN` */
const SQL_GUARD =
  /^if (?<not>not )?exists \( (?<query>select .*? (?<asked>(?:information_schema|sys) \. \w+|pg_(?!catalog)\w+) .*)\) (?<block>then |begin )?$/s
/** A string, unless it names a schema. */
const SQL_NAME = /(?<!(?:schema|schemaname|nspname) = )'"[^"]*"/g

/** Whether it closes a parenthesis that it did not open, as `…) and exists (…` does. */
function leavesItsParentheses(code: string): boolean {
  let depth = 0
  return code.match(/[()]/g)?.some((mark) => (depth += mark === '(' ? 1 : -1) < 0) ?? false
}

function isRightInSql(steps: Passage[], at: number): boolean {
  const { not, query = '', asked, block } = SQL_GUARD.exec(steps[at]?.text ?? '')?.groups ?? {}
  const names = query.match(SQL_NAME)
  if (!asked || !names || leavesItsParentheses(query)) return false
  const end = block ? steps.findIndex(({ text }, index) => index > at && text.startsWith('end ')) : at + 2
  const guarded = steps.slice(at + 1, end === -1 ? undefined : end).map(({ text }) => text)
  return existsBefore(guarded, { asked, names }) === !not
}

export function withoutNewSqlGuards(old: Passage[], now: Passage[]): Passage[] {
  const kept: Passage[] = []
  for (const [at, step] of now.entries()) {
    const isNew = step.text !== old[kept.length]?.text
    if (!isNew || (step.text !== 'end if ;' && !isRightInSql(now, at))) kept.push(step)
  }
  return kept
}

/** `hasColumn(`, `index_exists?`, `inspector.get_columns(` */
const ASKS_SCHEMA =
  /(?:\bhas_?|\bget_)(?:table|column|index|constraint|foreign)\w* \(|(?:table|column|index|constraint|key|type)s?_?exists?\b/i
/** `not`, `!=`, the end of `is None`, the start of `false ===`. Two of them cancel out. */
const NEGATION = /(?<= )(?:not|!=*|(?<=(?:is|not|[=!]=) )(?:[fF]alse|None|null|nil|0)|false(?= [=!]=))(?= |$)/g
/** What is looked for in a list: `"site" not in columns`, `column.name == "site"`. */
const SOUGHT = /(?<=(?<!for) )\S+(?= (?:not )?in )|(?<=== )"\S*/
/** A string, a symbol, or an argument that is a bare name. */
const ARGUMENT = /(?<= )(?:(?<literal>\S{0,2}"\S*|:\w+)|(?<=[(,] )[\w$]+(?= [,)]))/g

/** The first string or symbol in the call that asks. */
const TABLE = new RegExp(String.raw`(?:${ASKS_SCHEMA.source})[^)"]*? (\S{0,2}"\S*|:\w+)`, 'i')
/** A comparison of numbers is not followed, but for `> 0`. */
const COUNTS = / (?:<=?|>(?! 0\b)) /
/** Without `await` it gives a promise, which counts as true. */
const UNAWAITED = /(?<!\bawait .*)(?:\bschema|[rR]unner) \. has[A-Z]\w* \(/

/** In `hasColumn("meter", "site")`, the table comes first. */
function namesAskedIn(code: string): string[] {
  const all = [...code.matchAll(ARGUMENT)]
  const lastLiteral = all.findLastIndex(({ groups }) => groups?.literal)
  return SOUGHT.exec(code) ?? all.slice(Math.max(0, lastLiteral)).map(([argument]) => argument)
}

/** What a new database makes of one clause of a condition. `definitions` are those of the names in it. */
function answerTo(clause: string, definitions: Statement[], steps: string[], around: string[]): boolean | undefined {
  const source = definitions.findLast(({ text }) => ASKS_SCHEMA.test(text))
  const variable = source?.body ? '' : (source?.text ?? '')
  const asked = ASKS_SCHEMA.exec(`${source?.text ?? ''} ${clause}`)?.[0]
  const code = `${clause} ${variable}`
  if (!asked || COUNTS.test(code)) return undefined
  const names = namesAskedIn(!variable || /"| in /.test(clause) ? clause : variable)
  const exists = UNAWAITED.test(code) || existsBefore(steps, { asked, names, table: TABLE.exec(code)?.[1] }, around)
  const negations = code.match(NEGATION)?.length ?? 0
  return exists === undefined ? undefined : exists === (negations % 2 === 0)
}

/** It skips what follows. To return an error skips nothing silently. */
export const EXIT =
  /(?:^|\) )(return|next|break|continue)(?: (?!err\b)\w+| Promise \. resolve \( \))?(?:$| (?:if|unless) )/
export const BRANCH = /^(?:if|unless|else|elif|elseif|case|switch|try|catch|except|begin|with)\b/

const CONDITION = /^(?:(?:return|next) )?(if|unless) (.*)/s
/** Ruby's `… unless column_exists?(:users, :name)` */
const GUARD_AT_END = / ((?:if|unless) (?:! )?[\w .]+_exists\? \([^()]*\))$/

/** The new guards of a migration in code. */
export class Guards {
  constructor(
    private readonly steps: Set<Statement>,
    private readonly definitions: Definitions,
    private readonly nextParts: Map<Statement | undefined, Statement>,
    private readonly isNew: (text: string) => boolean,
  ) {}

  /** What is left of a statement without its new guard. Of the guard itself, and of its `else`, nothing is. */
  textWithout(statement: Statement): string {
    const { text, previous } = statement
    if (text === 'else' && previous) return this.textWithout(previous) && text
    if (!this.steps.has(statement))
      return CONDITION.test(text) && this.isNew(text) && this.isRight(statement) ? '' : text
    const [step = '', condition] = text.split(GUARD_AT_END)
    return condition && this.isNew(text) && this.comesOut(true, { ...statement, text: condition }, [step]) ? step : text
  }

  /** The steps must all lie on one side of it, and a new database must take that side. */
  private isRight(guard: Statement): boolean {
    // In Ruby and Elixir, `else` stands inside the block.
    const otherwise = [...(guard.body ?? []), this.nextParts.get(guard)].find((one) =>
      /^(?:else|elsif|elif|elseif)\b/.test(one?.text ?? ''),
    )
    if (otherwise && otherwise.text !== 'else') return false
    const isInside = (one: Statement) => blocksAround(one).some((block) => block === guard || block === otherwise)
    const sideOf = ({ start }: Statement) => start < (otherwise?.start ?? Infinity)
    const exits = [guard, ...(guard.body ?? []), ...(otherwise?.body ?? [])].filter(({ text }) => EXIT.test(text))
    const scope = blocksAround(guard).find(({ text }) => !BRANCH.test(text))
    const follows = (one: Statement) => one.start > guard.start && (!scope || blocksAround(one).includes(scope))
    const stepsIf = (side: boolean) =>
      [...this.steps]
        .filter((step) => (isInside(step) ? sideOf(step) === side : follows(step) && exits.map(sideOf).includes(!side)))
        .sort((a, b) => a.start - b.start)
        .map(({ text }) => text)
    const [ifTrue, ifFalse] = [stepsIf(true), stepsIf(false)]
    const side = ifTrue.length > 0
    return side !== ifFalse.length > 0 && this.comesOut(side, guard, side ? ifTrue : ifFalse)
  }

  /** Whether the statement's condition is sure to come out so on a new database. */
  private comesOut(wanted: boolean, statement: Statement, steps: string[]): boolean {
    const [, keyword, condition = ''] = CONDITION.exec(statement.text) ?? []
    const result = keyword === 'if' ? wanted : !wanted
    const clauses = condition.split(/ (?:and|or|&&|\|\|) /)
    const around = blocksAround(statement).map(({ text }) => text)
    const answers = clauses.map((text) => {
      const definitions = [...this.definitions.usedBy({ ...statement, text })].flat()
      const inForce = definitions.filter(({ body, start }) => body ?? start < statement.start)
      return answerTo(` ${text}`, inForce, steps, around)
    })
    // `not (a and b)` is not followed.
    if (answers.includes(undefined) || (clauses.length > 1 && /(?:not|!) \(/.test(condition))) return false
    const needsAll = (result ? / (?:and|&&) / : / (?:or|\|\|) /).test(condition)
    return needsAll ? !answers.includes(!result) : answers.includes(result)
  }
}
