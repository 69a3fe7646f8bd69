// Opens the repository for the finders to look through.
import { isDeepStrictEqual } from 'node:util'
import type { Draft, PastRelease, Project, Search } from './discovery.js'
import { isInside, isOwn } from './paths.js'
import { ConfigError } from '../errors.js'
import { runGate } from '../gate.js'
import { POLICY_PATH } from '../policy/defaults.js'
import type { Report } from '../report/report.js'
import type { Request, Sources } from '../request.js'
import { defaultBranchIn } from '../repository/default-branch.js'
import { git } from '../repository/git-process.js'
import type { Clone } from '../repository/git.js'
import { Snapshot } from '../repository/snapshot.js'
import { quote, quoteSome } from '../text.js'
import { nextVersion } from '../version.js'
import { findPackages } from './packages.js'
import { findFamilies, leadingUpTo, olderButHigher, type Family } from './tags.js'

/** Anything longer was not written by hand. */
const MOST_CHARACTERS = 1_000_000

async function defaultBranchOf(clone: Clone): Promise<string> {
  return (await defaultBranchIn(clone)) ?? ((await git(clone.top, 'branch', '--show-current')).output || 'main')
}

async function readText(files: Snapshot, path: string): Promise<string> {
  try {
    const file = await files.file(path)
    return (file && (await files.read(file, (text) => text)).value) ?? ''
  } catch (thrown) {
    // One file that is too large, or that a partial clone lacks, is no reason to give up the search.
    if (thrown instanceof ConfigError) return ''
    throw thrown
  }
}

/** git searches far faster than reading every file would. */
async function pathsMatching(top: string, commit: string, { pattern, extensions }: Search): Promise<string[]> {
  const globs = extensions.map((extension) => `*.${extension}`)
  const grep = (syntax: string) =>
    git(top, 'grep', '--no-color', '-Ilzi', syntax, '-e', pattern, commit, '--', ...globs)
  const fast = await grep('--perl-regexp')
  // Not every git is built with Perl's regexes.
  const { output } = fast.complaint.startsWith('fatal') ? await grep('--extended-regexp') : fast
  return output.split('\0').flatMap((name) => name.slice(commit.length + 1) || [])
}

function isInStep(one: Family, other: Family | undefined): boolean {
  const lastReleases = (family?: Family) =>
    family?.tags.slice(-2).map(({ version, commit }) => `${version.text} ${commit}`)
  return one.tags.length > 1 && isDeepStrictEqual(lastReleases(one), lastReleases(other))
}

function familyWith(prefix: string, families: Family[]): Family | undefined {
  const family = families.find((one) => (one.prefix ?? 'v') === prefix)
  if (family || !families.length) return family
  const known = families.map((one) => one.prefix ?? 'v')
  throw new ConfigError(`No recent release has the prefix ${quote(prefix)}.`, `Give ${quoteSome(known, 5, 'or')}.`)
}

/** What the gate says under a policy that is not written yet. */
export async function tryPolicy(
  policy: Draft,
  sources: Sources,
  about: Partial<Request> & { commit: string },
): Promise<Report> {
  const config = { path: POLICY_PATH, text: JSON.stringify({ formats: {}, ...policy }) }
  const request: Request = { config, overrides: {}, ifNoRelease: 'fail', waitMinutes: 0, startNightly: false, ...about }
  return (await runGate(request, sources, { progress: () => undefined })).report
}

/** `wantedPrefix` picks a family of tags in place of the likeliest. */
export async function openProject(clone: Clone, commit: string, wantedPrefix?: string): Promise<Project> {
  const files = new Snapshot(clone, commit)
  const read = (path: string, at = files) => readText(at, path)
  const [all, { families, likeliest }, defaultBranch] = await Promise.all([
    files.glob(['**']),
    findFamilies(clone.top),
    defaultBranchOf(clone),
  ])
  const family = wantedPrefix === undefined ? likeliest : familyWith(wantedPrefix, families)
  const tagPrefix = family ? family.prefix : wantedPrefix
  const otherTags = families
    // Packages that always take one version are released together.
    .filter((other) => other !== family && !isInStep(other, family))
    .map(({ newest }) => ({ tag: newest.name, prefix: newest.prefix || 'v' }))

  const paths = all.map(({ path }) => path).sort()
  const candidates = paths.filter(isOwn)
  const [tags, packages] = await Promise.all([
    family ? leadingUpTo(clone.top, commit, family) : [],
    findPackages(
      candidates,
      read,
      tagPrefix,
      otherTags.map(({ prefix }) => prefix),
    ),
  ])
  const isApart = (path: string) => packages.apart.some((folder) => isInside(path, folder))
  const isOwnHere = (path: string) => isOwn(path) && !isApart(path)
  const releases = tags.map((tag): PastRelease => ({
    tag: tag.name,
    version: tag.version,
    files: new Snapshot(clone, tag.commit),
  }))
  const last = releases.at(-1)
  const nextTag = (tagPrefix ?? 'v') + (last ? nextVersion(last.version, 'patch') : '0.1.0')

  return {
    files,
    paths,
    ownPaths: candidates.filter((path) => !isApart(path)),
    isOwn: isOwnHere,
    defaultBranch,
    releases,
    olderButHigher: olderButHigher(family, tags.at(-1)),
    tagPrefix,
    otherTags,
    packageFolders: packages.own,
    read,
    async search(search) {
      const { at = files, among = isOwnHere } = search
      const found = (await pathsMatching(clone.top, at.commit, search)).filter(among)
      const sources = await Promise.all(found.map(async (path) => ({ path, text: await read(path, at) })))
      return sources.filter(({ text }) => text.length <= MOST_CHARACTERS)
    },
    judge: (policy, { release, previous, withNotes } = {}) =>
      tryPolicy(
        { 'tag-prefix': tagPrefix, ...policy, nightly: false },
        { repository: clone },
        {
          commit,
          policyCommit: commit,
          tag: release?.tag ?? nextTag,
          pinned: release ? undefined : 'candidate',
          previousTag: previous?.tag ?? 'none',
          notes: withNotes ? undefined : '',
        },
      ),
  }
}
