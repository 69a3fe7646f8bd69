import { GitHubError } from '../errors.js'
import { headingOf, runGate } from '../gate.js'
import { namedTarget, type Target } from '../release/target.js'
import { Client } from '../github/client.js'
import { readRecord } from '../github/records.js'
import { Workflows } from '../github/workflows.js'
import { HOME } from '../home.js'
import { errorReport, type Report } from '../report/report.js'
import { gitHubRepository } from '../repository/github.js'
import type { Repository } from '../repository/repository.js'
import { adviseOn, deleteBlockedTag } from './blocked-tag.js'
import { readEvent, type Event } from './event.js'
import { readAccess, readSettings } from './inputs.js'
import { log, publish } from './publish.js'
import type { Runner } from './runner.js'
import { Statuses } from './statuses.js'

async function judgeEvent(
  runner: Runner,
  client: Client,
  repository: Repository,
  event: Event,
  statuses?: Statuses,
): Promise<{ report: Report; target?: Target; deleteTag?: boolean }> {
  const tags = async () => {
    const listed = await repository.tags()
    // An empty list would make this a first release, with nothing to compare.
    if (!listed.length && event.pinned)
      throw new GitHubError(
        'GitHub lists no tags, not even the one that started this run.',
        'If it was deleted, push it again. Otherwise run the gate again.',
      )
    return listed
  }
  try {
    const settings = readSettings(runner)
    const sources = {
      repository: { ...repository, tags },
      workflows: new Workflows(client),
      records: (commit: string, tag: string) => readRecord(client, commit, tag),
    }
    const judging = runGate({ ...event, ...settings }, sources, {
      onTarget: (target) => statuses?.begin(target),
      progress: (line) => log(runner, line),
    })
    if (event.pinned && event.tag) statuses?.expect(event.commit, event.tag)
    return { ...(await judging), deleteTag: settings.deleteTag }
  } catch (thrown) {
    const target = event.pinned && (await namedTarget(repository, event))
    return { report: errorReport(thrown, headingOf(target)), target }
  }
}

async function gate(runner: Runner, event: Event, token: string, readOnly: boolean): Promise<Report> {
  const client = new Client({ url: event.apiUrl, repository: event.repository, token })
  const statuses = readOnly ? undefined : new Statuses(client, event.runUrl)
  const repository = gitHubRepository(client)
  const { report: judged, target, deleteTag } = await judgeEvent(runner, client, repository, event, statuses)

  const isBlockedTag = judged.verdict === 'block' && target?.mode === 'release' && target.version
  const blocked = isBlockedTag && target.tag ? { tag: target.tag, commit: target.commit } : undefined
  const deleting = deleteTag && !readOnly
  const [report, advice] = await Promise.all([
    target && statuses ? statuses.finish(target, judged) : judged,
    blocked && !deleting ? adviseOn(client, repository, blocked) : undefined,
  ])
  // The record is written first, so that a tag which cannot be deleted is still known as refused.
  const aboutTag =
    blocked && deleting ? await deleteBlockedTag(client, blocked, report, (text) => log(runner, text)) : advice
  const notices = report.notices.concat(aboutTag ?? [])
  if (readOnly) notices.push({ text: 'This run is read-only: it set no status and deleted nothing.' })
  return { ...report, notices }
}

/** The page of findings in the copy of the action that is running. */
function docsUrl({ env }: Runner): string {
  const { GITHUB_ACTION_REPOSITORY: repository, GITHUB_ACTION_REF: ref } = env
  return `https://github.com/${repository || HOME}/blob/${ref || 'HEAD'}/docs/findings.md`
}

export async function runAction(runner: Runner): Promise<boolean> {
  let webUrl: string | undefined
  let report: Report
  try {
    const { token, tag, readOnly } = readAccess(runner)
    if (token) runner.setSecret(token)
    const event = readEvent(runner, tag)
    webUrl = event.webUrl
    report = await gate(runner, event, token, readOnly)
  } catch (thrown) {
    report = errorReport(thrown, {})
  }
  await publish(runner, report, { docs: docsUrl(runner), repository: webUrl })
  return report.verdict === 'pass'
}
