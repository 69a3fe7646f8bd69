// What started the workflow, as far as the gate cares.
import { isRecord } from '../collections.js'
import { ConfigError } from '../errors.js'
import type { Request } from '../request.js'
import { quote } from '../text.js'
import type { Runner } from './runner.js'

export interface Event extends Pick<Request, 'commit' | 'tag' | 'pinned' | 'push' | 'pullRequest'> {
  /** Another workflow's end started this one. */
  afterWorkflow: boolean
  apiUrl: string
  repository: string
  webUrl: string
  runUrl: string
}

export function readEvent({ context, env }: Runner, tagInput: string | undefined): Event {
  const { eventName, payload, apiUrl, serverUrl, runId } = context
  const { GITHUB_REPOSITORY: repository, GITHUB_REF: ref = '', GITHUB_SHA: sha } = env
  if (!repository || !sha) {
    throw new ConfigError(
      '`GITHUB_REPOSITORY` or `GITHUB_SHA` is not set.',
      'Run this as a step of a workflow. Elsewhere, use `release-gate check`.',
    )
  }
  if (payload.deleted === true || eventName === 'delete') {
    throw new ConfigError(
      `This run is for the deletion of ${quote(ref)}, so there is nothing to judge.`,
      'Nothing. To skip such runs, give the job `if: ${{ !github.event.deleted }}`.',
    )
  }

  const pushed = ref.startsWith('refs/tags/') ? ref.slice('refs/tags/'.length) : undefined
  const tag = tagInput ?? pushed
  // Under pull_request_target, GITHUB_SHA is the base branch, which holds none of the change.
  const { pull_request: pullRequest } = payload
  const head = eventName === 'pull_request_target' && isRecord(pullRequest) ? pullRequest.head : undefined
  const isOwnRef = pushed !== undefined && tag === pushed
  // A new tag comes from a commit of all zeros.
  const movedFrom = typeof payload.before === 'string' && /[^0]/.test(payload.before) ? payload.before : undefined
  const webUrl = `${serverUrl}/${repository}`
  return {
    commit: isRecord(head) && typeof head.sha === 'string' ? head.sha : sha,
    tag,
    pinned: isOwnRef ? 'release' : undefined,
    push: isOwnRef && eventName === 'push' ? { movedFrom } : undefined,
    afterWorkflow: eventName === 'workflow_run',
    pullRequest: eventName.startsWith('pull_request') || eventName === 'merge_group',
    apiUrl,
    repository,
    webUrl,
    runUrl: `${webUrl}/actions/runs/${runId}`,
  }
}
