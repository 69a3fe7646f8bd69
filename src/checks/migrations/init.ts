import { posix } from 'node:path'
import { escapeGlob } from '../../glob.js'
import { count, quote, quoteAll } from '../../text.js'
import type { Discover, Doubt, Project, Setting } from '../discovery.js'
import { oneOrList } from '../discovery/globs.js'
import { SOURCE_EXTENSIONS } from '../discovery/paths.js'
import { findRoomDatabases } from '../formats/init/room.js'
import type { FoundFolder } from './init/folders.js'
import { findFolderFormats, type FolderFormat } from './init/formats.js'
import { SHARED_NUMBERS } from './init/trouble.js'
import type { ToolName } from './tools/names.js'

/** How an app tells its tool to run a migration that sorts before one that it has run. */
const PERMITS_ANY_ORDER: Partial<Record<ToolName, string>> = {
  flyway: 'out[-_]?of[-_]?order["]? *[=:(] *["]?true',
  goose: 'WithAllowMissing|WithAllowOutofOrder[(]true',
}
const MOST_DOUBTS = 3
const SETTINGS_EXTENSIONS = ['properties', 'yml', 'yaml', 'conf', 'toml', 'gradle', 'kts']

/** Tools that name migrations by the time record each one that they ran, so a branch may be merged late. */
const hasTimestamps = ({ folders }: FolderFormat) =>
  folders.every(({ path, files }) => /^\/\d{4}[-_.]?\d\d[-_.]?\d\d/.test(files.at(-1)?.slice(path.length) ?? ''))

async function permitsAnyOrder(project: Project, format: FolderFormat): Promise<boolean> {
  if (format.tool === 'numbered') return hasTimestamps(format)
  const pattern = PERMITS_ANY_ORDER[format.tool]
  const extensions = [...SOURCE_EXTENSIONS, ...SETTINGS_EXTENSIONS]
  return pattern !== undefined && (await project.search({ pattern, extensions })).length > 0
}

async function settingOf(project: Project, format: FolderFormat): Promise<Setting> {
  const order = (await permitsAnyOrder(project, format)) ? { 'out-of-order': 'allowed' } : {}
  return {
    path: ['formats', format.name, 'migrations'],
    value: { folder: oneOrList([...format.globs, ...format.exclusions]), tool: format.tool, ...order },
  }
}

function describe({ tool, folders, globs }: FolderFormat): string {
  const total = folders.reduce((sum, { files }) => sum + files.length, 0)
  return `${count(total, `${tool} migration`)} in ${quoteAll(globs, 3)}`
}

function doubtAbout({ path, tool, trouble = '' }: FoundFolder): Doubt {
  const folder = escapeGlob(path)
  const remedy = tool ? 'To guard it all the same' : 'To keep the released files from changing'
  return {
    text: `${quote(path)} looks like migrations, but ${trouble}. ${remedy}, add:`,
    add: { path: ['formats', 'migrations'], value: tool ? { migrations: { folder, tool } } : { golden: folder } },
  }
}

/** Where numbers do not tell migrations apart, their order cannot be judged, but the released ones can be kept as they are. */
function frozen({ path, files }: FoundFolder): Setting {
  const golden = `${escapeGlob(path)}/**/*${posix.extname(files[0] ?? '')}`
  return { path: ['formats', path, 'golden'], value: golden, comment: 'Released migrations never change.' }
}

export const discover: Discover = async (project) => {
  const [{ formats, troubled }, databases] = await Promise.all([findFolderFormats(project), findRoomDatabases(project)])
  const exported = databases.flatMap(({ name, schemas }) => (schemas ? [{ name, folder: escapeGlob(schemas) }] : []))
  const unordered = troubled.filter(({ trouble }) => trouble === SHARED_NUMBERS)
  const says = [
    ...formats.map(describe),
    ...unordered.map(({ path }) => `${quote(path)}, where ${SHARED_NUMBERS}, so only edits are guarded`),
    ...exported.map(({ folder }) => `Room's schemas in ${quote(folder)}`),
  ]
  return {
    says: says.length ? says : ['no folder of migrations'],
    settings: [
      ...(await Promise.all(formats.map((format) => settingOf(project, format)))),
      ...unordered.map(frozen),
      ...exported.map(({ name, folder }) => ({
        path: ['formats', name, 'migrations'],
        value: { folder, tool: 'room' },
      })),
    ],
    doubts: troubled
      .filter((folder) => !unordered.includes(folder))
      .slice(0, MOST_DOUBTS)
      .map(doubtAbout),
    guards: says.length > 0,
    example: { path: ['formats', 'database'], value: { migrations: { folder: 'db/migrations', tool: 'numbered' } } },
  }
}
