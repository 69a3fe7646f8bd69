// Builds what the checks are handed.
import { coverageOf } from '../checks/gather.js'
import type { Release, Revision, Scope, Subject } from '../checks/scope.js'
import { ConfigError } from '../errors.js'
import { policyChanges } from '../policy/changes.js'
import type { Policy } from '../policy/schema.js'
import type { Request } from '../request.js'
import type { History } from './history.js'

type Particulars = Pick<Subject<Policy>, 'policy' | 'mode' | 'head' | 'tag' | 'past'> &
  Partial<Pick<Subject<Policy>, 'options' | 'progress' | 'passedElsewhere'>>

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
    passedElsewhere: () => Promise.resolve(undefined),
    ...particulars,
  }
}

/** The commit at which a pushed tag passed, if the push moved it away from there. */
export async function passedElsewhere(history: History, { tag, push, commit }: Request): Promise<string | undefined> {
  const sha = push?.movedFrom
  if (sha === undefined || tag === undefined) return undefined
  // The event does not say whether this is a tag object or a commit, and GitHub refuses to peel a commit.
  const before = await history.commitOf({ name: tag, sha, annotated: true }).catch((thrown: unknown) => {
    if (thrown instanceof ConfigError) return sha
    throw thrown
  })
  if (before === commit) return undefined
  return (await history.sources.github?.record(before, tag)) === 'success' ? before : undefined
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
  return { ...subject, subject, previous, changesOnly: true, earlierInLine: none, publishedAnyway: none }
}
