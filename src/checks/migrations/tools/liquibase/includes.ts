// Which files the changelogs of a folder lead to, and under which paths.
import { posix } from 'node:path'
import { unique } from '../../../../collections.js'
import { foldersAbove } from '../helpers.js'
import type { Folder, FolderFile } from '../tool.js'
import { childrenOf, valueOf, type Node } from './changelog.js'

export interface Changelog {
  file: FolderFile
  root: Node
}

export const plainPath = (path: string): string =>
  posix.normalize(path.replaceAll('\\', '/').replace(/^(?:classpath\*?:)?\/?|\/$/g, ''))

export const isRelative = (node: Node): boolean => valueOf(node, 'relativeToChangelogFile') === 'true'

/** Where a path may lead. It starts at the changelog, or at the search path, which is some folder above. */
export function placesOf(named: string, { path }: FolderFile, startsAtChangelog: boolean): string[] {
  const starts = startsAtChangelog ? [posix.dirname(path)] : [...foldersAbove(path)]
  return starts.map((start) => posix.join(start, plainPath(named)))
}

export const includesOf = (root: Node): Node[] =>
  [root, ...childrenOf(root, 'modifyChangeSets')].flatMap((holder) => [
    ...childrenOf(holder, 'include'),
    ...childrenOf(holder, 'includeAll'),
  ])

export class Includes {
  /** By the path of the file or folder that each names. */
  private readonly nodes = new Map<string, Node>()
  /** What the includes that are not relative leave out of a path, if they agree on it. */
  private readonly searchPath?: string

  constructor(changelogs: Changelog[], files: FolderFile[]) {
    const existing = new Set(files.flatMap(({ path }) => [path, ...foldersAbove(path)]))
    const starts: string[] = []
    for (const { file, root } of changelogs) {
      for (const node of includesOf(root)) {
        const named = valueOf(node, 'file') ?? valueOf(node, 'path') ?? ''
        const place = placesOf(named, file, isRelative(node)).find((path) => existing.has(path))
        if (place === undefined) continue
        this.nodes.set(place, node)
        if (!isRelative(node) && place.endsWith(plainPath(named))) starts.push(place.slice(0, -plainPath(named).length))
      }
    }
    if (unique(starts).length === 1) this.searchPath = starts[0]
  }

  /** The `include` of a file, or the `includeAll` of a folder above it. */
  of({ path }: FolderFile): Node | undefined {
    return [path, ...foldersAbove(path)].map((place) => this.nodes.get(place)).find(Boolean)
  }

  /** The path that a database records for an included file, where the includes show it. */
  recordedPath(file: FolderFile): string | undefined {
    const { searchPath } = this
    const isKnown = searchPath !== undefined && file.path.startsWith(searchPath) && this.of(file)
    return isKnown ? file.path.slice(searchPath.length) : undefined
  }
}

/** A value such as `sql/add users.sql` or `${dbms}/a.sql`, in any of the formats. */
const scriptsNamedIn = (text: string): string[] =>
  text.match(/(?<=["'>=:][ \t]{0,9})(?![ \t])[^"'<>=:\n]{1,300}?\.sql\b/gi) ?? []

/** Whether a changelog names a script anywhere: in a change, a rollback or an include. */
async function mentionsIn(folder: Folder, changelogs: Changelog[]): Promise<(script: FolderFile) => boolean> {
  const placesIn = async ({ file }: Changelog) =>
    ((await folder.read(file, scriptsNamedIn)).value ?? []).flatMap((named) =>
      named.includes('}') ? posix.basename(named) : placesOf(named, file, false),
    )
  const places = new Set((await Promise.all(changelogs.map(placesIn))).flat())
  return ({ path }) => places.has(path) || places.has(posix.basename(path))
}

/** What lies among or below the files that run was forgotten. But one that includes others may be where Liquibase starts. */
export async function forgotten(
  folder: Folder,
  changelogs: Changelog[],
  scripts: FolderFile[],
  includes: Includes,
): Promise<FolderFile[]> {
  const depthOf = ({ name }: FolderFile) => name.split('/').length
  function leftOut(candidates: FolderFile[], running: FolderFile[]): FolderFile[] {
    const least = running.reduce((depth, file) => Math.min(depth, depthOf(file)), Infinity)
    return candidates.filter((file) => depthOf(file) >= least && !includes.of(file))
  }
  const listed = folder.files.filter((file) => includes.of(file)?.name === 'include')
  const isLeaf = ({ root }: Changelog) => childrenOf(root, 'changeSet').length && !includesOf(root).length
  const leaves = changelogs.filter(isLeaf).map(({ file }) => file)
  const isMentioned = await mentionsIn(folder, scripts.length ? changelogs : [])
  const unnamed = scripts.filter((file) => !isMentioned(file) && !folder.isUnchanged(file))
  const running = scripts.filter((file) => isMentioned(file) || includes.of(file))
  return [...leftOut(leaves, listed), ...leftOut(unnamed, [...listed, ...running])]
}
