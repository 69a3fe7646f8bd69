import type { Snapshot } from '../../../repository/snapshot.js'
import { versionsOf, type FormatFacts } from '../../formats/gather.js'
import { inForce, specAt, type Revision, type Scope } from '../../scope.js'
import type { Format, Migrations, Policy } from '../policy.js'
import { compareMigrations, itemsOf, listCandidates, type Migration } from './steps.js'

export interface MigrationFacts {
  name: string
  spec: Format
  versions?: FormatFacts
  steps?: { missing: Migration[]; gone: Migration[] }
}

interface Side {
  files: Snapshot
  migrations: Migrations
}

async function sideOf(revision: Revision<Policy>, name: string, today: Migrations): Promise<Side> {
  const migrations = await specAt(revision, today, ({ formats }) => formats[name]?.migrations)
  return { files: revision.files, migrations }
}

async function compareSteps({ head, previous }: Scope<Policy>, name: string, today: Migrations | undefined) {
  if (!today || !previous) return undefined
  const [before, after] = await Promise.all([sideOf(previous, name, today), sideOf(head, name, today)])
  // An item that left the policy must still keep the steps that it shipped.
  const items = [...itemsOf(after.migrations), ...(before.migrations.items ?? [])]
  const [was, is] = await Promise.all([
    listCandidates(before.files, before.migrations),
    listCandidates(after.files, after.migrations, items),
  ])
  return compareMigrations({ before: { ...before, candidates: was }, after: { ...after, candidates: is } })
}

async function gatherFormat(scope: Scope<Policy>, name: string, spec: Format): Promise<MigrationFacts> {
  const [versions, lacking] = await Promise.all([versionsOf(scope, name), compareSteps(scope, name, spec.migrations)])
  const items = spec.migrations ? itemsOf(spec.migrations) : []
  const needed = versions?.steps.flatMap((step) => items.map((item) => ({ ...step, item }))) ?? []
  const from = versions?.previous?.value
  return { name, spec, versions, steps: from ? await lacking?.(from, needed) : undefined }
}

export const gatherMigrations = (scope: Scope<Policy>): Promise<MigrationFacts[]> =>
  Promise.all(inForce(scope, scope.policy.formats).map(([name, spec]) => gatherFormat(scope, name, spec)))
