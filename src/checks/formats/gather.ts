// Each format's version, in the judged commit and in the previous release.
import { parseFormatVersion, stepsBetween, type FormatVersion, type Step } from '../../format-version.js'
import { LIMITS } from '../../limits.js'
import { quote } from '../../text.js'
import type { Locator } from '../locator.js'
import { gatheredOnce, inForce, isBelow, isNewSince, policyOf, specAt, type Revision, type Scope } from '../scope.js'
import { readValue, type Value } from '../values.js'
import type { Oldest } from './oldest.js'
import type { Format, OldestSpec, Policy } from './policy.js'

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

async function readNumber({ files }: Revision<Policy>, where: Locator): Promise<Value> {
  const found = await readValue(files, where)
  if (found.problem) return found
  const value = parseFormatVersion(found.value)
  if (value) return { ...found, value }
  const reason = `gives the version ${quote(found.value)}, which is neither an integer nor dotted numbers`
  return { problem: { file: found.file, line: found.line, reason }, absent: false }
}

const readFormatVersion = async (revision: Revision<Policy>, name: string, today: Locator): Promise<Value> =>
  readNumber(revision, await specAt(revision, today, ({ formats }) => formats[name]?.version))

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

const gatherVersions = gatheredOnce((scope: Scope<Policy>): Promise<FormatFacts[]> => {
  const formats = inForce(scope, scope.policy.formats)
  return Promise.all(
    formats.flatMap(([name, spec]) => (spec.version ? gatherFormat(scope, name, spec, spec.version) : [])),
  )
})

/** For the checks of a format's other keys. */
export async function versionsOf(scope: Scope<Policy>, name: string): Promise<FormatFacts | undefined> {
  return (await gatherVersions(scope)).find((format) => format.name === name)
}

async function readOldest(scope: Scope<Policy>, name: string, today: OldestSpec): Promise<Oldest[]> {
  const readAt = async (revision: Revision<Policy>) => {
    const own = (await policyOf(revision))?.formats[name]
    const spec = own ? own.oldest : today
    const value: Value | undefined =
      typeof spec === 'string'
        ? { value: spec, file: scope.policyOrigin.path }
        : spec && (await readNumber(revision, spec))
    return { value, isAssumed: !own, isNumber: typeof spec === 'string' }
  }
  const [now, before] = await Promise.all([readAt(scope.head), scope.previous && readAt(scope.previous)])
  // Today's number says nothing of a past release, and its constant may be younger than that.
  const isTooNew = scope.past && now.isAssumed && (now.isNumber || now.value?.absent)
  if (!now.value || isTooNew) return []
  // A first release breaks nothing.
  const previous = before ? before.value?.value : now.value.value
  return [{ format: name, current: now.value, previous, isAssumed: before?.isAssumed ?? false }]
}

const gatherOldest = gatheredOnce(async (scope: Scope<Policy>): Promise<Oldest[]> => {
  const formats = inForce(scope, scope.policy.formats).filter(([, { oldest }]) => oldest !== undefined)
  return (await Promise.all(formats.map(([name, { oldest }]) => readOldest(scope, name, oldest)))).flat()
})

export async function oldestOf(scope: Scope<Policy>, name: string): Promise<Oldest | undefined> {
  return (await gatherOldest(scope)).find(({ format }) => format === name)
}

export interface FormatsFacts {
  versions: FormatFacts[]
  oldest: Oldest[]
}

export async function gatherFormats(scope: Scope<Policy>): Promise<FormatsFacts> {
  const [versions, oldest] = await Promise.all([gatherVersions(scope), gatherOldest(scope)])
  return { versions, oldest }
}
