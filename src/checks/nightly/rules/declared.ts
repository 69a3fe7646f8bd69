// The one red that can pass: a refused update that the release announces, when nothing else blocks.
import { isBlock, type Finding } from '../../../report/report.js'
import { quote } from '../../../text.js'
import { finding } from '../codes.js'
import { anyTestWillDo, type Leg } from '../leg.js'

function isFromUpgradeTest(leg: Leg): boolean {
  const { all, policy } = leg
  if (policy.results === 'none' || anyTestWillDo(leg)) return true
  return all.has('proof-failed') && !all.has('other-failed')
}

/** Why a compatibility red may not be the whole story. It continues "The notes declare this, but ". */
export function whyNotDeclared(leg: Leg): string | undefined {
  const { junit, printed, all } = leg
  if (printed.has('unfinished')) return 'a test session did not finish'
  const explained = printed.has('failed') && printed.count('failed') <= printed.count('explained')
  if (junit?.problem && !explained) return `the JUnit artifact ${junit.problem}`
  if (all.has('compatibility') && !isFromUpgradeTest(leg))
    return 'it is not known to come from the upgrade test, which `nightly-tests` names'
  return undefined
}

export function acceptDeclared(findings: Finding[], declaration: string, legs: Leg[]): Finding[] {
  if (findings.some((found) => isBlock(found) && found.code !== 'nightly.compatibility')) return findings
  const why = legs.map(whyNotDeclared).find(Boolean)
  return findings.map((found) => {
    if (!isBlock(found)) return found
    const { message, evidence, url } = found
    if (why) {
      const fix = `The notes declare this, but ${why}, so it may not be the only red. Mend that, then run the nightly again.`
      return { ...found, fix }
    }
    const fix = 'Make sure that operators see those steps before they update.'
    return finding('nightly.declared', `${message} The notes declare this: ${quote(declaration)}`, fix, {
      evidence,
      url,
    })
  })
}
