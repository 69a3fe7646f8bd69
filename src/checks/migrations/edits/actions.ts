// What schema steps do to the thing that a guard asks about.

/** "Is there a column `site`?" */
export interface Question {
  /** The call or catalogue that is asked, which tells the kind of thing: `hasColumn`, `pg_indexes`. */
  asked: string
  /** The code that names the thing. */
  names: string[]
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
const KIND =
  /(?<column>column|attribute)|(?<index>ind[ei]|constraint|key|unique|primary|check|foreign(?!_\w*id))|table(?!_constr)/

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

/**
 * Whether the thing is there when a new database comes to these steps, which once ran with no guard. What they create
 * was not there, and what they drop or use was. Of a thing that they do not name, nothing is known.
 */
export function existsBefore(steps: string[], question: Question): boolean | undefined {
  const [kind, names] = [kindIn(inWords(question.asked)), question.names.map(inWords).flatMap(namesIn)]
  const isNamedIn = (words: string[]) => !names.length || words.some((word) => names.includes(word))
  const actions = steps.map(inWords).flatMap(actionsIn)
  for (const action of actions) {
    const [head = '', verb] = HEAD.exec(action) ?? []
    const usualKind = verb === 'rename' ? kind : verb === 'create' ? 'table' : 'column'
    const words = namesIn(action)
    if (!verb || (kind && kind !== (kindIn(head) ?? usualKind)) || !isNamedIn(words)) continue
    return verb === 'rename' ? !isNamedIn(words.slice(-1)) : verb === 'drop' || verb === 'remove'
  }
  return isNamedIn(actions.flatMap(namesIn)) ? true : undefined
}
