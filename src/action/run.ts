import { errorReport } from '../checks/unjudged.js'
import { GitHubError, stackOf } from '../errors.js'
import { runGate } from '../gate.js'
import { gitHubSources } from '../github-sources.js'
import { Client, type Api } from '../github/client.js'
import { HOME } from '../home.js'
import { laterRelease } from '../release/later-release.js'
import { headingOf, pinnedTarget, type Target } from '../release/target.js'
import type { Report } from '../report/report.js'
import { gitHubRepository } from '../repository/github.js'
import type { Repository } from '../repository/repository.js'
import type { Sources } from '../request.js'
import { adviseOn, blockedTag, deleteBlockedTag } from './blocked-tag.js'
import { readEvent, type Event } from './event.js'
import { readAccess, readSettings } from './inputs.js'
import { log, publish } from './publish.js'
import type { Runner } from './runner.js'
import { Statuses } from './statuses.js'

/** A run on a tag must find some tag. An empty list would make this a first release, with nothing to compare. */
function expectingTags(repository: Repository): Repository {
  const tags = async () => {
    const listed = await repository.tags()
    if (listed.length) return listed
    throw new GitHubError(
      'GitHub lists no tags, not even the one that started this run.',
      'If it was deleted, push it again. Otherwise run the gate again.',
    )
  }
  return { ...repository, tags }
}

async function judgeEvent(
  runner: Runner,
  event: Event,
  sources: Sources,
  statuses: Statuses | undefined,
): Promise<{ report: Report; target?: Target; deleteTag?: boolean }> {
  try {
    const settings = readSettings(runner)
    // A run that the gate started could start the gate again, and that another run.
    const startsNothing = statuses === undefined || event.afterWorkflow
    const judged = await runGate({ ...event, ...settings, startsNothing }, sources, {
      onTarget: (target) => statuses?.begin(target),
      progress: (line) => log(runner, line),
      onError: (thrown) => runner.debug(stackOf(thrown)),
    })
    return { ...judged, deleteTag: settings.deleteTag }
  } catch (thrown) {
    // With a wrong input, a pushed tag still gets its record.
    const target = event.push && pinnedTarget(event)
    return { report: errorReport(thrown, headingOf(target)), target }
  }
}

async function gate(runner: Runner, event: Event, client: Client, readOnly: boolean): Promise<Report> {
  const github = gitHubSources(client)
  const repository = event.pinned ? expectingTags(gitHubRepository(client)) : gitHubRepository(client)
  const sources = { repository, github }
  // Where GitHub does not say, a tag that was just pushed is taken for new, and any other for old.
  const mayBeRefused = (target: Target) =>
    laterRelease(sources, target).then(
      (later) => later === undefined,
      () => event.push !== undefined,
    )
  const statuses = readOnly ? undefined : new Statuses(client, event.runUrl, github.record, mayBeRefused)
  const { report: judged, target, deleteTag } = await judgeEvent(runner, event, sources, statuses)

  const blocked = blockedTag(target, judged, event, sources)
  const deleting = deleteTag && !readOnly
  const [report, advice] = await Promise.all([
    target && statuses ? statuses.finish(target, judged) : judged,
    blocked && !deleting ? adviseOn(client, blocked) : undefined,
  ])
  // The record is written first, so that a tag which cannot be deleted is still known as refused.
  const aboutTag = blocked && deleting ? await deleteBlockedTag(client, blocked, (text) => log(runner, text)) : advice
  const notices = report.notices.concat(aboutTag ?? [])
  if (readOnly) notices.push({ text: 'This run is read-only: it set no status and deleted nothing.' })
  return { ...report, notices }
}

function cancelledReport(event: Event): Report {
  const cause = new GitHubError(
    'The run was cancelled, or timed out, before the gate gave a verdict.',
    "Run the gate again. If it was waiting for the nightly, keep `wait-minutes` below the job's `timeout-minutes`.",
  )
  return errorReport(cause, headingOf(pinnedTarget(event)))
}

/** The page of findings in the copy of the action that is running. */
export function docsUrl({ env }: Runner): string {
  const { GITHUB_ACTION_REPOSITORY: repository, GITHUB_ACTION_REF: ref } = env
  return `https://github.com/${repository || HOME}/blob/${ref || 'HEAD'}/docs/findings.md`
}

export async function runAction(runner: Runner, connect = (api: Api) => new Client(api)): Promise<boolean> {
  let webUrl: string | undefined
  let report: Report
  try {
    const { token, tag, readOnly } = readAccess(runner)
    if (token) runner.setSecret(token)
    const event = readEvent(runner, tag)
    webUrl = event.webUrl
    const client = connect({ url: event.apiUrl, repository: event.repository, token })
    report = await Promise.race([
      gate(runner, event, client, readOnly),
      runner.cancelled.then(() => cancelledReport(event)),
    ])
  } catch (thrown) {
    runner.debug(stackOf(thrown))
    report = errorReport(thrown, {})
  }
  await publish(runner, report, { docs: docsUrl(runner), repository: webUrl })
  return report.verdict === 'pass'
}
