// The upgraded schema against a fresh install's, and against the previous release's.
import { finding } from '../../../checks/upgrade/codes.js'
import type { Details, Finding } from '../../../report/report.js'
import { count, quote } from '../../../text.js'
import { bareName, columnsNotIn, type Catalogue } from '../catalogue.js'
import type { Statement } from '../scripts/statements.js'
import { mentions, type Change } from './change.js'

/** A table, or one of its columns. */
interface Part {
  kind: 'table' | 'column'
  subject: string
  /** The words by which a statement would name it. */
  names: string[]
}

function partsNotIn(other: Catalogue, { tables }: Catalogue): Part[] {
  return [...tables.values()].flatMap((table): Part[] => {
    const bare = bareName(table)
    if (!other.tables.has(table.key)) return [{ kind: 'table', subject: table.name, names: [bare] }]
    return columnsNotIn(other, table).map(({ name }) => ({
      kind: 'column',
      subject: `${table.name}.${name}`,
      names: [bare, name],
    }))
  })
}

function detailsOf({ subject, names }: Part, statements: Statement[]): Details {
  const statement = statements.find(({ code }) => names.every((name) => mentions(code, name)))
  return { subject, file: statement?.file, line: statement?.line }
}

/** `onlyFresh` are the statements that an upgraded database has never run. */
export const drift = (upgraded: Catalogue, fresh: Catalogue, onlyFresh: Statement[] = []): Finding[] =>
  partsNotIn(upgraded, fresh).map((part) => {
    const details = detailsOf(part, onlyFresh)
    const cause = details.file ? ` An existing database does not run that part of ${quote(details.file)}.` : ''
    return finding(
      'upgrade.drift',
      `The upgraded database lacks the ${part.kind} ${quote(part.subject)}, which a fresh install has.${cause}`,
      'Add it in a new migration that sorts after every released one. If the app adds it as it starts, waive it.',
      details,
    )
  })

const takesAway = ({ code }: Statement) => /\b(?:drop|rename)\b/.test(code)

export const dropped = ({ old, upgraded, pending = [] }: Change): Finding[] =>
  partsNotIn(upgraded, old).map((part) => {
    const details = detailsOf(part, pending.filter(takesAway))
    return finding(
      'upgrade.dropped',
      `The ${part.kind} ${quote(part.subject)} is gone after ${details.file ? quote(details.file) : 'the upgrade'}.`,
      'Check that what it held has moved, or is meant to go.',
      details,
    )
  })

const linesOf = ({ tables, definitions }: Catalogue): Set<string> =>
  new Set([
    ...[...tables.values()].flatMap((table) =>
      [...table.columns.values()].map(({ key, type, required, default: value }) =>
        [`${table.key}.${key}`, type, required && 'not null', value !== undefined && `default ${value}`]
          .filter(Boolean)
          .join(' '),
      ),
    ),
    ...definitions,
  ])

/** What drift has found is left out, with all that hangs on it. */
export function otherDifferences(upgraded: Catalogue, fresh: Catalogue): Finding[] {
  const missing = partsNotIn(upgraded, fresh)
  const [one, other] = [linesOf(upgraded), linesOf(fresh)]
  const isKnown = (line: string) => missing.some(({ names }) => names.every((name) => mentions(line, name)))
  const evidence = [
    ...[...other].filter((line) => !one.has(line) && !isKnown(line)).map((line) => `only fresh:    ${line}`),
    ...[...one].filter((line) => !other.has(line)).map((line) => `only upgraded: ${line}`),
  ]
  if (!evidence.length) return []
  const message = `The upgraded schema and a fresh install's differ in ${count(evidence.length, 'definition')}.`
  const fix = 'If the app counts on one of them, make the two alike in a new migration.'
  return [finding('upgrade.risk', message, fix, { evidence })]
}
