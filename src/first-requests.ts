// The guesses that need no policy. This imports no check, so that they can leave before the checks are loaded.
import { guess } from './async.js'
import { NIGHTLY_WORKFLOW, workflowFile } from './policy/defaults.js'
import type { Request, Sources } from './request.js'

export function sendFirstRequests(request: Request, { repository, github }: Sources): void {
  const { commit, base, tag, pinned, config, overrides } = request
  if (!github) return
  if (tag !== undefined || !request.pullRequest) {
    guess(github.workflows.runs(workflowFile(overrides['nightly-workflow'] ?? NIGHTLY_WORKFLOW), () => true))
    guess(github.workflows.defaultBranch())
  }
  guess(repository.tags())
  repository.preload(commit, config.path)
  // With no tag, the changelog says what is judged, and all else waits for that.
  const announcing = tag === undefined ? [commit, ...(base ? [base] : [])] : []
  for (const one of announcing) repository.preload(one, overrides.changelog ?? 'CHANGELOG.md')
  if (tag !== undefined) guess(github.commitsRunFor(tag))
  if (tag !== undefined && pinned === 'release') guess(github.record(commit, tag))
}
