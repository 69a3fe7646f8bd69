import { posix } from 'node:path'
import { groupBy } from '../../../../collections.js'
import { foldersAbove, neverRun } from '../helpers.js'
import type { Entry, Folder, FolderFile, Migration, Tool } from '../tool.js'
import { changesOf, ChangeSet, fileOf, variantOf, type Contents } from './change-set.js'
import { childrenOf, fromFormattedSql, fromJson, fromXml, fromYaml, valueOf, type Node } from './changelog.js'

const READERS = new Map<string, (text: string) => Node | undefined | Promise<Node | undefined>>([
  ['.xml', fromXml],
  ['.yaml', fromYaml],
  ['.yml', fromYaml],
  ['.json', fromJson],
  ['.sql', fromFormattedSql],
])

interface Changelog {
  file: FolderFile
  root: Node
}

const plainPath = (path: string) => posix.normalize(path.replaceAll('\\', '/').replace(/^(?:classpath\*?:)?\/?/, ''))

/** Where a path that `node` names may lead. It starts at the changelog, or at the search path, which is some folder above. */
function placesOf(node: Node, named: string, { path }: FolderFile): string[] {
  const above = [...foldersAbove(path)]
  const starts = valueOf(node, 'relativeToChangelogFile') === 'true' ? above.slice(0, 1) : above
  return starts.map((start) => posix.join(start, plainPath(named)))
}

const includesOf = (changelogs: Changelog[], element: string, key: string): string[] =>
  changelogs.flatMap(({ file, root }) =>
    [root, ...childrenOf(root, 'modifyChangeSets')]
      .flatMap((holder) => childrenOf(holder, element))
      .flatMap((node) => placesOf(node, valueOf(node, key) ?? '', file)),
  )

/** A script with no header is one change set, once a changelog includes it. */
function asChangelog(file: FolderFile): Changelog {
  const script = { name: 'sqlFile', value: '', children: [{ name: 'path', value: posix.basename(file.path) }] }
  const children = [{ name: 'id', value: 'raw' }, { name: 'author', value: 'includeAll' }, script]
  return { file, root: { name: '', value: '', children: [{ name: 'changeSet', value: '', children }] } }
}

const asItIs = (text: string) => text

async function contentsOf(folder: Folder, { file, root }: Changelog): Promise<Contents> {
  const read = async (change: Node): Promise<[Node, string]> => {
    const named = fileOf(change) ?? ''
    const found = (await Promise.all(placesOf(change, named, file).map(folder.fileAt))).find(Boolean)
    return [change, found ? ((await folder.read(found, asItIs)).value ?? found.sha) : named]
  }
  return new Map(await Promise.all(childrenOf(root, 'changeSet').flatMap(changesOf).filter(fileOf).map(read)))
}

/** A database records the path below the search path. That is `resources/` where there is one, and else it is not known. */
function pathsOf({ path }: FolderFile): string[] {
  const belowResources = /(?:^|\/)resources\/(.*)/.exec(path)?.[1]
  if (belowResources) return [belowResources, path]
  return path.split('/').map((_, at, parts) => parts.slice(at).join('/'))
}

/** The first definition for a database wins. A changelog's own go before those of the others. */
function propertyFinder(own: Changelog, all: Map<string | undefined, Node[]>) {
  return (name: string) => {
    const local = childrenOf(own.root, 'property').filter((node) => valueOf(node, 'name') === name)
    const definitions = local.length ? local : (all.get(name) ?? [])
    const valuesOf = (node: Node) =>
      variantOf(node)
        .split(/ *, */)
        .map((variant) => [variant, valueOf(node, 'value') ?? ''] as const)
    return new Map(definitions.toReversed().flatMap(valuesOf))
  }
}

async function changeSetsOf(
  folder: Folder,
  changelog: Changelog,
  all: Map<string | undefined, Node[]>,
): Promise<Migration[]> {
  const { file, root } = changelog
  const [contents, properties] = [await contentsOf(folder, changelog), propertyFinder(changelog, all)]
  const running = childrenOf(root, 'changeSet').filter((node) => valueOf(node, 'ignore') !== 'true')
  return running.map((node) => {
    const name = `${valueOf(node, 'id') ?? ''}::${valueOf(node, 'author') ?? ''}`
    const logical = [node, root].map((holder) => valueOf(holder, 'logicalFilePath')).find(Boolean)
    const [id = '', ...aliases] = (logical ? [plainPath(logical)] : pathsOf(file)).map((path) => `${path}::${name}`)
    return { id, aliases, file, line: node.line, part: new ChangeSet(name, node, contents, properties) }
  })
}

async function read(folder: Folder): Promise<Entry[]> {
  const readings = await Promise.all(
    folder.files.map(async (file) => {
      const reader = READERS.get(posix.extname(file.name).toLowerCase())
      const { value, problem } = reader ? await folder.read(file, reader) : {}
      return { file, value, problem }
    }),
  )
  const written = readings.flatMap(({ file, value: root }) => (root ? [{ file, root }] : []))
  const byName = new Set(includesOf(written, 'include', 'file'))
  const wholeFolders = new Set(includesOf(written, 'includeAll', 'path').map((path) => path.replace(/\/$/, '')))
  const isIncluded = ({ path }: FolderFile) =>
    byName.has(path) || [...foldersAbove(path)].some((above) => wholeFolders.has(above))

  const scripts = readings.filter(({ file, value }) => !value && /\.sql$/i.test(file.name) && isIncluded(file))
  const changelogs = [...written, ...scripts.map(({ file }) => asChangelog(file))]
  const properties = groupBy(
    written.flatMap(({ root }) => childrenOf(root, 'property')),
    (node) => valueOf(node, 'name'),
  )
  const changeSets = await Promise.all(changelogs.map((changelog) => changeSetsOf(folder, changelog, properties)))

  // One that includes others may be where Liquibase starts. One that lies among or below included ones was forgotten.
  const depthOf = ({ name }: FolderFile) => name.split('/').length
  const listedFrom = folder.files
    .filter(({ path }) => byName.has(path))
    .reduce((least, file) => Math.min(least, depthOf(file)), Infinity)
  const isForgotten = ({ file, root }: Changelog) =>
    depthOf(file) >= listedFrom &&
    !isIncluded(file) &&
    childrenOf(root, 'changeSet').length > 0 &&
    !root.children?.some(({ name }) => name.startsWith('include'))
  return [
    ...changeSets.flat(),
    ...readings.flatMap(({ problem }) => problem ?? []),
    ...neverRun(
      written.filter(isForgotten).map(({ file }) => file),
      /./,
      'no changelog in the folder includes it',
    ),
  ]
}

export const tool: Tool = {
  title: 'Liquibase',
  search: {
    pattern: '<databaseChangeLog|databaseChangeLog"? *:|^-- *liquibase +formatted',
    extensions: ['xml', 'yaml', 'yml', 'json', 'sql'],
  },
  read,
  nested: true,
  hasChecksum: true,
  says: {
    edited: 'Liquibase will refuse to update an existing database, since its checksum differs',
    renamed:
      'Liquibase knows a change set by its path or `logicalFilePath` too, and will run it again on an existing database',
    duplicate: 'Liquibase will refuse to update',
  },
  commands: { migrate: 'liquibase update' },
  mend: {},
}
