// Builds what the checks are handed.
import { coverageOf } from '../checks/gather.js'
import type { Release, Revision, Scope, Subject } from '../checks/scope.js'
import { policyChanges } from '../policy/changes.js'
import type { Policy } from '../policy/schema.js'
import type { History } from './history.js'

type Particulars = Pick<Subject<Policy>, 'policy' | 'mode' | 'head' | 'tag' | 'past'> &
  Partial<Pick<Subject<Policy>, 'releasePullRequest' | 'options' | 'progress' | 'tagPast'>>

export function subjectOf(history: History, particulars: Particulars): Subject<Policy> {
  const { loaded, sources } = history
  const { github } = sources
  const coverage = coverageOf(particulars.policy)
  return {
    coverage,
    revisionAt: history.revisionAt,
    github: github && { workflows: github.workflows, releaseNotes: async (tag) => (await github.release(tag))?.body },
    policyOrigin: {
      path: loaded.path,
      exists: loaded.file !== undefined,
      overridden: loaded.overridden,
      changesSince: (previous) => policyChanges(loaded, { files: particulars.head.files, previous, coverage }),
    },
    options: { waitMinutes: 0, startNightly: false },
    progress: () => undefined,
    tagPast: () => Promise.resolve({}),
    ...particulars,
  }
}

const none = () => Promise.resolve([])

/** What a past release changed since an earlier one. */
export function pastScope(
  history: History,
  policy: Policy,
  head: Revision<Policy>,
  previous: Release<Policy>,
): Scope<Policy> {
  const subject = subjectOf(history, { policy, mode: 'release', head, tag: head.label, past: true })
  return {
    ...subject,
    subject,
    previous,
    changesOnly: true,
    earlierInLine: none,
    publishedAnyway: none,
    preReleases: none,
  }
}
