// Where the project keeps its release notes.
import { posix } from 'node:path'
import { quote } from '../text.js'
import { compare } from '../version.js'
import type { Discover, PastRelease, Project, Setting } from './discovery.js'
import { isInside, isInTestFolder } from './paths.js'
import { readSections } from '../changelog/sections.js'
import { usualChangelogs } from '../checks/notes/files.js'

/** `CHANGELOG.md`, `release-notes.rst`, `whatsnew.txt` */
const CHANGELOG =
  /^(?:change[-_]?log|changes|history|news|releases|release[-_]?notes|whats[-_]?new)(?:\.(?:mdx?|markdown|rst|txt))?$/i
/** `changelog/`, `docs/release-notes/`, `docs/releases/` */
const NOTES_FOLDER = /change[-_]?log|changes|release|whats[-_]?new|news/i
const FRAGMENTS = /^((?:.*\/)?(?:changelog\.d|newsfragments))\//
const VENDORED = /(?:^|\/)(?:vendor|third[-_]?party|node_modules)\//
const MOST_READ = 20

const isCandidate = (path: string) => !VENDORED.test(path) && !isInTestFolder(path)

async function hasSection({ read, tagPrefix }: Project, path: string, release: PastRelease): Promise<boolean> {
  const sections = readSections(path, await read(path), tagPrefix)
  return sections.some(({ version }) => version && compare(version, release.version) === 0)
}

/** `docs/releases/1.4.0.md` gives `docs/releases/{version}.md`, and `CHANGELOG-1.4.md` `CHANGELOG-{major}.{minor}.md`. */
function templateFor({ paths }: Project, { version }: PastRelease): string | undefined {
  const { major, minor } = version.order
  const notes = paths.filter((path) => /\.(?:mdx?|rst|txt)$/.test(path) && NOTES_FOLDER.test(path) && isCandidate(path))
  const spellings = [
    [version.text, '{version}'],
    [`${major}.${minor}`, '{major}.{minor}'],
  ] as const
  const templates = spellings.flatMap(([number, slots]) =>
    notes.filter((path) => path.includes(number)).map((path) => path.replaceAll(number, slots)),
  )
  // What still holds a number is another release's file, or is named for its date.
  return templates.find((template) => !/\d/.test(template))
}

/** The first of the likely files that tells of the last release. Before any, the likeliest. */
async function findChangelog(project: Project, usual: string[]): Promise<string | undefined> {
  const [ownFolder] = project.packageFolders
  const named = project.paths
    .filter((path) => path.includes('/') && CHANGELOG.test(posix.basename(path)) && isCandidate(path))
    .sort((a, b) => a.split('/').length - b.split('/').length)
  const inPackage = named.filter((path) => ownFolder !== undefined && isInside(path, ownFolder))
  const likely = [...inPackage, ...usual, ...named.filter((path) => /^docs?\//.test(path))]
  const last = project.releases.at(-1)
  if (!last) return likely[0]
  // Beside a changelog in the root, one in another folder is only that part's.
  const candidates = usual.length ? likely : [...likely, ...named]
  for (const path of candidates.slice(0, MOST_READ)) {
    if (await hasSection(project, path, last)) return path
  }
  return templateFor(project, last) ?? likely[0]
}

/** Those of another package lie beside a changelog of its own. */
function findFragments({ paths }: Project, changelog = ''): string | undefined {
  const others = paths.filter(
    (path) => path !== changelog && path.includes('/') && CHANGELOG.test(posix.basename(path)),
  )
  const folders = paths.filter(isCandidate).flatMap((path) => FRAGMENTS.exec(path)?.[1] ?? [])
  return folders.find((folder) => !others.some((other) => posix.dirname(other) === posix.dirname(folder)))
}

export const discover: Discover = async (project) => {
  const usual = (await usualChangelogs(project.files)).map(({ path }) => path)
  const changelog = await findChangelog(project, usual)
  const fragments = findFragments(project, changelog)
  const settings: Setting[] = []
  if (changelog && !usual.includes(changelog)) settings.push({ path: ['changelog'], value: changelog })
  if (fragments) settings.push({ path: ['fragments'], value: fragments })
  const where = changelog ? quote(changelog) : "no changelog, so the notes are those of the tag's GitHub Release"
  return { says: [where, ...(fragments ? [`fragments in ${quote(fragments)}`] : [])], settings }
}
