import { quote, quoteAll, short } from '../../../../text.js'
import type { LegFacts } from './facts.js'
import { RUN_AGAIN, type Fault } from './fault.js'

/** A run is filed under the commit that started it, whatever its job goes on to check out. */
export function otherBranch({ log, run }: LegFacts): Fault | undefined {
  const page = run.html_url.toLowerCase()
  const own = (log?.checkouts ?? []).filter(({ repository }) =>
    page.includes(`/${repository.toLowerCase()}/actions/runs/`),
  )
  if (own.some(({ branch, commit }) => commit === run.head_sha || branch === run.head_branch)) return undefined
  const branches = own.flatMap(({ branch }) => branch ?? [])
  if (!branches.length) return undefined
  return {
    code: 'nightly.untested',
    what: `the branch ${quoteAll(branches)} was checked out, and never the run's own commit ${quote(short(run.head_sha))}`,
    fix: `Drop \`ref:\` from the checkout step, ${RUN_AGAIN} on the branch that you release from.`,
  }
}
