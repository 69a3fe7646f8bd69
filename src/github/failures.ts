import { now } from '../clock.js'
import { isRecord } from '../collections.js'
import { ConfigError, GateError, GitHubError, messageOf } from '../errors.js'
import { quote } from '../text.js'

const LONGEST_WAIT_SECONDS = 60
const RERUN = 'Nothing is known to be wrong with the release. Run the gate again when GitHub answers.'

interface Refusal {
  status: number
  url: string
  headers: Record<string, string | undefined>
  data: unknown
}

export interface Failure {
  error: GateError
  /** Set where the API itself answered. */
  status?: number
  /** Absent where trying again cannot help. */
  retry?: { afterSeconds?: number }
}

const refusalOf = (thrown: unknown) => (isRecord(thrown) ? (thrown.response as Refusal | undefined) : undefined)

function permissionFor(route: string): string {
  const scope = route.includes('/actions/') ? 'actions' : /\/status(es)?(\/|$)/.test(route) ? 'statuses' : 'contents'
  if (!route.startsWith('GET')) return quote(`${scope}: write`)
  // Asking for `read` alone would send a release on to the next refusal.
  return scope === 'statuses'
    ? '`statuses: write` (`statuses: read` for a preview or a read-only run)'
    : quote(`${scope}: read`)
}

function askedWait({ status, headers }: Refusal, said: string): number | undefined {
  const after = headers['retry-after']
  const until = (time: number) => (Number.isNaN(time) ? LONGEST_WAIT_SECONDS : Math.max(1, (time - now()) / 1000))
  if (after) return /^\d+$/.test(after) ? Number(after) : until(Date.parse(after))
  if (status !== 403 && status !== 429) return undefined
  if (headers['x-ratelimit-remaining'] === '0') return until(Number(headers['x-ratelimit-reset']) * 1000)
  return status === 429 || /rate limit|abuse/i.test(said) ? LONGEST_WAIT_SECONDS : undefined
}

function brokenConnection(thrown: unknown): string {
  let cause = thrown
  while (isRecord(cause) && cause.cause) cause = cause.cause
  const said = messageOf(cause) || (isRecord(cause) ? String(cause.code) : '')
  return said === 'aborted' ? 'the answer was cut short' : said
}

/** What a failed request means for the user, and whether to try it again. */
export function explainFailure(thrown: unknown, route: string, api: { origin: string; token: string }): Failure {
  if (thrown instanceof GateError) return { error: thrown }
  const safely = (text: string) => quote(text.replaceAll(api.token, '***'))
  const refusal = refusalOf(thrown)
  if (!refusal) {
    return { error: new GitHubError(`${quote(route)} failed: ${safely(brokenConnection(thrown))}.`, RERUN), retry: {} }
  }

  const { status, data } = refusal
  const said = isRecord(data) && typeof data.message === 'string' ? data.message : ''
  const message = `GitHub answered ${quote(route)} with ${status}${said && `: ${safely(said)}`}.`
  const wait = askedWait(refusal, said)
  if (wait !== undefined) {
    const cause = status < 500 ? 'It hit a rate limit and' : 'It'
    const fix = `Run the gate again in ${Math.ceil(wait / 60)} min.`
    const error = new GitHubError(`${message} ${cause} was asked to wait ${Math.ceil(wait)} s.`, fix)
    return { error, retry: wait > LONGEST_WAIT_SECONDS ? undefined : { afterSeconds: wait } }
  }
  // A storage address lasts a minute, so any refusal there may pass with a new one.
  const fromStorage = new URL(refusal.url).origin !== api.origin
  if (status >= 500 || status === 408 || (fromStorage && status !== 404 && status !== 410)) {
    return { error: new GitHubError(message, RERUN), retry: {} }
  }

  const permission = permissionFor(route)
  const fixes: Record<number, string> = {
    401: 'The token is wrong or has expired. Give the gate a valid one.',
    403: `Give the token the permission ${permission}: in a workflow, under \`permissions\` of the job.`,
    404: `Check the repository's name, that the commit is pushed, and that the token has ${permission}.`,
  }
  const fix = fixes[status]
  return { status, error: fix ? new ConfigError(message, fix) : new GitHubError(message, RERUN) }
}
