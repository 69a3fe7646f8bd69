// SQL as statements with no comments, layout or capitals, and those of them that shape the schema.
import { SQL, type Language } from '../../../source/languages/index.js'
import type { Token } from '../../../source/lexer/token.js'
import { tokensOf } from '../../../source/lexer/tokens.js'
import { TextBuilder } from '../../../source/text-builder.js'
import type { Passage } from './text.js'

interface SqlStatement extends Passage {
  isStep: boolean
}

/** Each starts a statement, even in a block or where no `;` went before. */
const COMMAND = /^(?:create|alter|drop|rename|exec|execute|perform|call)\b/
/** After these, such a word is the name of a column. */
const BEFORE_COLUMN = /^(?:[,(.=]|set|select|where|and|or|by)$/
/** What has a body of several statements. */
const ROUTINE = /^(?:trigger|proc|procedure|function|event|package)$/
/** The name that follows keeps its case, which matters to MySQL. */
const BEFORE_TABLE = /^(?:table|exists|into)$/
const NO_TABLE = /^(?:if|only)$/i

/** Statements that work on rows, rights or the session. Any other is taken for a step. */
const LEAVES_SCHEMA = [
  /^(?:insert|update|delete|merge|replace|copy|truncate|with|select|values)\b/,
  /^(?:analyze|vacuum|reindex|refresh|lock|unlock|grant|revoke|comment on|set|reset|pragma)\b/,
  /^(?:start|transaction|immediate|commit|rollback|savepoint|release|do|null|raise|print)\b/,
  /^(?:|;|end (?:transaction )?;|exception .*;)$/s,
]
const SHAPES_IT_ANYWAY = [
  /^(?:select|with)\b.*(?<! insert| merge) into /s, // SELECT * INTO archive
  /^select (?!setval|set_config|pg_)[\w .]+ \((?!.* from )/s, // SELECT create_hypertable('readings')
  /^(?:select|do)\b.*'"(?:\s|\\n)*(?:begin\s+)?(?:create|alter|drop)\s/is, // DO 'BEGIN ALTER …'
  /^select \* from (?:create|add|alter|drop)_\w+ \(/, // SELECT * FROM create_hypertable('readings')
  /^set (?:local |session )?(?:search_path|schema|default_|@ (?!@))/, // It says where or what later steps create.
  /^pragma (?:legacy_alter_table|user_version)/,
  /^(?:update|delete from|insert into) (?:sqlite_master|sqlite_schema|pg_)/i,
  /;(?:\s|\\n)*(?:create|alter|drop)\s/i, // In a string, which may have been misread.
]

const withoutBegin = (text: string) => text.replace(/^begin /, '')

function isStep(text: string): boolean {
  const matches = (pattern: RegExp) => pattern.test(withoutBegin(text))
  return !LEAVES_SCHEMA.some(matches) || SHAPES_IT_ANYWAY.some(matches)
}

/** The statement that is being read. */
class Draft {
  private readonly words = new TextBuilder()
  last = ''
  /** Of brackets, and of the blocks in a routine. A `;` ends it only at 0. */
  depth = 0
  private isRoutine = false

  constructor(
    readonly first: string,
    private readonly start: number,
  ) {}

  add(word: string): void {
    // A comma waits, since one before `)` does not count.
    if (this.last === ',' && word !== ')') this.words.add(', ')
    if (word !== ',') this.words.add(`${word} `)
    if (word === '(') this.depth++
    else if (word === ')') this.depth--
    else if (this.isRoutine) this.followBlocks(word)
    else this.isRoutine = this.first === 'create' && this.depth === 0 && ROUTINE.test(word)
    this.last = word
  }

  endsBefore(word: string): boolean {
    return COMMAND.test(word) && !COMMAND.test(this.first) && !BEFORE_COLUMN.test(this.last)
  }

  private followBlocks(word: string): void {
    // A body with no bounds, as in SQL Server and Oracle, takes the rest of its batch.
    if (this.depth === 0 && /^(?:as|is)$/.test(this.last) && /^\w+$/.test(word)) this.depth = Infinity
    // The END of `END IF` closed nothing that was counted.
    else if (this.last === 'end') this.depth += Number(/^(?:if|loop|while|repeat)$/.test(word))
    else if (word === 'begin' || word === 'case') this.depth++
    if (word === 'end') this.depth--
  }

  finish(ending: string): SqlStatement {
    const text = this.words.text() + ending
    return { text, start: this.start, isStep: isStep(text) }
  }
}

function wordOf({ kind, text }: Token, last = ''): string {
  if (kind === 'string') return `'${text}`
  if (kind === 'mark' || kind === 'number') return text
  if (/^["`]/.test(text)) return `"${text.slice(1, -1)}"`
  return BEFORE_TABLE.test(last) && !NO_TABLE.test(text) ? text : text.toLowerCase()
}

/** What stands in `$$ … $$` after AS or DO is code. */
function bodyOf(text: string, { kind, start, end }: Token, last = ''): SqlStatement[] | undefined {
  if (kind !== 'string' || text[start] !== '$' || !/^(?:as|do|plpgsql)$/.test(last)) return undefined
  const fence = text.indexOf('$', start + 1) + 1 - start
  const body = [...sqlStatements(text.slice(start + fence, end - fence))]
  for (const statement of body) statement.start += start + fence
  return body
}

/** `directive` matches the comments that the tool obeys. */
export function* sqlStatements(
  text: string,
  language: Language = SQL,
  directive?: RegExp,
): Generator<SqlStatement, undefined> {
  let draft: Draft | undefined
  function finish(ending: string): SqlStatement[] {
    const finished = draft ? [draft.finish(ending)] : []
    draft = undefined
    return finished
  }

  for (const token of tokensOf(text, language, { comments: true })) {
    const { kind, start } = token
    if (token.brokenAt) {
      yield* finish('')
      yield { text: text.slice(start), start, isStep: true }
      return
    }
    const word = wordOf(token, draft?.last)
    const body = bodyOf(text, token, draft?.last)
    const endsBatch = word === 'go' && token.indent !== undefined && !/^ *\S/.test(text.slice(token.end, token.end + 9))
    if (kind === 'comment') {
      if (directive?.test(word)) yield { text: word.replace(/\s/g, ''), start, isStep: false }
    } else if (endsBatch || (word === ';' && (draft?.depth ?? 0) <= 0)) {
      yield* finish(';')
    } else if (body && draft?.first === 'do') {
      yield* finish('')
      const hasCommand = body.some((statement) => COMMAND.test(statement.text))
      for (const statement of body) yield { ...statement, isStep: hasCommand && statement.isStep }
    } else {
      if (kind === 'word' && draft?.endsBefore(word)) yield* finish('')
      draft ??= new Draft(word, start)
      draft.add(body ? `{ ${body.map((statement) => statement.text).join('')} }` : word)
    }
  }
  yield* finish(';')
}

/** A condition, as in `IF EXISTS (SELECT …)`, stays. */
export const withoutIfExists = (text: string): string => text.replace(/ if (?:not )?exists(?= [^(])/g, '')

export function sqlSteps(statements: Iterable<SqlStatement>): Passage[] {
  const steps: Passage[] = []
  for (const { text, start, isStep } of statements)
    if (isStep) steps.push({ text: withoutIfExists(withoutBegin(text)), start })
  return steps
}
