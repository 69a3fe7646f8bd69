import { groupBy } from '../../../collections.js'
import { compareFormatVersions } from '../../../format-version.js'
import { LIMITS } from '../../../limits.js'
import type { Finding } from '../../../report/report.js'
import { quote, quoteAll, series } from '../../../text.js'
import type { Context } from '../../check.js'
import { describeChange, placeOfVersion } from '../../formats/rules.js'
import { NO_PREVIOUS, outcome, unchecked, type Outcome } from '../../outcome.js'
import { finding } from '../codes.js'
import type { MigrationFacts } from '../gather/index.js'
import type { Migration } from '../gather/steps.js'
import type { Migrations, Policy } from '../policy.js'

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

function* judgeSteps({ name, spec, versions, steps }: MigrationFacts, previousTag: string): Generator<Finding> {
  const [from, to] = [versions?.previous?.value, versions?.current.value]
  if (!versions || !from || !to || compareFormatVersions(to, from) < 0) return
  const { gone = [], missing = [] } = steps ?? {}
  if (gone.length) {
    const message = `${quote(name)} no longer has the migration for ${describeSteps(gone)}, which ${quote(previousTag)} had.`
    const fix = 'Restore it: state that has not been read since then is still at that version.'
    yield finding('format.migration-missing', message, fix, { file: gone[0]?.file })
  }
  if (!versions.steps.length) return

  const [why, place] = [describeChange(versions), placeOfVersion(versions)]
  if (versions.steps.length > LIMITS.formatSteps && (spec.migrations ?? spec.golden)) {
    const message = `${why}: more than the limit of ${LIMITS.formatSteps} steps.`
    yield finding('format.migration-missing', message, 'Raise the version by one for each change.', place)
  } else if (missing[0] && spec.migrations) {
    const message = `${why}, with no migration for ${describeSteps(missing)}.`
    yield finding('format.migration-missing', message, howToAdd(spec.migrations, missing[0]), place)
  }
  const unset = (['migrations', 'golden'] as const).filter((key) => !spec[key])
  if (unset.length) {
    const what = series(unset.map((key) => (key === 'golden' ? 'golden files' : 'migration steps')))
    const fix = `Set ${quoteAll(unset)} for this format in the policy.`
    yield finding('format.unchecked', `${why}, and its ${what} were not checked.`, fix, place)
  }
}

export function judgeMigrations(formats: MigrationFacts[], { previous }: Context<Policy>): Outcome {
  const findings = formats.flatMap((format) => [...judgeSteps(format, previous?.label ?? '')])
  const guarded = formats.filter(({ spec }) => spec.migrations).map(({ name }) => name)
  if (!guarded.length) return unchecked('No format sets `migrations`.', findings)
  if (!previous) return unchecked(NO_PREVIOUS)
  return outcome(`The steps of ${quoteAll(guarded)} compared.`, findings)
}
