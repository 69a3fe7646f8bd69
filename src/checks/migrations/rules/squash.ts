// The ways in which a released migration may rightly go.
import { memo, once } from '../../../async.js'
import { compareFormatVersions } from '../../../format-version.js'
import { compareTexts } from '../edits/text.js'
import type { FolderFacts } from '../folders/compare.js'
import { ancestorsOf, type Graph } from '../folders/graph.js'
import type { Migration, Tool } from '../tools/tool.js'

export interface Graphs {
  old: Graph
  now: Graph
}

export function compareMigrations(a: Migration, b: Migration, { ordered }: Tool): number {
  if (ordered !== 'as text' && a.number && b.number) return compareFormatVersions(a.number, b.number)
  return compareTexts(a.id, b.id)
}

const idsOf = (migrations: Migration[]) => migrations.map(({ id }) => id)

export const lastOf = (migrations: Migration[], tool: Tool): Migration | undefined =>
  migrations.toSorted((a, b) => compareMigrations(a, b, tool)).at(-1)

/** The new migrations that a database of the previous release does not run, since they only restate its history. */
export function restatements({ before, added, checkpoints }: FolderFacts): Set<Migration> {
  const released = once(() => new Set(before.migrations.flatMap(({ id, replaces = [] }) => [id, ...replaces])))
  const squashes = added.filter(({ replaces }) => replaces?.length && replaces.every((id) => released().has(id)))
  return new Set([...squashes, ...checkpoints, ...added.filter(({ kind }) => kind === 'baseline')])
}

/** The released migrations that became the first, because all that they followed were deleted. */
export function newRoots({ kept, gone }: FolderFacts, graphs: Graphs, { squash }: Tool): Migration[] {
  if (!squash?.newRoot) return []
  const deleted = new Set(idsOf(gone))
  const roots = kept.filter(({ old, now }) => old.parents?.length && !now.parents?.length).map(({ now }) => now)
  return [...ancestorsOf(graphs.old, idsOf(roots)).keys()].every((id) => deleted.has(id)) ? roots : []
}

/** `INSERT INTO migrations …` or `COPY public.schema_migrations …` */
const LISTS_MIGRATIONS = /\b(?:insert into|copy) \S{0,80}migrations\b/i

/** Only the oldest may go. A dump that says which migrations it holds must hold them. */
function inDumps({ kept, gone, dumps }: FolderFacts, tool: Tool): Migration[] {
  const [first] = kept.map(({ old }) => old).sort((a, b) => compareMigrations(a, b, tool))
  const oldest = gone.filter((old) => !first || compareMigrations(old, first, tool) < 0)
  const idsIn = memo((dump: string) => (LISTS_MIGRATIONS.test(dump) ? new Set(dump.match(/[\w-]+/g)) : undefined))
  return oldest.filter((old) => dumps.get(old)?.some((dump) => idsIn(dump)?.has(old.id) ?? true))
}

/** The migrations that are gone in the tool's own way to squash. */
export function squashed(facts: FolderFacts, graphs: Graphs, tool: Tool): Set<Migration> {
  const { gone, kept, checkpoints } = facts
  if (!gone.length) return new Set()
  const standing = new Set(idsOf([...kept.map(({ now }) => now), ...restatements(facts)]))
  const cutOff = ancestorsOf(graphs.old, idsOf(newRoots(facts, graphs, tool)))
  const checkpoint = lastOf(checkpoints, tool)
  const ways = [
    ({ id }: Migration) =>
      [graphs.now, graphs.old].some(({ resolve }) => resolve(id) !== id && standing.has(resolve(id))),
    // A squash is taken back.
    ({ replaces = [] }: Migration) => replaces.length > 0 && replaces.every((id) => standing.has(id)),
    ({ id }: Migration) => cutOff.has(id),
    (old: Migration) => checkpoint !== undefined && compareMigrations(old, checkpoint, tool) < 0,
  ]
  // One that only changed its identity would run again.
  const newBlobs = new Set(facts.added.map(({ file }) => file.sha))
  const dumped = inDumps(facts, tool).filter(({ file }) => !newBlobs.has(file.sha))
  return new Set([...gone.filter((old) => ways.some((isSquashed) => isSquashed(old))), ...dumped])
}
