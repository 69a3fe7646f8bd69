import { now } from '../clock.js'
import { isRecord } from '../collections.js'
import { ConfigError, GateError, GitHubError } from '../errors.js'
import { quote } from '../text.js'
import type { Request } from './requests.js'

const LONGEST_WAIT_SECONDS = 60
const RERUN = 'Nothing is known to be wrong with the release. Run the gate again when GitHub answers.'

/** What Octokit attaches to the error for a status of 400 and above. */
interface Answer {
  status: number
  url: string
  headers: Record<string, string | undefined>
  data: unknown
}

export interface Failure {
  error: GateError
  /** Set where GitHub said no for good, with its words. */
  refusal?: { status: number; said: string }
  /** Set where GitHub turned the request away for now, and so did not carry it out. */
  rateLimited?: boolean
  /** Absent where trying again cannot help. */
  retry?: { afterSeconds?: number }
}

function secondsUntil(time: number): number {
  return Number.isNaN(time) ? LONGEST_WAIT_SECONDS : Math.max(1, (time - now()) / 1000)
}

function askedWait({ status, headers }: Answer, said: string): number | undefined {
  // Either seconds, as in `30`, or a date.
  const after = headers['retry-after']
  if (after) return /^\d+$/.test(after) ? Number(after) : secondsUntil(Date.parse(after))
  if (status !== 403 && status !== 429) return undefined
  if (headers['x-ratelimit-remaining'] === '0') return secondsUntil(Number(headers['x-ratelimit-reset']) * 1000)
  return status === 429 || /rate limit|abuse/i.test(said) ? LONGEST_WAIT_SECONDS : undefined
}

/** Octokit and fetch wrap an error in vaguer ones. */
function deepestCause(thrown: unknown): string {
  let cause = thrown
  while (isRecord(cause) && isRecord(cause.cause)) cause = cause.cause
  if (isRecord(thrown) && thrown.message === 'terminated') return 'the answer was cut short'
  // Where every address of a host fails, the error has only a code.
  return String(isRecord(cause) ? cause.message || cause.code : cause)
}

function fixForConnection(cause: string): string {
  if (/certificate/i.test(cause))
    return 'If a proxy or your own server signs its certificates, set `NODE_EXTRA_CA_CERTS` to the file of its authority.'
  return /proxy/i.test(cause) ? 'Check `https_proxy` and `no_proxy`, then run the gate again.' : RERUN
}

function fixForStatus(status: number, { permission }: Request): string | undefined {
  // Asking for `read` alone would send a release on to the next refusal.
  const needed =
    permission === 'statuses: read'
      ? '`statuses: write` (`statuses: read` for a preview or a read-only run)'
      : quote(permission)
  return {
    401: 'The token is wrong or has expired. Give the gate a valid one.',
    403: `Give the token the permission ${needed}: in a workflow, under \`permissions\` of the job.`,
    404: `Check the repository's name, that the commit is pushed, and that the token has ${needed}.`,
  }[status]
}

function askedToWait(message: string, status: number, seconds: number): Failure {
  const rateLimited = status < 500
  const error = new GitHubError(
    `${message} ${rateLimited ? 'It hit a rate limit and' : 'It'} was asked to wait ${Math.ceil(seconds)} s.`,
    `Run the gate again in ${Math.ceil(seconds / 60)} min.`,
  )
  return { error, rateLimited, retry: seconds > LONGEST_WAIT_SECONDS ? undefined : { afterSeconds: seconds } }
}

/** What a failed request means for the user, and whether to try it again. */
export function explainFailure(thrown: unknown, request: Request, api: { origin: string; token: string }): Failure {
  if (thrown instanceof GateError) return { error: thrown }
  const redact = (text: string) => text.replaceAll(api.token, '***')
  const route = quote(request.route())
  const answer = isRecord(thrown) ? (thrown.response as Answer | undefined) : undefined
  if (!answer) {
    const cause = redact(deepestCause(thrown))
    return { error: new GitHubError(`${route} failed: ${quote(cause)}.`, fixForConnection(cause)), retry: {} }
  }

  const { status, data } = answer
  const said = isRecord(data) && typeof data.message === 'string' ? redact(data.message) : ''
  const message = `GitHub answered ${route} with ${status}${said && `: ${quote(said)}`}.`
  const wait = askedWait(answer, said)
  if (wait !== undefined) return askedToWait(message, status, wait)

  // A storage address lasts a minute, so any refusal there may pass with a new one.
  const storageRefused = new URL(answer.url).origin !== api.origin && status !== 404 && status !== 410
  if (status >= 500 || status === 408 || storageRefused) return { error: new GitHubError(message, RERUN), retry: {} }

  const fix = fixForStatus(status, request)
  return { refusal: { status, said }, error: fix ? new ConfigError(message, fix) : new GitHubError(message, RERUN) }
}
