// What schema steps do to the thing that a guard asks about.

/** "Is there a column `site`?" */
export interface Question {
  /** The call or catalogue that is asked, which tells the kind of thing: `hasColumn`, `pg_indexes`. */
  asked: string
  /** The code that names the thing. */
  names: string[]
  /** And its table, where that stands apart. */
  table?: string
}

/** `addColumn` is `add_column`, and the words of a string stand apart. */
const inWords = (code: string) =>
  code
    .replace(/\x01|\\[nt]/g, ' ')
    .replace(/(?<=[a-z])(?=[A-Z])/g, '_')
    .toLowerCase()

/** `user_id` is `userId`, and the reference `user` too. */
const namesIn = (code: string) => code.match(/\w+/g)?.map((word) => word.replace(/_id$|_/g, '')) ?? []

/** Constraints count as indexes, since the tools mix them up. `foreign_id` is a column. */
const INDEX = /ind[ei]|constraint|key|unique|primary|check|foreign(?!_\w*id)/
const KIND = new RegExp(`(?<column>column|attribute)|(?<index>${INDEX.source})|table(?!_constr)`)

function kindIn(words: string): string | undefined {
  const { 0: found, groups: { column, index } = {} } = KIND.exec(words) ?? {}
  return found && (column ? 'column' : index ? 'index' : 'table')
}

const VERB = '(?:add|create|drop|remove|rename|alter|change|modify)'
/** An action lasts until the next verb, or until it only names what it rests on. */
const NEXT_ACTION = new RegExp(String.raw`(?<![\w:])(?=${VERB}(?:_\w+)? )|(?= (?:on|as|references) )`)
/** `add_column`, `create temporary table`, `add constraint` */
const HEAD =
  /^(add|create|drop|remove|rename)\w*(?: temp\w*| unlogged)?(?: (?:table|column|\w*index|constraint|unique|primary|foreign|check)\b)?/
/** In a table's block, `t . string` and `$table -> index` add something. */
const BUILDER = new RegExp(String.raw`(?<=^|=> )\$?\w+ (?:\.|->) (?!${VERB}|[gs]et_)(?=\w+ [(:"])`, 'g')

function actionsIn(step: string): string[] {
  // Alembic renames a column by an argument.
  const words = step.replace(' new_column_name =', ' add_column')
  const changesOne = / (?:change|alter) \( \)/.test(words)
  return (changesOne ? words : words.replace(BUILDER, 'add_')).split(NEXT_ACTION)
}

/** What an action is about, from the words after its head: `( "meter"` of a call, and `public . meter` of SQL. */
const SUBJECT = /^ \( [^,]*|^[^(,]*/
/** A string or a symbol. A variable may go by another name in the steps. */
const LITERAL = /"|^:/

const isNamedIn = (words: string[], names: string[]) =>
  !names.length || namesIn(inWords(names.join(' '))).some((name) => words.includes(name))

/**
 * Whether the thing is there when a new database comes to these steps, which once ran with no guard. What they create
 * was not there, and what they drop or use was. Of a thing that they do not name, nothing is known. `around` are the
 * headers of their blocks, which may name their table.
 */
export function existsBefore(steps: string[], question: Question, around: string[] = []): boolean | undefined {
  const { asked, names, table } = question
  const kind = kindIn(inWords(asked))
  const withTable = table ? [table, ...names] : names
  const allWords = [...steps, ...around].map(inWords).flatMap(namesIn)
  const areAllNamed = (all: string[]) => all.every((name) => !LITERAL.test(name) || isNamedIn(allWords, [name]))
  // Many tables may have a column of one name, while an index is dropped without its table's.
  if (kind === 'column' && !areAllNamed(withTable)) return undefined

  const actions = steps.map(inWords).flatMap(actionsIn)
  for (const action of actions) {
    const [head = '', verb] = HEAD.exec(action) ?? []
    const kindChanged = kindIn(head) ?? (verb === 'rename' ? kind : verb === 'create' ? 'table' : 'column')
    const words = namesIn(action)
    if (verb === 'create' && kindChanged === 'table') {
      // Nor was anything in that table there.
      if (isNamedIn(namesIn(SUBJECT.exec(action.slice(head.length))?.[0] ?? ''), withTable)) return false
    } else if (verb && (!kind || kind === kindChanged) && isNamedIn(words, names)) {
      return verb === 'rename' ? !isNamedIn(words.slice(-1), names) : verb === 'drop' || verb === 'remove'
    }
  }
  // To use a column says nothing of an index on it.
  const uses = actions.filter((action) => kind !== 'index' || INDEX.test(action))
  return uses.length > 0 && isNamedIn(uses.flatMap(namesIn), names) && areAllNamed(names) ? true : undefined
}
