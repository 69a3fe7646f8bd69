import type { Snapshot } from '../../../repository/snapshot.js'
import { oldestOf, versionsOf, type FormatFacts } from '../../formats/gather.js'
import type { Oldest } from '../../formats/oldest.js'
import { inForce, isBelow, specAt, type Revision, type Scope } from '../../scope.js'
import type { FoldersFacts } from '../folders/gather.js'
import { migrationsOf, stepsOf, type Format, type Policy, type Steps } from '../policy.js'
import type { EditedStep } from './step-files.js'
import { findLacking, isShipped, itemsOf, listCandidates, readChanged, type Candidate, type Step } from './steps.js'

export interface MigrationFacts {
  name: string
  spec: Format
  versions?: FormatFacts
  oldest?: Oldest
  steps?: { missing: Step[]; gone: Step[]; edited: EditedStep[] }
  folders?: FoldersFacts
  /** No earlier release had to have the format. */
  isFirst: boolean
  /** A past release, and the one before it, had no file in its folders yet. */
  predatesFolders: boolean
}

/** A file that today's policy only leaves out has lost no steps. That is a matter for the policy's check. */
async function stillGuarded(released: Candidate[], today: Candidate[], files: Snapshot): Promise<Candidate[]> {
  const guarded = new Set(today.map(({ path }) => path))
  const isLeftOut = async ({ path }: Candidate) => !guarded.has(path) && (await files.file(path)) !== undefined
  const leftOut = await Promise.all(released.map(isLeftOut))
  return released.filter((_, at) => !leftOut[at])
}

async function gatherSteps(scope: Scope<Policy>, name: string, today: Steps): Promise<MigrationFacts['steps']> {
  const { head, previous } = scope
  if (!previous) return undefined
  const specOf = (revision: Revision<Policy>) => specAt(revision, today, ({ formats }) => stepsOf(formats[name]))
  const [oldSpec, spec] = await Promise.all([specOf(previous), specOf(head)])
  // An item that left the policy must still keep the steps that it shipped.
  const [released, candidates] = await Promise.all([
    listCandidates(previous.files, oldSpec),
    listCandidates(head.files, spec, [...itemsOf(spec), ...(oldSpec.items ?? [])]),
  ])
  const before = { files: previous.files, candidates: await stillGuarded(released, candidates, head.files) }
  const after = { files: head.files, candidates }

  const areWholeFiles = !oldSpec.pattern && !spec.pattern
  const [versions, old, fresh, edited] = await Promise.all([
    versionsOf(scope, name),
    readChanged(before, after),
    readChanged(after, before),
    areWholeFiles ? import('./step-files.js').then(({ editedSteps }) => editedSteps(before, after)) : [],
  ])
  const from = versions?.previous?.value
  if (!from) return undefined
  const needed = versions.steps.flatMap((step) => itemsOf(today).map((item) => ({ ...step, item })))
  const lacking = await findLacking([...needed, ...old.filter((step) => isShipped(step, from))], fresh, before, after)
  return {
    missing: lacking.filter(({ file }) => !file),
    gone: lacking.filter(({ file }) => file),
    edited: edited.filter((step) => isShipped(step, from)),
  }
}

async function gatherFolders({ head, previous, preReleases }: Scope<Policy>, name: string, spec: Format) {
  const { folder, tool } = migrationsOf(spec)
  if (!folder || !tool) return undefined
  const sideOf = async (revision: Revision<Policy>) => ({
    files: revision.files,
    folder: await specAt(revision, folder, ({ formats }) => migrationsOf(formats[name]).folder),
  })
  const [{ compareFolders }, today, released] = await Promise.all([
    import('../folders/gather.js'),
    sideOf(head),
    previous && sideOf(previous),
  ])
  return compareFolders(tool, today, released, async () =>
    Promise.all((await preReleases()).map(async (release) => [release.label, await sideOf(release)])),
  )
}

async function gatherFormat(scope: Scope<Policy>, name: string, spec: Format): Promise<MigrationFacts> {
  const stepSpec = stepsOf(spec)
  const [versions, oldest, steps, folders] = await Promise.all([
    versionsOf(scope, name),
    oldestOf(scope, name),
    stepSpec && gatherSteps(scope, name, stepSpec),
    gatherFolders(scope, name, spec),
  ])
  const isFirst = !scope.previous || isBelow(scope.previous, spec.since)
  const isEmpty = folders?.folders.every(({ before, after }) => !before.files.length && !after.files.length) ?? false
  const predatesFolders = scope.past && scope.previous !== undefined && isEmpty
  return { name, spec, versions, oldest, steps, folders, isFirst, predatesFolders }
}

export const gatherMigrations = (scope: Scope<Policy>): Promise<MigrationFacts[]> =>
  Promise.all(inForce(scope, scope.policy.formats).map(([name, spec]) => gatherFormat(scope, name, spec)))
