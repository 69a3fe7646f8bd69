// What checks share to fit a policy to the past releases.
import { isRecord } from '../collections.js'
import type { Finding, Report } from '../report/report.js'
import { quote } from '../text.js'
import { nextVersion } from '../version.js'
import type { Draft, PastRelease, Project, Setting, Tuning } from './discovery.js'

/**
 * The value for `since`: the first release that has something, found by bisection. Undefined if all do.
 * If the last one lacks it, that is the least version that could come next, so no coming release is exempt.
 */
export async function firstHaving(
  releases: PastRelease[],
  has: (release: PastRelease) => Promise<boolean>,
): Promise<string | undefined> {
  let [low, high] = [0, releases.length]
  while (low < high) {
    // The last release goes first: it is the one that the next is compared with.
    const middle = high === releases.length ? high - 1 : Math.floor((low + high) / 2)
    const release = releases[middle]
    if (release && (await has(release))) high = middle
    else low = middle + 1
  }
  const without = releases[low - 1]
  return without && (releases[low]?.version.text ?? nextVersion(without.version, 'patch'))
}

/** Why the gate cannot read all that `policy` names, in a release or else in the last commit. */
export async function whyUnreadable(
  project: Project,
  policy: Draft,
  release?: PastRelease,
): Promise<Finding | undefined> {
  const { findings } = await project.judge(policy, { release })
  return findings.find(({ code }) => /^error\.|\.(?:unreadable|missing)$/.test(code))
}

export const firstReadable = (project: Project, policy: Draft): Promise<string | undefined> =>
  firstHaving(project.releases, async (release) => !(await whyUnreadable(project, policy, release)))

/** The entries of a draft's `formats` or `surfaces`. */
export function entriesOf(section: unknown): [name: string, spec: Draft][] {
  return Object.entries(isRecord(section) ? section : {}).filter((entry): entry is [string, Draft] =>
    isRecord(entry[1]),
  )
}

/** Takes out a format or surface that would block the next release whatever that did. */
export const leftOut = (setting: Setting, fault: Finding): Tuning => ({
  settings: [{ path: setting.path, value: undefined }],
  choices: [],
  doubts: [
    {
      text: `${quote(setting.path.at(-1) ?? '')} is left out. ${fault.message} Once that is mended, add:`,
      add: setting,
    },
  ],
})

export const joinTunings = (tunings: Tuning[]): Tuning => ({
  settings: tunings.flatMap(({ settings }) => settings),
  choices: tunings.flatMap(({ choices }) => choices),
  doubts: tunings.flatMap(({ doubts }) => doubts),
})

/** What the gate says of each of the last releases against the one before, oldest first. */
export function judgeLast(
  { releases, judge }: Project,
  most: number,
  policy: Draft,
  withNotes = false,
): Promise<Report[]> {
  const last = releases.slice(-most - 1)
  return Promise.all(last.slice(1).map((release, at) => judge(policy, { release, previous: last[at], withNotes })))
}
