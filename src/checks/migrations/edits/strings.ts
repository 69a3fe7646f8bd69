// SQL in the strings of a statement of code.
import { stringValue } from '../../../source/lexer/strings.js'
import { sqlStatements, sqlSteps } from './sql.js'
import { SPACE } from './statements.js'
import { replaceInLarge } from './text.js'

const DDL = [
  /(?:\b|\\[nt])(?:CREATE|ALTER|DROP|RENAME)[\x01\\"]/,
  // In small letters, they are common words: "drop table", "create unique index", "alter #{kind}".
  /(?:\b|\\[nt])(?:create|alter|drop|rename)(?:\x01|\\n)+(?:\w+\x01){0,3}(?:table|index|column|constraint|view|type|domain|trigger|function|procedure|sequence|schema|extension|policy|[#$]?\{|%s)/i,
  // A routine that does so: `sp_rename`, `SELECT create_hypertable(`.
  /sp_rename|select\x01(?:create|add|drop)\w*\(/i,
]
const showsDdl = (text: string) => DDL.some((pattern) => pattern.test(text))

/** A script that it names may hold anything. */
export const holdsDdl = (text: string): boolean => showsDdl(text) || text.includes('.sql"')

/** `_, err := tx.ExecContext(ctx,` or `op.execute(sa.text(`, up to the string. */
const RUNS_SQL =
  /^(?!(?:if|unless|for|while) )[\w$ .,:=(>-]{0,200}?(?:exec|query|raw|statement|sql)\w*(?: \([\w .,:=(]{0,80})?(?= \S{0,2}")/i
export const runsSql = (text: string): boolean => RUNS_SQL.test(text)

function stepsIn(string: string): string {
  const steps = sqlSteps(sqlStatements(stringValue({ text: replaceInLarge(string, /\x01/g, ' ') })))
  return `"${steps.map(({ text }) => text.replace(/\s/g, SPACE)).join('')}"`
}

/** Of a string with DDL, only its own steps count, and not which call runs it. */
export function withSqlSteps(text: string): string {
  if (!holdsDdl(text)) return text
  return text
    .replace(RUNS_SQL, '')
    .replace(/(?<=^| )\S{0,3}"\S*/g, (string) => (showsDdl(string) ? stepsIn(string) : string))
}
