// Whether a tag passed the gate on another commit: before a forced push, or before it was deleted.
import type { TagPast } from '../checks/scope.js'
import { unique } from '../collections.js'
import { ConfigError } from '../errors.js'
import type { Request, Sources } from '../request.js'
import type { Target } from './target.js'

async function commitBeforePush({ repository }: Sources, tag: string, push: Request['push']): Promise<string[]> {
  const sha = push?.movedFrom
  if (sha === undefined) return []
  // The event does not say whether this is a tag object or a commit, and GitHub refuses to peel a commit.
  const commit = await repository.commitOf({ name: tag, sha, annotated: true }).catch((thrown: unknown) => {
    if (thrown instanceof ConfigError) return sha
    throw thrown
  })
  return [commit]
}

export async function pastOf(sources: Sources, { tag, commit }: Target, push: Request['push']): Promise<TagPast> {
  const { github } = sources
  if (!github || tag === undefined) return {}
  const [beforePush, inRuns] = await Promise.all([commitBeforePush(sources, tag, push), github.commitsRunFor(tag)])
  const others = unique([...beforePush, ...(inRuns ?? [])]).filter((other) => other !== commit)
  const records = await Promise.all(others.map((other) => github.record(other, tag)))
  return { passedAt: others.find((_, at) => records[at] === 'success'), runsHidden: !inRuns }
}
