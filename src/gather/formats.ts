import { stepsBetween, type Step } from '../format-version.js'
import { LIMITS } from '../limits.js'
import type { Format, Policy } from '../policy/schema.js'
import { listGolden, type GoldenFile } from './golden.js'
import { compareMigrations, itemsOf, listCandidates, type Migration } from './migrations.js'
import { gatherProtoChanges, keepGuarded, listProtos, type ProtoChanges } from './protos.js'
import { policyOf, readAs, type Revision } from './revision.js'
import { isNewSince, predates, type Scope } from './scope.js'
import { readFormatVersion, type Value } from './values.js'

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

async function gatherFormat(scope: Scope, name: string, spec: Format): Promise<FormatFacts | undefined> {
  const { head, previous } = scope
  /** Reads one key of the format at both ends, each by its own policy. */
  const both = async <Key extends keyof Format, Result>(
    key: Key,
    read: (revision: Revision, value: NonNullable<Format[Key]>) => Promise<Result>,
  ) => {
    const today = spec[key]
    if (today === undefined) return undefined
    const pick = ({ formats }: Policy) => formats?.[name]?.[key] as typeof today | undefined
    const at = (revision: Revision) => readAs(revision, today, pick, (value) => read(revision, value))
    const [before, after] = await Promise.all([previous && at(previous), at(head)])
    return { before, after }
  }

  const migrationsLacking = async () => {
    const sides = await both('migrations', async ({ files }, migrations) => ({
      files,
      migrations,
      candidates: await listCandidates(files, migrations),
    }))
    if (!sides?.before) return undefined
    const { before, after } = sides
    // An item that left the policy must still keep the steps that it shipped.
    const dropped = before.migrations.items?.filter((item) => !after.migrations.items?.includes(item)) ?? []
    const candidates = [...after.candidates, ...(await listCandidates(after.files, after.migrations, dropped))]
    return compareMigrations({ before, after: { ...after, candidates } })
  }
  const protoFacts = async () => {
    const sets = await both('protos', ({ files }, globs) => listProtos(files, globs))
    if (!sets?.after.files.length || !previous || !sets.before) return sets && { count: sets.after.files.length }
    // A glob that found nothing then may have been mended since.
    const old = sets.before.files.length ? sets.before : await listProtos(previous.files, spec.protos ?? [])
    const noneBefore = !old.files.length && !predates(previous, spec.since) && !(await policyOf(previous))
    return {
      count: sets.after.files.length,
      noneBefore,
      changes: await gatherProtoChanges(old, await keepGuarded(sets.after, old)),
    }
  }

  const [current, before, lacking, golden, protos] = await Promise.all([
    readFormatVersion(head, name, spec),
    previousVersion(scope, name, spec),
    migrationsLacking(),
    both('golden', ({ files }, template) => listGolden(files, template)),
    protoFacts(),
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
    golden: golden && { ...golden, before: golden.before ?? [] },
    protos,
  }
}

export async function gatherFormats(scope: Scope): Promise<FormatFacts[]> {
  const all = await Promise.all(
    Object.entries(scope.policy.formats ?? {}).map(([name, spec]) => gatherFormat(scope, name, spec)),
  )
  return all.filter((facts) => facts !== undefined)
}
