// Looks through a commit for what a policy should guard.
import { posix } from 'node:path'
import { manifestVersion } from '../../checks/version/gather.js'
import { usualChangelogs } from '../../checks/notes/gather.js'
import { MANIFEST_NAMES } from '../../checks/version/manifest.js'
import type { Clone } from '../../repository/git.js'
import { Snapshot } from '../../repository/snapshot.js'
import { count, quoteAll } from '../../text.js'
import { spells } from '../../version.js'
import { findFormats, type FoundFormat } from './formats.js'
import { findNightly, type FoundNightly } from './nightly.js'
import { findReleases, tagPrefixOf } from './releases.js'
import { isOwnSource } from './search.js'
import type { Site } from './site.js'
import { findSurfaces, type FoundSurface } from './surfaces.js'

export interface Survey {
  /** For the policy, where it is not the usual one. */
  tagPrefix?: string
  /** What the last tag starts with. */
  tagStart: string
  formats: FoundFormat[]
  surfaces: FoundSurface[]
  manifests: string[]
  changelog?: { path: string; usual: boolean }
  fragments?: string
  nightly?: FoundNightly
  passedOver: string[]
}

const CHANGELOG_IN_DOCS = /^docs?\/(?:\w+\/)?(?:changelog|changes|history|news|release[-_]notes)\.(?:md|rst)$/i
const FRAGMENTS = /^((?:.*\/)?(?:changelog\.d|newsfragments))\//

async function versionIn(files: Snapshot | undefined, path: string): Promise<string | undefined> {
  const file = await files?.file(path)
  return files && file && (await manifestVersion(files, file)).value
}

/** Packages release together if they had the last tag's version. A newer one must have the version of those. */
async function findManifests({ files, paths, releases, passedOver }: Site): Promise<string[]> {
  const last = releases.at(-1)
  const then = await last?.open()
  const candidates = paths.filter((path) => MANIFEST_NAMES.includes(posix.basename(path)) && isOwnSource(path))
  const read = await Promise.all(
    candidates.map(async (path) => ({ path, now: await versionIn(files, path), was: await versionIn(then, path) })),
  )
  const versioned = read.filter(({ now, was }) => now && (!last || !was || spells(was, last.version)))
  const lead = last ? versioned.find(({ was }) => was) : versioned.find(({ now }) => now !== '0.0.0')
  const together = versioned.filter(({ now, was }) => was ?? now === lead?.now).map(({ path }) => path)
  const others = candidates.filter((path) => !together.includes(path))
  if (others.length)
    passedOver.push(`${count(others.length, 'manifest')} without the release's version: ${quoteAll(others, 3)}.`)
  return together
}

export async function survey(clone: Clone, commit: string): Promise<Survey> {
  const files = new Snapshot(clone, commit)
  const [all, releases] = await Promise.all([files.glob(['**']), findReleases(clone)])
  const paths = all.map(({ path }) => path)
  const site: Site = { top: clone.top, files, paths, releases, passedOver: [] }
  const [formats, surfaces, manifests, nightly, [usual]] = await Promise.all([
    findFormats(site),
    findSurfaces(site),
    findManifests(site),
    findNightly(files),
    usualChangelogs(files),
  ])
  const changelog = usual?.path ?? paths.find((path) => CHANGELOG_IN_DOCS.test(path))
  return {
    tagPrefix: tagPrefixOf(releases),
    tagStart: releases.at(-1)?.prefix ?? 'v',
    formats,
    surfaces,
    manifests,
    changelog: changelog ? { path: changelog, usual: usual !== undefined } : undefined,
    fragments: FRAGMENTS.exec(paths.find((path) => FRAGMENTS.test(path)) ?? '')?.[1],
    nightly,
    passedOver: site.passedOver.sort(),
  }
}
