// What of a migration's code runs on the way up, in one spelling.
import { groupBy } from '../../../collections.js'
import { PYTHON } from '../../../source/languages/index.js'
import { TextBuilder } from '../../../source/text-builder.js'
import type { Syntax } from './languages.js'
import { functionName, namesUsedIn } from './names.js'
import type { Statement } from './statements.js'
import { compareTexts, type Passage } from './text.js'

/** Formatters sort a class's methods. So here each run of functions is put in the order of their names. */
export function withFunctionsSorted(statements: Statement[], syntax: Syntax): Statement[] {
  const sorted: Statement[] = []
  function addAll(siblings: Statement[]): void {
    const run: { name: string; statement: Statement }[] = []
    const endRun = () => {
      for (const { statement } of run.splice(0).sort((a, b) => compareTexts(a.name, b.name))) add(statement)
    }
    for (const [at, statement] of siblings.entries()) {
      // A decorator belongs to the function after it.
      const isLoose = statement.body && !statement.previous && !siblings[at - 1]?.text.startsWith('@')
      const name = isLoose && functionName(statement, syntax)
      if (name) run.push({ name, statement })
      else {
        endRun()
        add(statement)
      }
    }
    endRun()
  }
  function add(statement: Statement): void {
    sorted.push(statement)
    if (statement.body) addAll(statement.body)
  }
  addAll(statements.filter(({ parent }) => !parent))
  return sorted
}

/** Without the functions of the way down, unless what stays leads to them. `toolsDown` names more of them. */
export function withoutWayDown(statements: Statement[], syntax: Syntax, toolsDown?: RegExp): Statement[] {
  const owners = new Map<Statement | undefined, string>()
  for (const statement of statements) {
    const { text, parent, previous } = statement
    const name = functionName(statement, syntax)
    // Python's frameworks call methods that nothing in the script names.
    const isMethod = parent !== undefined && syntax.language === PYTHON
    const isDown = name !== undefined && (syntax.down.test(name) || (!isMethod && toolsDown?.test(name)))
    // What follows a comma is the next member of an object.
    const owner = owners.get(parent) ?? (text.startsWith(',') ? undefined : owners.get(previous))
    if (owner ?? (isDown && !/ , up [:(]/.test(text))) owners.set(statement, owner ?? name ?? '')
  }

  const unused = groupBy(statements, (statement) => owners.get(statement))
  // The list grows while it is walked.
  const reached: Statement[] = unused.get(undefined) ?? []
  unused.delete(undefined)
  for (const { text } of reached) {
    if (!unused.size) break
    for (const name of namesUsedIn(text)) {
      for (const statement of unused.get(name) ?? []) reached.push(statement)
      unused.delete(name)
    }
  }
  return statements.filter((statement) => !unused.has(owners.get(statement) ?? ''))
}

/** A parenthesis beside one of these changes what is worked out. */
const OPERATOR = /^(?:[-+*/%!~^&|<>]|&&|\|\||[=!]==?|<=|and|or|not|in)$/

const LAST_COMMA = ',,'

/** Without the marks that formatters add and take away. `f(a)` is `f a`, and `:null => x` is `null: x`. */
function plain(text: string): string {
  const words = new TextBuilder()
  // For each open parenthesis: whether it holds arguments or a tuple, and does not just wrap a long value.
  const holdsList: boolean[] = []
  let [last, word] = ['', '']
  for (const [next] of text.replace(/(?<=^| ),(?= [)\]}]|$)/g, LAST_COMMA).matchAll(/\S+|$/g)) {
    let counts = word !== '' && word !== ';' && word !== '=>'
    if (word === '(') {
      holdsList.push(/[\w)\]?!]$/.test(last))
      counts = OPERATOR.test(last) || next === ')'
    } else if (word === ')') {
      const endsList = holdsList.pop() ?? true
      counts = OPERATOR.test(next) || /^(?:[.[]|->)$/.test(next) || (endsList && next === ',')
    } else if (word === ',' && holdsList.length) holdsList[holdsList.length - 1] = true
    // That of `(a,)` makes it a tuple.
    else if (word === LAST_COMMA) counts = next === ')' && holdsList.at(-1) === false
    else if (word === ':') counts = next === ']'
    if (counts) words.add(`${/^\d/.test(word) ? word.replaceAll('_', '') : word.replace(/^:(?=\w)/, '')} `)
    ;[last, word] = [word, next]
  }
  return words.text()
}

/** Each says how deep it stands, among the blocks of those that `nest`. One with no text is as if it were not there. */
export function* passagesOf(
  statements: Statement[],
  textOf: (statement: Statement) => string,
  nest: (statement: Statement) => boolean = () => true,
): Generator<Passage, undefined> {
  const inside = new Map<Statement | undefined, number>()
  let lastDepth = 0
  for (const statement of statements) {
    const [text, depth] = [plain(textOf(statement)), inside.get(statement.parent) ?? 0]
    if (statement.body) inside.set(statement, depth + Number(text !== '' && nest(statement)))
    if (!text) continue
    if (depth !== lastDepth) yield { text: `\n${depth} `, start: statement.start }
    yield { text, start: statement.start }
    lastDepth = depth
  }
}
