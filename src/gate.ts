// Resolve, gather, judge: the one entry that the action and every command of the CLI call.
import { gather, remedy } from './checks/gather.js'
import { judge, type Case, type Judgement } from './checks/judge.js'
import type { Scope } from './checks/scope.js'
import { errorReport, unjudgedReport } from './checks/unjudged.js'
import { invalidTag } from './checks/version/rules.js'
import { waiversInForce, waiversWritten } from './checks/waivers-in-force.js'
import { sendFirstRequests } from './first-requests.js'
import { loadPolicy } from './policy/load.js'
import type { Policy } from './policy/schema.js'
import { prefetchBaselines, prefetchLatestRelease } from './prefetch.js'
import { rehearseSoon } from './rehearsal.js'
import { findBaselines, type Baselines } from './release/baselines.js'
import { comparisonsOf } from './release/comparisons.js'
import { History } from './release/history.js'
import { wasReleased } from './release/released.js'
import { headingOf, namedTarget, pinnedTarget, settledVersion, settleTarget, type Target } from './release/target.js'
import { isBlock, type Notice, type Report } from './report/report.js'
import { Snapshot } from './repository/snapshot.js'
import { waiveCommand, type Request, type Sources } from './request.js'
import { quoteAll } from './text.js'
import { compare } from './version.js'

export interface Observer {
  /** Called once it is settled what is judged. */
  onTarget?: (target: Target) => void
  progress: (line: string) => void
  /** Gets what was thrown, for the debug log. */
  onError?: (thrown: unknown) => void
}

function noticesOf({ refused }: Baselines): Notice[] {
  const names = quoteAll(refused.map(({ name }) => name))
  return refused.length ? [{ text: `${names} did not pass the gate, and so is not the previous release.` }] : []
}

/** `previous-tag` may pass over a release, which has spent its waivers all the same. */
async function waiversFor(history: History, target: Target, scope: Scope<Policy>, { previous, nearest }: Baselines) {
  const version = settledVersion(target)
  const inForce = await waiversInForce(await waiversWritten(scope), version, scope.previous)
  if (!nearest || !inForce.length) return inForce
  const passedOver = [nearest, ...history.below(nearest.version)].filter(
    (tag) => !previous || compare(tag.version, previous.version) > 0,
  )
  const latest = await history.find(passedOver, (tag) => wasReleased(history, tag))
  return latest ? waiversInForce(inForce, version, await history.open(latest)) : inForce
}

/** Judges a blocked pull request again, knowing what its base has against it under the base's own policy. */
async function judgeBesideBase(given: Case, request: Request, sources: Sources, base: string) {
  const previousTag = given.previous.scope.previous?.label ?? 'none'
  const ofBase = { ...request, commit: base, base: undefined, previousTag }
  const { report } = await runGate(ofBase, sources, { progress: () => undefined })
  const [cause] = report.verdict === 'error' ? report.findings : []
  const text = `The base could not be judged, so it may have these faults too: ${cause?.message ?? ''}`
  return { ...judge({ ...given, onBase: report.findings }), notices: cause ? [{ text }] : [] }
}

async function gatherAndJudge(history: History, target: Target, request: Request, { progress }: Observer) {
  const comparisons = comparisonsOf(history, target, request, progress)
  prefetchBaselines(history, target, request, comparisons)
  const baselines = await findBaselines(history, target, request.previousTag)
  const scope = await comparisons.withPrevious(baselines.previous)
  const [previous, nearest, waivers] = await Promise.all([
    gather(scope),
    baselines.nearest && comparisons.withNearest(baselines.nearest).then(gather),
    waiversFor(history, target, scope, baselines),
  ])

  const given: Case = { previous, nearest, waivers, tagFor: (version) => history.tagFor(version) }
  let judged: Judgement & { notices?: Notice[] } = judge(given)
  // A check may mend what blocks, as by starting the nightly.
  const mended = await remedy(previous, judged.findings)
  if (mended) judged = judge({ ...given, previous: mended })
  if (judged.verdict === 'block' && request.base && !settledVersion(target))
    judged = await judgeBesideBase(given, request, history.sources, request.base)
  return { ...judged, notices: [...noticesOf(baselines), ...(judged.notices ?? [])] }
}

/** Never throws: whatever goes wrong is the verdict `error`. `target` is as much as was known by then. */
export async function runGate(
  request: Request,
  sources: Sources,
  observer: Observer,
): Promise<{ report: Report; target?: Target }> {
  const { repository } = sources
  let target = request.push && pinnedTarget(request)
  try {
    // Which commit and version, and by which rules.
    sendFirstRequests(request, sources)
    if (sources.github) rehearseSoon(request)
    target = await namedTarget(sources, request)
    const loaded = await loadPolicy(
      new Snapshot(repository, request.policyCommit ?? target?.commit ?? request.commit),
      request,
    )
    const history = new History(sources, await repository.tags(), loaded)
    prefetchLatestRelease(history, request)
    target = await settleTarget(history, request, target)
    if (target.tag !== undefined && !target.version) {
      const cause = invalidTag(target.tag, loaded.policy, history.parse(target.tag))
      return { target, report: unjudgedReport('block', cause, 'The tag is not a version.', headingOf(target)) }
    }
    observer.onTarget?.(target)

    const { verdict, ...judged } = await gatherAndJudge(history, target, request, observer)
    const canWaive = !target.past && judged.findings.some((found) => isBlock(found) && found.waivable)
    const waive = canWaive ? waiveCommand(request, sources, judged.previousTag) : undefined
    return { target, report: { verdict, ...headingOf(target), ...judged, waive } }
  } catch (thrown) {
    observer.onError?.(thrown)
    return { target, report: errorReport(thrown, headingOf(target)) }
  }
}
