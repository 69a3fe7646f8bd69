// Which two releases the test runs. The gate's own rules choose the previous one.
import type { Release, Revision } from '../checks/scope.js'
import type { Upgrade } from '../checks/upgrade/policy.js'
import { ConfigError } from '../errors.js'
import type { Policy } from '../policy/schema.js'
import { findBaselines } from '../release/baselines.js'
import type { History, VersionTag } from '../release/history.js'
import { settleTarget, type Target } from '../release/target.js'
import { git } from '../repository/git-process.js'
import type { Request } from '../request.js'
import { quote } from '../text.js'

export interface Releases {
  target: Target
  /** It has a version only if it is tagged. */
  head: Revision<Policy>
  /** Absent before the first release. */
  previous?: Release<Policy>
}

/** All that is known before anything runs. */
export interface Plan extends Releases {
  policy: Policy
  upgrade: Upgrade
  /** The user's checkout. */
  top: string
}

async function highestTagOn(history: History, commit: string, top: string): Promise<VersionTag | undefined> {
  const names = new Set((await git(top, 'tag', '--points-at', commit)).output.split('\n'))
  const own = history.versions.filter(({ name, version }) => names.has(name) && !history.isWithdrawn(version))
  return history.find(own, () => Promise.resolve(true))
}

export async function findReleases(history: History, request: Request, top: string): Promise<Releases> {
  const { commit, previousTag } = request
  const asRelease = ({ name, version }: VersionTag): Target => ({ mode: 'release', commit, tag: name, version })
  const previousOf = async (target: Target) => (await findBaselines(history, target, previousTag)).previous

  let own = await highestTagOn(history, commit, top)
  let target = own ? asRelease(own) : await settleTarget(history, request, undefined)
  let previous = await previousOf(target)
  // A checkout may lack its own tag, and a commit may have several.
  while (previous && (await history.commitOf(previous)) === commit) {
    if (previousTag !== undefined) {
      const message = `The \`previous-tag\` ${quote(previous.name)} is this very commit.`
      throw new ConfigError(message, 'Name an earlier release, or commit your change first.')
    }
    if (!own) [own, target] = [previous, asRelease(previous)]
    previous = await previousOf(asRelease(previous))
  }
  const head = { ...history.revisionAt(commit), policy: () => Promise.resolve(history.loaded.policy) }
  return {
    target,
    head: own ? { ...head, label: own.name, version: own.version } : head,
    previous: previous && (await history.open(previous)),
  }
}

/** `UPGRADE_VERSION` */
export const versionOf = ({ version, files }: Revision<Policy>): string => version?.text ?? files.commit
