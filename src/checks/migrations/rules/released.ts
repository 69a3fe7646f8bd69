// A released migration must stay as it is.
import { isDeepStrictEqual } from 'node:util'
import type { Finding } from '../../../report/report.js'
import { quote } from '../../../text.js'
import { finding } from '../codes.js'
import { contentOf, type Pair } from '../folders/match.js'
import type { Migration } from '../tools/tool.js'
import { LEADING_NUMBER, nameOf, placeOf, subjectOf, withCommand, type FolderCase } from './case.js'
import { compareMigrations, lastOf, newRoots } from './squash.js'

export const NEVER_RUNS_AGAIN = 'An existing database will not run it again, so it will differ from a new one'

/** Whether it follows other migrations than it did. To name a squash in place of what that replaces is no change. */
function isRelinked({ old, now }: Pair, { graphs }: FolderCase): boolean {
  const resolved = (ids: string[] = []) => new Set(ids.map((id) => graphs.now.resolve(graphs.old.resolve(id))))
  if (!isDeepStrictEqual(resolved(old.parents), resolved(now.parents))) return true
  // Another app's history is not at hand, so its squashes are known by their usual name.
  const appOf = (link: string) => link.split('.')[0]
  const squashedApps = new Set(now.outsideParents?.filter((link) => link.includes('squash')).map(appOf))
  const outside = (links: string[] = []) =>
    new Set(links.map((link) => (squashedApps.has(appOf(link)) ? appOf(link) : link)))
  return !isDeepStrictEqual(outside(old.outsideParents), outside(now.outsideParents))
}

export function* edited(folder: FolderCase): Generator<Finding> {
  const { tool, kept, edits, previousTag } = folder
  const roots = new Set(newRoots(folder, folder.graphs, tool))
  for (const pair of kept) {
    const { old, now } = pair
    if (roots.has(now)) continue
    const [edit, migration] = [edits.get(now), `The released migration ${nameOf(now)}`]
    const isMoved = old.file.sha !== now.file.sha && isRelinked(pair, folder)
    if (edit?.isRepair && !isMoved) {
      yield finding(
        'migration.repaired',
        `${migration} changed since ${quote(previousTag)}, but not in its schema steps. Databases that ran it do not get the change.`,
        `If they need it, make it in a new migration too${withCommand(tool.mend.create)}.`,
        placeOf(now, edit.line),
      )
    } else if (edit ?? isMoved) {
      const change = edit && !edit.isRepair ? edit : undefined
      yield finding(
        'migration.edited',
        `${migration} ${change ? 'changed since' : 'follows other migrations than in'} ${quote(previousTag)}. ${change?.effect ?? tool.says.edited ?? NEVER_RUNS_AGAIN}.`,
        `Restore it from that tag, and make the change in a new migration${withCommand(tool.mend.create)}.`,
        placeOf(now, change ? change.line : now.line),
      )
    }
  }
}

export function* renamed({ tool, kept, previousTag }: FolderCase): Generator<Finding> {
  for (const { old, now } of tool.labels === 'fixed' ? kept : []) {
    if (old.label === undefined || now.label === undefined || old.label === now.label) continue
    const change = old.file.path === now.file.path ? 'has a new name' : `is now ${quote(now.file.path)}`
    yield finding(
      'migration.removed',
      `The released migration ${nameOf(old)} ${change}, and ${tool.title} knows it as ${quote(old.label)}, not ${quote(now.label)}. ${tool.says.renamed ?? ''}.`,
      `Give it back the name that it has in ${quote(previousTag)}.`,
      { ...subjectOf(old), file: now.file.path },
    )
  }
}

const IF_MOVED = ' If its folder has moved, name the new place under `folder`.'

/** What a migration keeps when only its identity changes: its content, or its file's name or number. */
function likenessesOf(migration: Migration): string[] {
  if (migration.part) return [`${migration.part.name} ${contentOf(migration)}`, contentOf(migration)]
  const { name } = migration.file
  return [name, contentOf(migration), ...(LEADING_NUMBER.exec(name) ?? [])]
}

export function* removed({ tool, lost, added, after, previousTag }: FolderCase): Generator<Finding> {
  const { says } = tool
  const successors = new Map(added.flatMap((now) => likenessesOf(now).map((key) => [key, now] as const)))
  const squash = tool.mend.squash ? ` To squash migrations, use ${tool.mend.squash}.` : ''
  const numbered = after.migrations.filter(({ number }) => number)
  const last = lastOf(numbered, tool)
  for (const old of lost) {
    const now = likenessesOf(old)
      .map((key) => successors.get(key))
      .find(Boolean)
    const migration = `The migration ${nameOf(old)} of ${quote(previousTag)}`
    if (now) {
      const effect = says.renamed ?? says.removed ?? 'An existing database will take it for a new one, and run it again'
      const message = `${migration} had the identity ${quote(old.id)}, and now has ${quote(now.id)}. ${effect}.`
      const fix = `Give it back the identity ${quote(old.id)}.`
      yield finding('migration.removed', message, fix, { ...subjectOf(old), file: now.file.path, line: now.line })
    } else {
      const isLast = old.number && last && compareMigrations(old, last, tool) > 0
      const effect =
        (isLast ? says.removedLast : undefined) ??
        says.removed ??
        'An existing database keeps what it did, and a new or older one never gets it'
      const fix = `Restore it from that tag. To undo it, add a migration.${after.files.length ? '' : IF_MOVED}${squash}`
      yield finding('migration.removed', `${migration} is gone. ${effect}.`, fix, subjectOf(old))
    }
  }
}

const followsMissing = (child: Migration, parent: string, folder: string): Finding =>
  finding(
    'migration.removed',
    `${quote(child.file.path)} follows ${quote(parent)}, which ${quote(folder)} does not hold. No database can be migrated.`,
    'Commit that migration, or make this one follow the last that the folder has.',
    placeOf(child, child.line, [parent]),
  )

export function* orphaned({ after, graphs, lost }: FolderCase): Generator<Finding> {
  const known = new Set(graphs.old.dangling.map(({ id, parent }) => `${id} ${parent}`))
  const reported = new Set(lost.map(({ id }) => id))
  const byId = new Map(after.migrations.filter(({ parents }) => parents).map((child) => [child.id, child]))
  for (const { id, parent } of graphs.now.dangling) {
    const child = byId.get(id)
    if (!child || known.has(`${id} ${parent}`) || reported.has(parent)) continue
    yield followsMissing(child, parent, after.path)
  }
}

/** A new migration may follow another app's. That can be checked where the format has that app's folder too. */
export function* orphanedByOtherApp(folders: FolderCase[]): Generator<Finding> {
  const folderOfApp = new Map<string | undefined, string>()
  const known = new Set<string>()
  for (const { after, lost } of folders) {
    const app = after.migrations.find(({ label }) => label)?.label
    if (app === undefined || after.problems.length) continue
    folderOfApp.set(app, after.path)
    // What is lost has its own finding.
    const ids = [...after.migrations, ...lost].flatMap(({ id, replaces = [] }) => [id, ...replaces])
    for (const id of ids) known.add(`${app}.${id}`)
  }
  for (const child of folders.flatMap(({ added }) => added)) {
    for (const parent of child.outsideParents ?? []) {
      const folder = folderOfApp.get(parent.split('.')[0])
      if (folder !== undefined && !known.has(parent)) yield followsMissing(child, parent, folder)
    }
  }
}
