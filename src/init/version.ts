// The project's tags, and the manifests that follow them.
import { posix } from 'node:path'
import { groupBy } from '../collections.js'
import type { Snapshot } from '../repository/snapshot.js'
import { count, quote, quoteSome, shellWord } from '../text.js'
import { spells } from '../version.js'
import type { Discover, Offer, PastRelease, Project, Setting } from './discovery.js'
import { oneOrList, shorten } from './globs.js'
import { sinceOf } from './tuning.js'
import { manifestVersion } from '../checks/version/gather.js'
import { MANIFEST_NAMES } from '../checks/version/manifest.js'

/** A manifest follows the tags if it had the version of this many of the last releases. */
const HABIT = 3

const isManifest = (path: string) => MANIFEST_NAMES.includes(posix.basename(path))

/** A crate that takes its workspace's version has none of its own. */
async function ownVersion(files: Snapshot, path: string): Promise<string | undefined> {
  const file = await files.file(path)
  const found = file && (await manifestVersion(files, file))
  return found && !found.problem && found.file === path ? found.value : undefined
}

async function hadItsVersion(path: string, { files, version }: PastRelease): Promise<boolean> {
  return spells((await ownVersion(files, path)) ?? '', version)
}

async function followsTags(path: string, releases: PastRelease[]): Promise<boolean> {
  const [last, ...earlier] = releases.slice(-HABIT).reverse()
  const agrees = async (release: PastRelease) => !(await release.files.file(path)) || hadItsVersion(path, release)
  return (
    last !== undefined && (await hadItsVersion(path, last)) && (await Promise.all(earlier.map(agrees))).every(Boolean)
  )
}

/** Those that follow the tags. Before any release, those that have the outermost one's version. */
async function releasedTogether({ files, ownPaths, releases }: Project): Promise<string[]> {
  const describe = async (path: string) => ({
    path,
    version: await ownVersion(files, path),
    follows: await followsTags(path, releases),
  })
  const outermostFirst = ownPaths.filter(isManifest).sort((a, b) => a.split('/').length - b.split('/').length)
  const manifests = (await Promise.all(outermostFirst.map(describe))).filter(({ version }) => version)
  const lead = manifests.find(({ version }) => version !== '0.0.0')
  return manifests
    .filter(({ follows, version }) => (releases.length ? follows : version === lead?.version))
    .map(({ path }) => path)
}

async function manifestsSetting(project: Project, paths: string[]): Promise<Setting> {
  const date = async (path: string) => ({
    path,
    since: await sinceOf(project.releases, (release) => hadItsVersion(path, release)),
  })
  const entries = [...groupBy(await Promise.all(paths.map(date)), ({ since }) => since)].flatMap(
    ([since, group]): unknown[] => {
      const wanted = group.map(({ path }) => path)
      const globs = shorten(
        wanted,
        project.paths.filter((path) => posix.extname(path) && !wanted.includes(path)),
      )
      return since ? [{ file: oneOrList(globs), since }] : globs
    },
  )
  return { path: ['manifests'], value: entries, comment: "Each must have the tag's version." }
}

function otherFamilies({ otherTags }: Project): Offer[] {
  const [first] = otherTags
  if (!first) return []
  const tags = quoteSome(
    otherTags.map(({ tag }) => tag),
    3,
  )
  const command = quote(`release-gate init --tag-prefix ${shellWord(first.prefix)}`)
  return [{ text: `Tags such as ${tags} are left alone. If those are the releases to guard, run ${command}.` }]
}

function earlierNumbering({ olderButHigher }: Project): Offer[] {
  const text = `The gate goes by version, so it takes ${quoteSome(olderButHigher, 3)} for later than your last release. To have that ignored, add:`
  return olderButHigher.length ? [{ text, add: { path: ['withdrawn'], value: olderButHigher } }] : []
}

export const discover: Discover = async (project) => {
  const { releases, tagPrefix } = project
  const last = releases.at(-1)
  const manifests = await releasedTogether(project)
  return {
    says: [
      last ? `${count(releases.length, 'release')}, up to ${quote(last.tag)}` : 'no final release tag yet',
      ...(manifests.length ? [`the version stands in ${quoteSome(manifests, 3)}`] : []),
    ],
    settings: [
      ...(tagPrefix === undefined ? [] : [{ path: ['tag-prefix'], value: tagPrefix }]),
      ...(manifests.length ? [await manifestsSetting(project, manifests)] : []),
    ],
    offers: [...otherFamilies(project), ...earlierNumbering(project)],
  }
}
