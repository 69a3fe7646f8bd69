// The rules for the steps that `migrations.files` names.
import { groupBy } from '../../../collections.js'
import { compareFormatVersions } from '../../../format-version.js'
import { LIMITS } from '../../../limits.js'
import type { Finding } from '../../../report/report.js'
import { quote, quoteAll, series } from '../../../text.js'
import { isRetired, retirementDemand, type Oldest } from '../../formats/oldest.js'
import type { FormatFacts } from '../../formats/gather.js'
import { describeChange, placeOfVersion } from '../../formats/rules.js'
import type { Result } from '../../outcome.js'
import { finding } from '../codes.js'
import type { MigrationFacts } from '../gather/index.js'
import type { EditedStep } from '../gather/step-files.js'
import type { Step } from '../gather/steps.js'
import { stepsOf, type Steps } from '../policy.js'
import { NEVER_RUNS_AGAIN } from './released.js'

function stepName({ from, to }: Step): string {
  if (from && to) return `${from} to ${to}`
  return from ? `from ${from}` : `to ${to ?? ''}`
}

function describeSteps(steps: Step[]): string {
  const describe = ([name, group]: [string, Step[]]) => {
    const items = group.map(({ item }) => item).filter(Boolean)
    return `the step ${name}${items.length ? ` of ${quoteAll(items)}` : ''}`
  }
  return series([...groupBy(steps, stepName)].map(describe))
}

function howToAdd({ files, pattern }: Steps, { from = '', to = '', item }: Step): string {
  const fill = (template: string) =>
    template
      .replaceAll('{from}', from)
      .replaceAll('{to}', to)
      .replaceAll('{item}', () => item)
  const where = quoteAll(files.map(fill), 'or')
  return pattern
    ? `Add it: the gate looks for ${quote(fill(pattern))} in ${where}.`
    : `Add a file that matches ${where}.`
}

/** A step is retired if all that it reads is: it starts below the oldest version, or ends at it. */
function isRetiredStep({ from, to }: Step, oldest?: Oldest): boolean {
  const least = oldest?.current.value
  if (to && least) return compareFormatVersions(to, least) <= 0
  return isRetired(from, oldest)
}

function editedStep({ released, file, line, from, to }: EditedStep, previousTag: string): Finding {
  const message = `The released step ${quote(file ?? released)} ${file ? 'changed' : 'is gone'} since ${quote(previousTag)}. ${NEVER_RUNS_AGAIN}.`
  const fix = 'Restore it from that tag, raise the version, and make the change in a new step.'
  return finding('migration.edited', message, fix, { subject: released, otherSubjects: [to ?? from ?? ''], file, line })
}

function* judgeReleased({ name, oldest, steps }: MigrationFacts, previousTag: string): Generator<Result> {
  const { gone = [], edited = [] } = steps ?? {}
  const isNeeded = (step: Step) => !isRetiredStep(step, oldest)
  const lost = gone.filter(isNeeded)
  if (lost.length) {
    const message = `${quote(name)} no longer has the migration for ${describeSteps(lost)}, which ${quote(previousTag)} had.`
    const fix =
      'Restore it: state that has not been read since then is still at that version. To drop old versions, set `oldest`.'
    yield finding('format.migration-missing', message, fix, { file: lost[0]?.file })
  }
  for (const step of edited.filter(isNeeded)) yield editedStep(step, previousTag)
  if (![...gone, ...edited].every(isNeeded)) yield* retirementDemand(oldest)
}

function* judgeRaise({ spec, steps }: MigrationFacts, versions: FormatFacts): Generator<Finding> {
  const [why, place] = [describeChange(versions), placeOfVersion(versions)]
  const [stepSpec, missing] = [stepsOf(spec), steps?.missing ?? []]
  if (versions.steps.length > LIMITS.formatSteps && (stepSpec ?? spec.golden)) {
    const message = `${why}: more than the limit of ${LIMITS.formatSteps} steps.`
    yield finding('format.migration-missing', message, 'Raise the version by one for each change.', place)
  } else if (missing[0] && stepSpec) {
    const message = `${why}, with no migration for ${describeSteps(missing)}.`
    yield finding('format.migration-missing', message, howToAdd(stepSpec, missing[0]), place)
  }
  const unset = (['migrations', 'golden'] as const).filter((key) => spec[key] === undefined)
  if (unset.length) {
    const what = series(unset.map((key) => (key === 'golden' ? 'golden files' : 'migration steps')))
    const fix = `Set ${quoteAll(unset)} for this format in the policy, or to \`false\` if it has none.`
    yield finding('format.unchecked', `${why}, and its ${what} were not checked.`, fix, place)
  }
}

export function* judgeSteps(format: MigrationFacts, previousTag: string): Generator<Result> {
  const { versions } = format
  const [from, to] = [versions?.previous?.value, versions?.current.value]
  if (!versions || !from || !to || compareFormatVersions(to, from) < 0) return
  yield* judgeReleased(format, previousTag)
  if (versions.steps.length) yield* judgeRaise(format, versions)
}
