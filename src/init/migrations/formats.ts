// The formats that the project's migration folders make: one for each tool.
import { posix } from 'node:path'
import { groupBy, unique } from '../../collections.js'
import { compileGlob, escapeGlob } from '../../glob.js'
import type { Project } from '../discovery.js'
import { shorten } from '../globs.js'
import { findVersionedFormats } from '../formats/versions.js'
import { gatheredOnce } from '../../checks/scope.js'
import type { ToolName } from '../../checks/migrations/tools/index.js'
import { findFolders, type FoundFolder } from './folders.js'

export interface FolderFormat {
  name: string
  tool: ToolName
  folders: FoundFolder[]
  globs: string[]
  exclusions: string[]
}

/** Every folder with something in it. A Django app with no migration yet may match a glob. */
function foldersOf({ paths }: Project): string[] {
  const folders = new Set(paths.filter((path) => !path.endsWith('/__init__.py')).map((path) => posix.dirname(path)))
  // The set grows as it is read.
  for (const folder of folders) folders.add(posix.dirname(folder))
  return [...folders]
}

/** Where a folder was at the last release, if it has moved since. Its released migrations are not new. */
async function formerPathOf({ releases }: Project, { path, files: [first = ''] }: FoundFolder): Promise<string[]> {
  const last = releases.at(-1)?.files
  if (!last || (await last.glob([escapeGlob(path)])).length) return []
  const name = first.slice(path.length)
  const [namesake, another] = await last.glob([`**${escapeGlob(name)}`])
  return namesake && !another ? [escapeGlob(namesake.path.slice(0, -name.length))] : []
}

/** A star stands for the app's name, so that a new app is guarded too. Other folders that it matches are left out. */
function everyApp(paths: string[], others: string[]): string[] {
  const globs = unique(paths.map((path) => escapeGlob(path).replace(/[^/]+(?=\/migrations$)/, '*')))
  const unwanted = others.filter((folder) => globs.some((glob) => compileGlob(glob).regex.test(folder)))
  return [...globs, ...unwanted.map((folder) => `!${escapeGlob(folder)}`)]
}

export const findFolderFormats = gatheredOnce(async (project: Project) => {
  const [found, { formats: versioned }] = await Promise.all([findFolders(project), findVersionedFormats(project)])
  const sound = found.flatMap(({ tool, ...folder }) => (tool && !folder.trouble ? { ...folder, tool } : []))
  const byTool = groupBy(sound, ({ tool }) => tool)
  const isPlainNameFree = byTool.size === 1 && !versioned.some(({ name }) => name === 'database')
  const all = byTool.size ? foldersOf(project) : []
  const formats = [...byTool].map(async ([tool, folders]): Promise<FolderFormat> => {
    const paths = unique(folders.map(({ path }) => path))
    const others = all.filter((folder) => !paths.includes(folder))
    const former = await Promise.all(folders.map((folder) => formerPathOf(project, folder)))
    const globs = tool === 'django' ? everyApp(paths, others) : [...shorten(paths, others), ...unique(former.flat())]
    const strays = unique(folders.flatMap((folder) => folder.strays))
    const exclusions = shorten(
      strays,
      folders.flatMap(({ files }) => files),
    ).map((glob) => `!${glob}`)
    return { name: isPlainNameFree ? 'database' : `${tool} migrations`, tool, folders, globs, exclusions }
  })
  return { formats: await Promise.all(formats), troubled: found.filter(({ trouble }) => trouble) }
})
