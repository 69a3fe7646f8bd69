import { stepsBetween, type Step } from '../../format-version.js'
import { LIMITS } from '../../limits.js'
import type { Format, Migrations, Policy } from '../../policy/schema.js'
import type { Snapshot } from '../../repository/snapshot.js'
import { listGolden, type GoldenFile } from '../golden/gather.js'
import { compareMigrations, itemsOf, listCandidates, type Migration } from '../migrations/gather/steps.js'
import { gatherProtoChanges, keepGuarded, listProtos, type ProtoChanges } from '../protos/gather.js'
import { policyOf, readAs } from '../revision.js'
import { isNewSince, predates, type Scope } from '../scope.js'
import { readFormatVersion, type Value } from '../values.js'

export interface FormatFacts {
  name: string
  spec: Format
  current: Value
  /** Absent where there is no previous release, or it did not have the format. */
  previous?: Value
  /** One past the limit at most. */
  steps: Step[]
  migrations?: { missing: Migration[]; gone: Migration[] }
  golden?: { before: GoldenFile[]; after: GoldenFile[] }
  /** `noneBefore`: the previous release has none where today's policy looks, and nothing says that they are new. */
  protos?: { count: number; noneBefore?: boolean; changes?: ProtoChanges }
}

async function previousVersion({ previous }: Scope, name: string, spec: Format) {
  if (!previous) return undefined
  const version = await readFormatVersion(previous, name, spec)
  if (!version.problem) return version
  const excused =
    predates(previous, spec.since) || (version.absent && (await isNewSince(previous, ({ formats }) => formats?.[name])))
  return excused ? undefined : version
}

/** Lists what one key of a format names at both ends, each by its own policy, and compares the two. */
async function compareKey<Value, Listing, Result>(
  { head, previous }: Scope,
  today: Value | undefined,
  pick: (policy: Policy) => Value | undefined,
  list: (files: Snapshot, value: Value) => Promise<Listing>,
  compare: (before: Listing | undefined, after: Listing) => Result | Promise<Result>,
): Promise<Result | undefined> {
  if (today === undefined) return undefined
  const after = await readAs(head, today, pick, (value) => list(head.files, value))
  if (!previous) return compare(undefined, after)
  return readAs(previous, today, pick, async (value) => compare(await list(previous.files, value), after))
}

function migrationsOf(scope: Scope, name: string, spec: Format) {
  const list = async (files: Snapshot, migrations: Migrations) => ({
    files,
    migrations,
    candidates: await listCandidates(files, migrations),
  })
  return compareKey(
    scope,
    spec.migrations,
    ({ formats }) => formats?.[name]?.migrations,
    list,
    async (before, after) => {
      if (!before) return undefined
      // An item that left the policy must still keep the steps that it shipped.
      const dropped = before.migrations.items?.filter((item) => !after.migrations.items?.includes(item)) ?? []
      const candidates = [...after.candidates, ...(await listCandidates(after.files, after.migrations, dropped))]
      return compareMigrations({ before, after: { ...after, candidates } })
    },
  )
}

function protosOf(scope: Scope, name: string, spec: Format): Promise<FormatFacts['protos']> {
  const { previous } = scope
  return compareKey(
    scope,
    spec.protos,
    ({ formats }) => formats?.[name]?.protos,
    listProtos,
    async (before, after) => {
      const count = after.files.length
      if (!count || !previous || !before) return { count }
      // A glob that found nothing then may have been mended since.
      const old = before.files.length ? before : await listProtos(previous.files, spec.protos ?? [])
      const noneBefore = !old.files.length && !predates(previous, spec.since) && !(await policyOf(previous))
      return { count, noneBefore, changes: await gatherProtoChanges(old, await keepGuarded(after, old)) }
    },
  )
}

async function gatherFormat(scope: Scope, name: string, spec: Format): Promise<FormatFacts | undefined> {
  const { head } = scope
  const [current, before, lacking, golden, protos] = await Promise.all([
    readFormatVersion(head, name, spec),
    previousVersion(scope, name, spec),
    migrationsOf(scope, name, spec),
    compareKey(
      scope,
      spec.golden,
      ({ formats }) => formats?.[name]?.golden,
      listGolden,
      (was = [], after) => ({ before: was, after }),
    ),
    protosOf(scope, name, spec),
  ])
  if (current.problem && !before && predates(head, spec.since)) return undefined

  const steps: Step[] = []
  for (const step of before?.value && current.value ? stepsBetween(before.value, current.value) : []) {
    if (steps.push(step) > LIMITS.formatSteps) break
  }
  const needed = steps.flatMap((step) =>
    (spec.migrations ? itemsOf(spec.migrations) : []).map((item) => ({ ...step, item })),
  )
  const migrations = before?.value ? await lacking?.(before.value, needed) : undefined
  return {
    name,
    spec,
    current,
    previous: before,
    steps,
    migrations,
    golden,
    protos,
  }
}

export async function gatherFormats(scope: Scope): Promise<FormatFacts[]> {
  const all = await Promise.all(
    Object.entries(scope.policy.formats ?? {}).map(([name, spec]) => gatherFormat(scope, name, spec)),
  )
  return all.filter((facts) => facts !== undefined)
}
