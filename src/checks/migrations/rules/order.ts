// New migrations must come after the released ones, and in one line.
import { groupBy } from '../../../collections.js'
import type { Finding } from '../../../report/report.js'
import { count, quote, quoteAll } from '../../../text.js'
import { NEEDS_WAIVER } from '../../outcome.js'
import { finding } from '../codes.js'
import { ancestorsOf } from '../folders/graph.js'
import { identityOf } from '../folders/match.js'
import type { Migration } from '../tools/tool.js'
import { nameOf, placeOf, withCommand, type FolderCase } from './case.js'
import { compareMigrations, lastOf } from './squash.js'

const IF_ALLOWED = `If the app applies migrations in any order, set \`out-of-order: allowed\` beside \`tool\`. ${NEEDS_WAIVER}`

export function* sortedEarly({ tool, before, fresh, previousTag }: FolderCase): Generator<Finding> {
  const hasPlace = ({ number }: Migration) => tool.ordered === 'as text' || number !== undefined
  const last = tool.ordered && lastOf(before.migrations.filter(hasPlace), tool)
  if (!last) return
  // One that takes a released identity is a conflict.
  const released = new Set(before.migrations.map(({ id }) => id))
  for (const migration of fresh) {
    if (!hasPlace(migration) || migration.kind === 'unordered' || released.has(migration.id)) continue
    const order = compareMigrations(migration, last, tool)
    if (order > 0) continue
    // The files of a numbered folder share its number.
    const place = order === 0 ? `shares the number ${quote(last.number ?? last.id)} with` : 'sorts before'
    yield finding(
      'migration.out-of-order',
      `The new migration ${quote(migration.file.path)} ${place} ${quote(last.file.name)}, which ${quote(previousTag)} has. ${tool.says.early ?? ''}.`,
      `Give it a number above ${quote(last.number ?? last.id)}. ${IF_ALLOWED}`,
      placeOf(migration),
    )
  }
}

export function* linkedEarly({ tool, graphs, kept, fresh, previousTag }: FolderCase): Generator<Finding> {
  const released = new Set(kept.map(({ now }) => graphs.now.resolve(now.id)))
  const followedBy = ancestorsOf(graphs.now, [...released])
  for (const migration of fresh) {
    const later = followedBy.get(migration.id)
    if (later === undefined || released.has(migration.id)) continue
    yield finding(
      'migration.out-of-order',
      `The new migration ${quote(migration.file.path)} comes before ${quote(later)}, which ${quote(previousTag)} has. ${tool.says.early ?? ''}.`,
      'Make it follow the last released migration, and leave the released ones as they were.',
      placeOf(migration, migration.line),
    )
  }
}

function* sharing(folder: FolderCase, what: string, keyOf: (migration: Migration) => string): Generator<Finding> {
  const { tool, before, after } = folder
  const [released, added] = [groupBy(before.migrations, keyOf), new Set(folder.added)]
  for (const [key, group] of groupBy(after.migrations, keyOf)) {
    if (group.length <= (released.get(key)?.length ?? 1)) continue
    const newcomer = group.findLast((migration) => added.has(migration)) ?? group[0]
    const paths = group.map(({ file }) => file.path)
    const isSpread = tool.nested && new Set(paths.map((path) => path.replace(/[^/]*$/, ''))).size > 1
    const apart = isSpread ? ' If these folders are for different databases, list each under `folder`.' : ''
    yield finding(
      'migration.conflict',
      `${count(group.length, 'migration')} have the ${what} ${quote(key)}: ${quoteAll(paths)}. ${tool.says.duplicate ?? 'A database can record only one of them'}.`,
      `Give ${nameOf(newcomer)} another ${what}.${apart}`,
      placeOf(newcomer, newcomer.line),
    )
  }
}

export function* duplicates(folder: FolderCase): Generator<Finding> {
  yield* sharing(folder, 'identity', identityOf)
  if (folder.tool.labels === 'unique') yield* sharing(folder, 'name', ({ label = '' }) => label)
}

function withIds({ after }: FolderCase, ids: string[]): Migration[] {
  const wanted = new Set(ids)
  return after.migrations.filter(({ id }) => wanted.has(id))
}

export function cycles(folder: FolderCase): Finding[] {
  const { tool, after, graphs } = folder
  const [member] = withIds(folder, graphs.now.cycle)
  if (!member || graphs.old.cycle.length) return []
  const message = `The migrations in ${quote(after.path)} form a cycle through ${quoteAll(graphs.now.cycle)}. ${tool.title} will refuse to migrate.`
  const fix = 'Make each one follow only earlier ones.'
  return [finding('migration.conflict', message, fix, placeOf(member, member.line))]
}

export function heads(folder: FolderCase): Finding[] {
  const { tool, after, graphs } = folder
  const { old, now } = graphs
  // A missing parent cuts the line in two, and has its own finding.
  const cuts = Math.max(0, now.dangling.length - old.dangling.length)
  const oldHeads = new Set(old.heads)
  const newest = withIds(folder, now.heads).findLast(({ id }) => !oldHeads.has(id))
  if (!newest || now.heads.length <= Math.max(1, old.heads.length) + cuts) return []
  const message = `${quote(after.path)} has ${now.heads.length} heads, which no migration follows: ${quoteAll(now.heads)}. ${tool.says.heads ?? ''}.`
  const fix = `Make the new one follow the other, or join them${withCommand(tool.mend.merge)}.`
  return [finding('migration.conflict', message, fix, placeOf(newest, newest.line, now.heads))]
}
