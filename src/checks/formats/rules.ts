import { groupBy } from '../../collections.js'
import { compareFormatVersions } from '../../format-version.js'
import type { FormatFacts } from './gather.js'
import type { Migration } from '../migrations/gather/steps.js'
import { LIMITS } from '../../limits.js'
import type { Migrations } from '../../policy/schema.js'
import { finding } from '../../report/report.js'
import { quote, quoteAll, series } from '../../text.js'
import { describeProblem, outcome, unchecked, type Outcome, type Result } from '../outcome.js'

export const isMigration = ({ steps }: FormatFacts): boolean => steps.length > 0

const stepName = ({ from, to }: Migration) =>
  from && to ? `${from} to ${to}` : from ? `from ${from}` : `to ${to ?? ''}`

function describeSteps(steps: Migration[]): string {
  const describe = ([name, group]: [string, Migration[]]) => {
    const items = group.map(({ item }) => item).filter(Boolean)
    return `the step ${name}${items.length ? ` of ${quoteAll(items)}` : ''}`
  }
  return series([...groupBy(steps, stepName)].map(describe))
}

function howToAdd({ files, pattern }: Migrations, { from = '', to = '', item }: Migration): string {
  const fill = (template: string) =>
    template
      .replaceAll('{from}', from)
      .replaceAll('{to}', to)
      .replaceAll('{item}', () => item)
  const where = quoteAll(files.map(fill), 3, 'or')
  return pattern
    ? `Add it: the gate looks for ${quote(fill(pattern))} in ${where}.`
    : `Add a file that matches ${where}.`
}

function* judgeFormat(
  { name, spec, current, previous, steps, migrations }: FormatFacts,
  previousTag = '',
): Generator<Result> {
  const format = quote(name)
  if (current.problem) {
    const fix =
      'Declare the version once, as a literal number, or correct `schema-file` or the policy so that it points there.'
    const { file, line } = current.problem
    yield finding(
      'format.unreadable',
      `The version of ${format} cannot be read: ${describeProblem(current.problem)}.`,
      fix,
      { file, line },
    )
  } else if (previous?.problem) {
    const message = `The version of ${format} cannot be read at ${quote(previousTag)}: ${describeProblem(previous.problem)}.`
    const fix =
      'If the file has moved, list its old path too (a further line of `schema-file`). If the format is new, give it `since` in the policy.'
    yield finding('format.unreadable', message, fix, { file: current.file, line: current.line })
  }
  if (current.problem || !previous || previous.problem) return

  const place = { file: current.file, line: current.line }
  const why = `${format} went from version ${previous.value} to ${current.value}`
  if (compareFormatVersions(current.value, previous.value) < 0) {
    const fix = `Restore ${previous.value}. To undo a format change, raise the version again and migrate.`
    yield finding(
      'format.downgraded',
      `${why}, so this release could not read what ${quote(previousTag)} stored.`,
      fix,
      place,
    )
    return
  }
  if (migrations?.gone.length) {
    const message = `${format} no longer has the migration for ${describeSteps(migrations.gone)}, which ${quote(previousTag)} had.`
    yield finding(
      'format.migration-missing',
      message,
      'Restore it: state that has not been read since then is still at that version.',
      { file: migrations.gone[0]?.file },
    )
  }
  if (!steps.length) return

  yield { bump: 'breaking', needsEntry: true, why, ...place }
  const [missing] = migrations?.missing ?? []
  if (steps.length > LIMITS.formatSteps && (spec.migrations ?? spec.golden)) {
    yield finding(
      'format.migration-missing',
      `${why}: more than the limit of ${LIMITS.formatSteps} steps.`,
      'Raise the version by one for each change.',
      place,
    )
  } else if (missing && spec.migrations) {
    yield finding(
      'format.migration-missing',
      `${why}, with no migration for ${describeSteps(migrations?.missing ?? [])}.`,
      howToAdd(spec.migrations, missing),
      place,
    )
  }
  const unset = (['migrations', 'golden'] as const).filter((key) => !spec[key])
  if (unset.length) {
    const what = series(unset.map((key) => (key === 'golden' ? 'golden files' : 'migration steps')))
    yield finding(
      'format.unchecked',
      `${why}, and its ${what} were not checked.`,
      `Set ${quoteAll(unset)} for this format in the policy.`,
      place,
    )
  }
}

export function judgeFormats(formats: FormatFacts[], previousTag?: string): Outcome {
  if (!formats.length) return unchecked('The policy declares no format.')
  const states = formats.map(({ name, current, previous }) => {
    if (current.problem) return `${quote(name)} is unreadable`
    if (!previous?.value) return `${quote(name)} is at ${current.value}`
    return previous.value === current.value
      ? `${quote(name)} stays at ${current.value}`
      : `${quote(name)} goes from ${previous.value} to ${current.value}`
  })
  return outcome(
    `${series(states)}.`,
    formats.flatMap((format) => [...judgeFormat(format, previousTag)]),
  )
}
