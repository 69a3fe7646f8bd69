// Each format's version, in the judged commit and in the previous release.
import { parseFormatVersion, stepsBetween, type FormatVersion, type Step } from '../../format-version.js'
import { LIMITS } from '../../limits.js'
import { quote } from '../../text.js'
import type { Locator } from '../locator.js'
import { gatheredOnce, inForce, isBelow, isNewSince, specAt, type Revision, type Scope } from '../scope.js'
import { readValue, type Value } from '../values.js'
import type { Format, Policy } from './policy.js'

/** Only a format that has a `version` has these. */
export interface FormatFacts {
  name: string
  spec: Format
  current: Value
  /** Absent where there is no previous release, or it did not have the format. */
  previous?: Value
  /** From the previous version to the current one. One past the limit at most. */
  steps: Step[]
}

async function readFormatVersion(revision: Revision<Policy>, name: string, today: Locator): Promise<Value> {
  const found = await readValue(revision.files, await specAt(revision, today, ({ formats }) => formats[name]?.version))
  if (found.problem) return found
  const value = parseFormatVersion(found.value)
  if (value) return { ...found, value }
  const reason = `gives the version ${quote(found.value)}, which is neither an integer nor dotted numbers`
  return { problem: { file: found.file, line: found.line, reason }, absent: false }
}

async function previousVersion({ previous }: Scope<Policy>, name: string, spec: Format, today: Locator) {
  if (!previous) return undefined
  const version = await readFormatVersion(previous, name, today)
  if (!version.problem) return version
  const isNew = version.absent && (await isNewSince(previous, ({ formats }) => formats[name]?.version))
  return isNew || isBelow(previous, spec.since) ? undefined : version
}

function boundedSteps(from: FormatVersion | undefined, to: FormatVersion | undefined): Step[] {
  const steps: Step[] = []
  for (const step of from && to ? stepsBetween(from, to) : []) {
    steps.push(step)
    if (steps.length > LIMITS.formatSteps) break
  }
  return steps
}

async function gatherFormat(scope: Scope<Policy>, name: string, spec: Format, where: Locator): Promise<FormatFacts> {
  const [current, previous] = await Promise.all([
    readFormatVersion(scope.head, name, where),
    previousVersion(scope, name, spec, where),
  ])
  return { name, spec, current, previous, steps: boundedSteps(previous?.value, current.value) }
}

export const gatherFormats = gatheredOnce((scope: Scope<Policy>): Promise<FormatFacts[]> => {
  const formats = inForce(scope, scope.policy.formats)
  return Promise.all(
    formats.flatMap(([name, spec]) => (spec.version ? gatherFormat(scope, name, spec, spec.version) : [])),
  )
})

/** For the checks of a format's other keys. */
export async function versionsOf(scope: Scope<Policy>, name: string): Promise<FormatFacts | undefined> {
  return (await gatherFormats(scope)).find((format) => format.name === name)
}
