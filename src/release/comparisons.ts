// The judged commit against its baselines.
import { memo, once } from '../async.js'
import type { Scope, Subject } from '../checks/scope.js'
import type { Policy } from '../policy/schema.js'
import type { Request } from '../request.js'
import { compare, finalOf, isFinal } from '../version.js'
import type { History, VersionTag } from './history.js'
import { tagsBefore, wasReleased } from './released.js'
import { subjectOf } from './scopes.js'
import { pastOf } from './tag-past.js'
import type { Target } from './target.js'

/** Each costs a request, and `previous-tag: none` passes over every tag. */
const MOST_PASSED_OVER = 8

export interface Comparisons {
  subject: Subject<Policy>
  /** Each tag gives the same scope every time, so what was gathered for it early is not gathered again. */
  withPrevious: (tag: VersionTag | undefined) => Promise<Scope<Policy>>
  withNearest: (tag: VersionTag) => Promise<Scope<Policy>>
}

export function comparisonsOf(
  history: History,
  target: Target,
  request: Request,
  progress: Subject<Policy>['progress'],
): Comparisons {
  const { mode, commit, tag, version, releasePullRequest, past = false } = target
  const revision = history.revisionAt(commit)
  // A past release is read as its own policy says. For any other commit, today's policy is its own.
  const head = { ...revision, version, policy: past ? revision.policy : () => Promise.resolve(undefined) }
  const subject = subjectOf(history, {
    policy: history.loaded.policy,
    mode,
    releasePullRequest,
    tag,
    head,
    past,
    options: request,
    progress,
    tagPast: () => pastOf(history.sources, target, request.push),
  })

  async function openThose(tags: VersionTag[], test: (tag: VersionTag) => Promise<boolean>) {
    const found = await Promise.all(tags.map((one) => history.find([one], test)))
    return Promise.all(found.filter((one) => one !== undefined).map(history.open))
  }
  const isReleased = (other: VersionTag) => wasReleased(history, other)
  const isPublished = async (other: VersionTag) => {
    const [record, release] = await Promise.all([history.record(other), history.sources.github?.release(other.name)])
    return record === 'success' || release !== undefined
  }
  const ceiling = mode === 'preview' ? undefined : version
  const isPreRelease = ({ version: other }: VersionTag) =>
    !isFinal(other) &&
    !history.isWithdrawn(other) &&
    (!ceiling || (compare(other, ceiling) < 0 && compare(finalOf(other), finalOf(ceiling)) === 0))
  async function wasShipped(other: VersionTag) {
    const [record = 'success', relation = 'ancestor'] = await Promise.all([
      history.record(other),
      ceiling ? undefined : history.sources.repository.relation(await history.commitOf(other), commit),
    ])
    return record === 'success' && relation === 'ancestor'
  }

  const scopeFor = async (baseline: VersionTag | undefined, changesOnly: boolean): Promise<Scope<Policy>> => {
    const isAboveBaseline = (other: VersionTag) => !baseline || compare(other.version, baseline.version) > 0
    return {
      ...subject,
      subject,
      previous: baseline && (await history.open(baseline)),
      changesOnly,
      earlierInLine: once(() => openThose(baseline ? tagsBefore(history, baseline).inLine : [], isReleased)),
      preReleases: once(() =>
        openThose(
          changesOnly ? [] : history.versions.filter(isAboveBaseline).filter(isPreRelease).slice(0, MOST_PASSED_OVER),
          wasShipped,
        ),
      ),
      publishedAnyway: once(() =>
        openThose(
          version ? history.below(version).filter(isAboveBaseline).slice(0, MOST_PASSED_OVER) : [],
          isPublished,
        ),
      ),
    }
  }
  return {
    subject,
    withPrevious: memo((baseline: VersionTag | undefined) => scopeFor(baseline, false)),
    withNearest: memo((baseline: VersionTag) => scopeFor(baseline, true)),
  }
}
