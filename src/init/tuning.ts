// What finders share to fit a policy to the past releases.
import { isBelow } from '../checks/scope.js'
import { isRecord } from '../collections.js'
import { codesOf, type Finding, type Report } from '../report/report.js'
import { quote } from '../text.js'
import type { Draft, PastRelease, Project, Setting, Trial, Tuning } from './discovery.js'

/** The first of these releases that has something, found by bisection. The last one must have it. */
async function firstHaving(
  releases: PastRelease[],
  has: (release: PastRelease) => Promise<boolean>,
): Promise<PastRelease | undefined> {
  let [low, high] = [0, releases.length - 1]
  while (low < high) {
    const middle = Math.floor((low + high) / 2)
    const release = releases[middle]
    if (release && (await has(release))) high = middle
    else low = middle + 1
  }
  return releases[low]
}

/** The value for `since`. Undefined where every release has it. */
export async function sinceOf(
  releases: PastRelease[],
  has: (release: PastRelease) => Promise<boolean>,
): Promise<string | undefined> {
  const first = await firstHaving(releases, has)
  return first === releases[0] ? undefined : first?.version.text
}

async function whyUnreadable(project: Project, policy: Draft, trial?: Trial): Promise<Finding | undefined> {
  const { findings } = await project.judge(policy, trial)
  return findings.find(({ code }) => /^error\.|\.(?:unreadable|missing)$/.test(code))
}

/** Since when the gate can read what `policy` names; or why that would block the next release whatever it did. */
export async function firstReadable(project: Project, policy: Draft): Promise<{ since?: string; trouble?: string }> {
  const fault = await whyUnreadable(project, policy)
  if (fault) return { trouble: `${fault.message} Once that is mended` }
  const last = project.releases.at(-1)
  const has = async (release: PastRelease) => !(await whyUnreadable(project, policy, { release }))
  if (!last || (await has(last))) return { since: await sinceOf(project.releases, has) }
  // A `since` above the last release would exempt every release, and hide a file that only moved.
  const canFollowLast = !(await whyUnreadable(project, policy, { previous: last }))
  if (canFollowLast) return { since: project.releases.length > 1 ? last.version.text : undefined }
  return {
    trouble: `${quote(last.tag)} does not have it there. If it is new, then with your next version as its \`since\``,
  }
}

/** The entries of a draft's `formats` or `surfaces`. */
export function entriesOf(section: unknown): [name: string, spec: Draft][] {
  return Object.entries(isRecord(section) ? section : {}).filter((entry): entry is [string, Draft] =>
    isRecord(entry[1]),
  )
}

/** Takes a setting out of the policy, and offers it instead. `why` continues with ", add:". */
export const leftOut = (setting: Setting, why: string, name = setting.path.at(-1) ?? ''): Tuning => ({
  settings: [{ path: setting.path, value: undefined }],
  choices: [],
  offers: [{ text: `${quote(name)} is left out. ${why}, add:`, add: setting }],
})

const RELEASES_TRIED = 30
const LEAST_COMPARISONS = 10

/** Why a guard would be a nuisance: it would have blocked more than a fifth of the releases. `kind` starts its codes. */
export async function whyNoisy(
  project: Project,
  policy: Draft,
  kind: string,
  since?: string,
): Promise<string | undefined> {
  const releases = project.releases.filter((release) => !isBelow(release, since))
  if (releases.length <= LEAST_COMPARISONS) return undefined
  const reports = await judgeLast({ ...project, releases }, RELEASES_TRIED, policy)
  const blocked = reports.filter((report) => codesOf(report, 'block').some((code) => code.startsWith(kind))).length
  if (blocked * 5 <= reports.length) return undefined
  return `It would have blocked ${blocked} of the last ${reports.length} releases. To guard it all the same`
}

export const joinTunings = (tunings: Tuning[]): Tuning => ({
  settings: tunings.flatMap(({ settings }) => settings),
  choices: tunings.flatMap(({ choices }) => choices),
  offers: tunings.flatMap(({ offers }) => offers),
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
