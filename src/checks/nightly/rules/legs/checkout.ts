// A run is filed under the commit that started it, whatever its job goes on to check out.
import { quote, series, short } from '../../../../text.js'
import { ownCheckouts, type Leg } from '../../leg.js'
import { RUN_AGAIN, type Fault } from './fault.js'

export function otherCheckout(leg: Leg): Fault | undefined {
  const { run, branchMovedTo } = leg
  const checkouts = ownCheckouts(leg)
  const isOfRun = checkouts.some(
    ({ branch, commit }) => commit === run.head_sha || (branch === run.head_branch && !branchMovedTo),
  )
  const others = checkouts.flatMap(({ branch, commit }) => {
    const at = commit === undefined ? [] : [quote(short(commit))]
    return branch === undefined ? at : [`the branch ${quote(branch)}`, ...at].join(' at ')
  })
  if (isOfRun || !others.length) return undefined
  return {
    code: 'nightly.untested',
    what: `${series(others)} was checked out, and never the run's own commit ${quote(short(run.head_sha))}`,
    fix: `Give the job a checkout step without \`ref:\`, ${RUN_AGAIN} on the branch that you release from.`,
  }
}
