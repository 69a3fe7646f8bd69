// Whether two commits hold the same code.
import { isDeepStrictEqual } from 'node:util'
import { memo } from '../../../async.js'
import { ConfigError } from '../../../errors.js'
import type { Subject } from '../../scope.js'
import { readValue } from '../../values.js'
import type { NightlyPolicy, Policy } from '../policy.js'
import { GITHUB_SETTINGS, matchesGlobs } from '../same-code/paths.js'
import { coveredFiles, mendingFiles, unlessIgnored, type Paths } from '../same-code/selections.js'
import type { Commits } from './changed-files.js'
import { hasRealChange, untestedFiles } from './differing-files.js'
import type { WorkflowFiles } from './workflow-files.js'

/** How the tested commit differs from the judged one. */
export interface CodeDifference {
  /** Neither commit contains the other. */
  unrelated: boolean
  versions: { format: string; tested?: string; judged?: string }[]
  /** Enough of the files that differ to show that some do. */
  files: string[]
  /** False where a format or the policy differs, which `ignore` cannot leave out. */
  canBeIgnored: boolean
}

/** A format's version never changes harmlessly, even where it looks like the release's. */
async function differingVersions(subject: Subject<Policy>, commits: Commits): Promise<CodeDifference['versions']> {
  const found = subject.coverage.versions.map(async ({ format, locator }) => {
    const valueAt = async (commit: string) => (await readValue(subject.revisionAt(commit).files, locator)).value
    const [tested, judged] = await Promise.all(commits.map(valueAt))
    return tested === judged ? [] : [{ format, tested, judged }]
  })
  return (await Promise.all(found)).flat()
}

/**
 * The policy's `upgrade` is the test itself, and a waiver of its findings makes it easier.
 * Whether the second commit may pass where the first fails: it has another test, or one more waiver.
 */
async function changesUpgradeTest({ revisionAt, policyOrigin }: Subject<Policy>, commits: Commits): Promise<boolean> {
  const revisions = commits.map(revisionAt)
  const [before, after] = await Promise.all(revisions.map(({ files }) => files.file(policyOrigin.path)))
  if (before?.sha === after?.sha) return false
  const [was, is] = await Promise.all(revisions.map((revision) => revision.policy()))
  if (was instanceof ConfigError || is instanceof ConfigError) return false
  const testOf = (policy?: Policy & { upgrade?: unknown }) => policy?.upgrade
  const waiversOf = (policy?: Policy) => (policy?.waivers ?? []).filter(({ code }) => code.startsWith('upgrade.'))
  const gainsWaiver = waiversOf(is).some((one) => !waiversOf(was).some((old) => isDeepStrictEqual(old, one)))
  return gainsWaiver || !isDeepStrictEqual(testOf(was), testOf(is))
}

export function codeComparer(
  subject: Subject<Policy>,
  nightly: NightlyPolicy,
  workflowAt: (commit: string) => WorkflowFiles,
) {
  const { commit: judged, repository } = subject.head.files
  const { changelog, fragments } = subject.policy
  const formats = subject.coverage.files
  const paths: Paths = { ...nightly, changelog, fragments, formats, policyFile: subject.policyOrigin.path }

  /** Undefined where a test of this commit stands for the judged one. */
  async function differenceFrom(tested: string): Promise<CodeDifference | undefined> {
    if (tested === judged) return undefined
    const [relation, versions, inCode, wasEasier] = await Promise.all([
      repository.relation(tested, judged),
      differingVersions(subject, [tested, judged]),
      untestedFiles(subject, [tested, judged], coveredFiles(paths)),
      changesUpgradeTest(subject, [judged, tested]),
    ])
    const files = wasEasier ? [...inCode, paths.policyFile] : inCode
    const unrelated = relation === 'unrelated'
    if (!unrelated && !versions.length && !files.length) return undefined
    const inFormat = versions.length > 0 || files.some((path) => formats.some((globs) => matchesGlobs(path, globs)))
    return { unrelated, versions, files, canBeIgnored: !unrelated && !inFormat && !wasEasier }
  }

  /** Other workflows and settings count if the nightly's workflow names them. That is read only if one has changed. */
  async function changesWhatItUses(commits: Commits): Promise<boolean> {
    const changes = (keeps: (path: string) => boolean) =>
      hasRealChange(subject, commits, [unlessIgnored(paths, { globs: GITHUB_SETTINGS, keeps })])
    if (!(await changes(() => true))) return false
    const texts = [...(await workflowAt(commits[1]).texts()).values()]
    return changes((path) => texts.some((text) => text.includes(path)))
  }

  async function mayMend(commits: Commits): Promise<boolean> {
    if (await hasRealChange(subject, commits, mendingFiles(paths))) return true
    const [versions, ...others] = await Promise.all([
      differingVersions(subject, commits),
      changesUpgradeTest(subject, commits),
      changesWhatItUses(commits),
    ])
    return versions.length > 0 || others.includes(true)
  }

  const leadsTo = memo((from: string) => memo(async (to: string) => from === to || !(await mayMend([from, to]))))

  /** Whether nothing that could mend a red lies between two commits. */
  async function isUnchanged(from: string, to: string): Promise<boolean> {
    // Harmless edits lead towards the release's version, so two commits that both lack it meet in the judged one.
    const [directly, throughJudged] = await Promise.all([
      leadsTo(from)(to),
      Promise.all([leadsTo(from)(judged), leadsTo(to)(judged)]),
    ])
    return directly || throughJudged.every(Boolean)
  }

  /** A clone may lack a commit, as that of a deleted branch. */
  async function isKnown(commit: string): Promise<boolean> {
    try {
      await subject.revisionAt(commit).files.root()
      return true
    } catch (thrown) {
      if (thrown instanceof ConfigError) return false
      throw thrown
    }
  }

  return { differenceFrom: memo(differenceFrom), isUnchanged, isKnown }
}
