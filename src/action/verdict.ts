// Judges the event, and records the verdict on GitHub.
import { errorReport } from '../checks/unjudged.js'
import { GitHubError, stackOf } from '../errors.js'
import { runGate } from '../gate.js'
import { laterRelease } from '../release/later-release.js'
import { headingOf, pinnedTarget, type Target } from '../release/target.js'
import type { Report } from '../report/report.js'
import type { Sources } from '../request.js'
import { adviseOn, blockedTag, deleteBlockedTag } from './blocked-tag.js'
import type { Event } from './event.js'
import { readSettings } from './inputs.js'
import { log } from './publish.js'
import type { Runner } from './runner.js'
import type { Started } from './start.js'
import { Statuses } from './statuses.js'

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

async function gate(runner: Runner, { event, client, sources, readOnly }: Started): Promise<Report> {
  // Where GitHub does not say, a tag that was just pushed is taken for new, and any other for old.
  const mayBeRefused = (target: Target) =>
    laterRelease(sources, target).then(
      (later) => later === undefined,
      () => event.push !== undefined,
    )
  const statuses = readOnly ? undefined : new Statuses(client, event.runUrl, sources.github.record, mayBeRefused)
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

/** Never throws: a run that could not start has the verdict `error`. */
export async function reportOn(runner: Runner, starting: Promise<Started>): Promise<Report> {
  try {
    const started = await starting
    return await Promise.race([gate(runner, started), runner.cancelled.then(() => cancelledReport(started.event))])
  } catch (thrown) {
    runner.debug(stackOf(thrown))
    return errorReport(thrown, {})
  }
}
