import { count } from '../../../../text.js'
import type { LegFacts } from './facts.js'
import { NAME_THE_TEST, RUN_AGAIN, skipped, type Fault } from './fault.js'

const SUPPLY = `Supply what was missing (often a secret or a variable), ${RUN_AGAIN}.`

function wayOut({ hasRegex, results }: LegFacts): string {
  if (!hasRegex) return ` If the upgrade test is not among them, ${NAME_THE_TEST}.`
  if (results.has('proof-skipped')) return ''
  return ' If they are other tests, deselect them, or have the runner print their names (`pytest -v`, `jest --verbose`).'
}

/** Skipped tests block, unless the policy names the upgrade test and they are known to be others. */
export function skippedTests(leg: LegFacts): Fault | undefined {
  const { results, hasRegex } = leg
  const others = hasRegex ? results.count('other-skipped') : 0
  const amount = results.count('skipped') + results.count('uncounted-skip') - others
  if (amount === 0) return undefined
  const which = hasRegex && results.has('proof-skipped') ? 'proof-skipped' : 'skipped'
  return skipped(
    `${count(amount, 'test')} ${amount === 1 ? 'was' : 'were'} skipped or expected to fail`,
    SUPPLY + wayOut(leg),
    [...results.quotes(which), ...results.quotes('uncounted-skip')],
  )
}
