// What started the workflow, as far as the gate cares.
import { isRecord } from '../collections.js'
import { ConfigError } from '../errors.js'
import type { Request } from '../request.js'
import { quote } from '../text.js'
import type { Runner } from './runner.js'

type Branches = Pick<Request, 'base' | 'branch' | 'defaultBranch'>

export interface Event extends Pick<Request, 'commit' | 'tag' | 'pinned' | 'push' | 'pullRequest' | keyof Branches> {
  /** Another workflow's end started this one. */
  afterWorkflow: boolean
  apiUrl: string
  repository: string
  webUrl: string
  runUrl: string
}

function textAt(data: unknown, ...path: string[]): string | undefined {
  const value = path.reduce((inner, name) => (isRecord(inner) ? inner[name] : undefined), data)
  return typeof value === 'string' ? value : undefined
}

const branchOf = (ref = '') => /^refs\/heads\/(.+)/.exec(ref)?.[1]

function branchesOf({ eventName, payload }: Runner['context'], ref: string): Branches {
  const base = textAt(payload, 'pull_request', 'base', 'sha') ?? textAt(payload, 'merge_group', 'base_sha')
  // This event's commit is not merged with its base, so it may lack what the latest release has.
  if (eventName === 'pull_request_target') return { base }
  const branch =
    textAt(payload, 'pull_request', 'base', 'ref') ?? branchOf(textAt(payload, 'merge_group', 'base_ref') ?? ref)
  const defaultBranch = eventName === 'schedule' ? branch : textAt(payload, 'repository', 'default_branch')
  return { base, branch, defaultBranch }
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
  const head = eventName === 'pull_request_target' ? textAt(payload, 'pull_request', 'head', 'sha') : undefined
  const isOwnRef = pushed !== undefined && tag === pushed
  // A new tag comes from a commit of all zeros.
  const movedFrom = typeof payload.before === 'string' && /[^0]/.test(payload.before) ? payload.before : undefined
  const webUrl = `${serverUrl}/${repository}`
  return {
    commit: head ?? sha,
    tag,
    pinned: isOwnRef ? 'release' : undefined,
    push: isOwnRef && eventName === 'push' ? { movedFrom } : undefined,
    afterWorkflow: eventName === 'workflow_run',
    pullRequest: eventName.startsWith('pull_request') || eventName === 'merge_group',
    ...branchesOf(context, ref),
    apiUrl,
    repository,
    webUrl,
    runUrl: `${webUrl}/actions/runs/${runId}`,
  }
}
