import { count } from '../../../../text.js'
import { hasRegex, type Leg } from '../../leg.js'
import { NAME_THE_TEST, RUN_AGAIN, skipped, type Fault } from './fault.js'

const SUPPLY = `Supply what was missing (often a secret or a variable), ${RUN_AGAIN}.`

/** Whether tests that are known to be others may be skipped. */
const maySkipOthers = (leg: Leg) => hasRegex(leg) || leg.role === 'shard'

function wayOut(leg: Leg): string {
  if (!maySkipOthers(leg)) return ` If the upgrade test is not among them, ${NAME_THE_TEST}.`
  if (leg.results.has('proof-skipped')) return ''
  return ' If they are other tests, deselect them, or have the runner print their names (`pytest -v`, `jest --verbose`).'
}

/** Skipped tests block, unless the policy names the upgrade test and they are known to be others. */
export function skippedTests(leg: Leg): Fault | undefined {
  const { results, printed, junit } = leg
  const others = maySkipOthers(leg) ? results.count('other-skipped') : 0
  const amount = results.count('skipped') + results.count('uncounted-skip') - others
  if (amount === 0 && junit && printed.has('hidden-skip')) {
    const fix = `Mend the test, and expect it to pass, ${RUN_AGAIN}.`
    return skipped('a test was expected to fail, which its report shows as a pass', fix, printed.quotes('hidden-skip'))
  }
  if (amount === 0) return undefined
  const which = maySkipOthers(leg) && results.has('proof-skipped') ? 'proof-skipped' : 'skipped'
  return skipped(
    `${count(amount, 'test')} ${amount === 1 ? 'was' : 'were'} skipped or expected to fail`,
    SUPPLY + wayOut(leg),
    [...results.quotes(which), ...results.quotes('uncounted-skip')],
  )
}
