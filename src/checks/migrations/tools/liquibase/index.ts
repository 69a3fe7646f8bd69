import { posix } from 'node:path'
import { memo } from '../../../../async.js'
import { groupBy, tight, unique } from '../../../../collections.js'
import { neverRun } from '../helpers.js'
import type { Entry, Folder, FolderFile, Migration, Tool } from '../tool.js'
import { changesOf, ChangeSet, fileOf, type Contents } from './change-set.js'
import {
  childrenOf,
  fromFormattedSql,
  fromJson,
  fromXml,
  fromYaml,
  packed,
  unpacked,
  valueOf,
  type Node,
} from './changelog.js'
import { forgotten, Includes, includesOf, placesOf, plainPath, type Changelog } from './includes.js'
import type { Properties } from './properties.js'

const READERS = new Map<string, (text: string) => Node | undefined | Promise<Node | undefined>>([
  ['.xml', fromXml],
  ['.yaml', fromYaml],
  ['.yml', fromYaml],
  ['.json', fromJson],
  ['.sql', fromFormattedSql],
])

const isScript = ({ name }: FolderFile) => /\.sql$/i.test(name)

/** A script with no header is one change set, once a changelog includes it. */
function asChangelog(file: FolderFile): Changelog {
  const holding = (name: string, ...children: Node[]) => ({ name, value: '', children })
  const script = holding('sqlFile', { name: 'path', value: posix.basename(file.path) })
  const changeSet = holding('changeSet', { name: 'id', value: 'raw' }, { name: 'author', value: 'includeAll' }, script)
  return { file, root: holding('databaseChangeLog', packed(changeSet)) }
}

const asItIs = (text: string) => text

async function contentsOf(folder: Folder, { file, root }: Changelog): Promise<Contents> {
  const read = async (named: string): Promise<[string, string]> => {
    const found = (await Promise.all(placesOf(named, file, named.startsWith('./')).map(folder.fileAt))).find(Boolean)
    return [named, found ? ((await folder.read(found, asItIs)).value ?? found.sha) : plainPath(named)]
  }
  const named = childrenOf(root, 'changeSet').flatMap((one) =>
    changesOf(unpacked(one)).flatMap((change) => fileOf(change) || []),
  )
  return new Map(await Promise.all(unique(named).map(read)))
}

/**
 * A database records the path below the search path. That is `resources/` where there is one, and else any folder above
 * the changelog's own. Only the includes can show that it is that very folder.
 */
function pathsOf({ path }: FolderFile, recorded?: string): string[] {
  const belowResources = /(?:^|\/)resources\/(.*)/.exec(path)?.[1]
  const endings = path.split('/').map((_, at, parts) => parts.slice(at).join('/'))
  const likely = belowResources ? [belowResources, path] : endings.filter((one) => one === path || one.includes('/'))
  return recorded && !likely.includes(recorded) ? [...likely, recorded] : likely
}

function definitionsIn(changelogs: Changelog[]): (name: string) => Node[] {
  const definitions = changelogs.flatMap(({ root }) => childrenOf(root, 'property'))
  const byName = groupBy(definitions, (node) => valueOf(node, 'name'))
  return (name) => byName.get(name) ?? []
}

/** A changelog's own properties go before those of the others, unless one that includes it has set them. */
function propertiesIn(changelogs: Changelog[]): (own: Changelog) => Properties {
  const inMasters = definitionsIn(changelogs.filter(({ root }) => includesOf(root).length))
  const inAll = definitionsIn(changelogs)
  return (own) => {
    const inOwn = definitionsIn([own])
    return memo((name) => [inOwn, inMasters].map((first) => [...first(name), ...inOwn(name), ...inAll(name)]))
  }
}

async function changeSetsOf(folder: Folder, changelog: Changelog, includes: Includes, properties: Properties) {
  const { file, root } = changelog
  const contents = await contentsOf(folder, changelog)
  const inherited = [root, includes.of(file)].map((node) => node && valueOf(node, 'logicalFilePath')).find(Boolean)
  const recorded = includes.recordedPath(file)
  const paths = pathsOf(file, recorded)
  return childrenOf(root, 'changeSet').flatMap((changeSet): Migration | [] => {
    const node = unpacked(changeSet)
    if (valueOf(node, 'ignore') === 'true') return []
    const name = [valueOf(node, 'id'), valueOf(node, 'author')].join('::')
    const written = valueOf(node, 'logicalFilePath') ?? inherited
    const logical = written ? plainPath(written) : undefined
    const [id = '', ...others] = (logical ? [logical] : paths).map((path) => [path, name].join('::'))
    const part = new ChangeSet(name, changeSet, contents, properties)
    return { id, aliases: tight(others), label: logical ?? recorded, file, line: node.line, part }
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
  const scripts = readings.filter(({ file, value }) => !value && isScript(file)).map(({ file }) => file)
  const [includes, propertiesOf] = [new Includes(written, folder.files), propertiesIn(written)]
  const changelogs = [...written, ...scripts.filter((file) => includes.of(file)).map(asChangelog)]
  const changeSets = await Promise.all(changelogs.map((one) => changeSetsOf(folder, one, includes, propertiesOf(one))))
  return [
    ...changeSets.flat(),
    ...readings.flatMap(({ problem }) => problem ?? []),
    ...neverRun(await forgotten(folder, written, scripts, includes), /./, 'no changelog in the folder includes it'),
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
  labels: 'fixed',
  says: {
    edited: 'Liquibase will refuse to update an existing database, since its checksum differs',
    renamed:
      'Liquibase knows a change set by its path or `logicalFilePath` too, and will run it again on an existing database',
    duplicate: 'Liquibase will refuse to update',
  },
  commands: { migrate: 'liquibase update' },
  mend: {},
}
