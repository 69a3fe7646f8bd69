import { anyTestWillDo, type LegFacts } from './facts.js'

function isFromUpgradeTest(leg: LegFacts): boolean {
  const { all, policy } = leg
  if (policy.results === 'none' || anyTestWillDo(leg)) return true
  return all.has('proof-failed') && !all.has('other-failed')
}

/** Why a compatibility red may not be the whole story, which keeps it from being declared. */
export function doubtBesideRed(leg: LegFacts): string | undefined {
  const { junit, printed, all } = leg
  if (printed.has('unfinished')) return 'a test session did not finish'
  const explained = printed.has('failed') && printed.count('failed') <= printed.count('explained')
  if (junit?.problem && !explained) return `the JUnit artifact ${junit.problem}`
  if (all.has('compatibility') && !isFromUpgradeTest(leg))
    return 'it is not known to come from the upgrade test, which `nightly-tests` names'
  return undefined
}
