import { compareFormatVersions, type FormatVersion } from '../../../format-version.js'
import type { Finding } from '../../../report/report.js'
import { quote, series } from '../../../text.js'
import type { Context } from '../../check.js'
import { isRetired } from '../../formats/oldest.js'
import { NO_PREVIOUS, outcome, unchecked, type Outcome, type Result } from '../../outcome.js'
import { finding } from '../codes.js'
import type { MigrationFacts } from '../gather/index.js'
import { stepsOf, type Policy } from '../policy.js'
import { describeFolders, judgeFolders } from './folders.js'
import { judgeSteps } from './steps.js'

/** The version that the previous release stored: its `version`, or else the number of its last migration. */
function storedVersion({ versions, folders }: MigrationFacts): FormatVersion | undefined {
  if (versions) return versions.previous?.value
  const numbers = folders?.folders.flatMap(({ before }) => before.migrations.flatMap(({ number }) => number ?? []))
  return numbers?.sort(compareFormatVersions).at(-1)
}

function leavesPreviousBehind(format: MigrationFacts, previousTag: string): Finding[] {
  const [stored, current] = [storedVersion(format), format.oldest?.current]
  if (!stored || !current?.value || !isRetired(stored, format.oldest)) return []
  const message = `The oldest version that ${quote(format.name)} reads is ${current.value}, but ${quote(previousTag)} stored version ${stored}, so nobody could upgrade from it.`
  const fix = `Keep reading version ${stored} in this release, and raise \`oldest\` in a later one.`
  return [finding('format.migration-missing', message, fix, { file: current.file, line: current.line })]
}

function* judgeFormat(format: MigrationFacts, previousTag = ''): Generator<Result> {
  yield* leavesPreviousBehind(format, previousTag)
  yield* judgeSteps(format, previousTag)
  if (format.folders && !format.predatesFolders) yield* judgeFolders(format, format.folders, previousTag)
}

export function judgeMigrations(formats: MigrationFacts[], { previous }: Context<Policy>): Outcome {
  const results = formats.flatMap((format) => [...judgeFormat(format, previous?.label)])
  if (!formats.some(({ spec }) => spec.migrations)) return unchecked('No format sets `migrations`.', results)
  const clauses = formats.flatMap(({ name, spec, folders, predatesFolders }) => [
    ...(predatesFolders ? [`${quote(name)} was not checked, since its folder had no file yet`] : []),
    ...(folders && !predatesFolders ? [describeFolders(name, folders)] : []),
    ...(stepsOf(spec) && previous ? [`the steps of ${quote(name)} were compared`] : []),
  ])
  if (!clauses.length) return unchecked(NO_PREVIOUS)
  const detail = `${series(clauses).replace(/^t/, 'T')}.`
  return formats.some(({ predatesFolders }) => predatesFolders) ? unchecked(detail, results) : outcome(detail, results)
}
