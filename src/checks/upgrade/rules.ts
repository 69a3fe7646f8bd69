// A waived loss leaves the upgrade test green, so the release's own summary must show it.
import { count, quote, quoteAll } from '../../text.js'
import type { Waiver } from '../check.js'
import { outcome, type Outcome } from '../outcome.js'
import { finding } from '../policy/codes.js'

export function listWaivers(waivers: Waiver[]): Outcome[] {
  const findings = waivers.map(({ code, subject, reason, version }) =>
    finding(
      'policy.waived',
      `The upgrade test lets ${quote(code)} pass for ${quoteAll(subject)}: ${quote(reason)}.`,
      `Nothing. The waiver ends with ${version ?? 'this release'}.`,
    ),
  )
  return findings.length ? [outcome(`The test has ${count(findings.length, 'waiver')}.`, findings)] : []
}
