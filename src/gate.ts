// Resolve, gather, judge: the one entry that the action and every command of the CLI call.
import { gather, remedy } from './checks/gather.js'
import { judge } from './checks/judge.js'
import { errorReport, unjudgedReport } from './checks/unjudged.js'
import { invalidTag } from './checks/version/rules.js'
import { waiversInForce } from './checks/waivers.js'
import { loadPolicy } from './policy/load.js'
import { prefetchBaselines, prefetchForRequest } from './prefetch.js'
import { findBaselines, type Baselines } from './release/baselines.js'
import { comparisonsOf } from './release/comparisons.js'
import { History } from './release/history.js'
import { headingOf, namedTarget, pinnedTarget, settleTarget, type Target } from './release/target.js'
import type { Notice, Report } from './report/report.js'
import { Snapshot } from './repository/snapshot.js'
import type { Request, Sources } from './request.js'
import { quoteAll } from './text.js'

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

/** Never throws: whatever goes wrong is the verdict `error`. `target` is as much as was known by then. */
export async function runGate(
  request: Request,
  sources: Sources,
  observer: Observer,
): Promise<{ report: Report; target?: Target }> {
  const { repository } = sources
  let target = request.push && pinnedTarget(request)
  try {
    // Resolve: which commit and version, by which rules, against which releases.
    prefetchForRequest(request, sources)
    target = await namedTarget(sources, request)
    const loaded = await loadPolicy(
      new Snapshot(repository, request.policyCommit ?? target?.commit ?? request.commit),
      request,
    )
    const { policy } = loaded
    const history = new History(sources, await repository.tags(), loaded)
    target = await settleTarget(history, request, target)
    if (target.tag !== undefined && !target.version) {
      const cause = invalidTag(target.tag, policy, history.parse(target.tag))
      return { target, report: unjudgedReport('block', cause, 'The tag is not a version.', headingOf(target)) }
    }
    observer.onTarget?.(target)
    const comparisons = comparisonsOf(history, target, request, observer.progress)
    prefetchBaselines(history, target, request, comparisons)
    const baselines = await findBaselines(history, target, request.previousTag)

    // Gather.
    const [previous, nearest] = await Promise.all([
      comparisons.withPrevious(baselines.previous).then(gather),
      baselines.nearest && comparisons.withNearest(baselines.nearest).then(gather),
    ])

    // Judge. A check may then mend what blocks, as by starting the nightly, and the release is judged again.
    const settled = target.mode === 'preview' ? undefined : target.version
    const waivers = await waiversInForce(policy.waivers, settled, previous.scope.previous)
    const rest = { nearest, waivers, tagFor: (version: string) => history.tagFor(version) }
    const first = judge({ previous, ...rest })
    const mended = await remedy(previous, first.findings)
    const { verdict, ...judgement } = mended ? judge({ previous: mended, ...rest }) : first
    return { target, report: { verdict, ...headingOf(target), ...judgement, notices: noticesOf(baselines) } }
  } catch (thrown) {
    observer.onError?.(thrown)
    return { target, report: errorReport(thrown, headingOf(target)) }
  }
}
