// A waived loss leaves the upgrade test green, so the release's own summary must show it.
import { count, quote, quoteAll } from '../../text.js'
import type { Waiver } from '../check.js'
import { outcome, type Outcome } from '../outcome.js'
import { finding } from '../policy/codes.js'
import { finding as ofTest } from './codes.js'

export interface Facts {
  due: Waiver[]
  /** They are for a later version, and the test has obeyed them all the same. */
  early: Waiver[]
}

const listed = ({ code, subject, reason, version }: Waiver) =>
  finding(
    'policy.waived',
    `The upgrade test lets ${quote(code)} pass for ${quoteAll(subject)}: ${quote(reason)}.`,
    `Nothing. The waiver ends with ${version ?? 'this release'}.`,
  )

const tooEarly = ({ subject, version = '' }: Waiver) =>
  ofTest(
    'upgrade.no-verdict',
    `The upgrade test lets ${quoteAll(subject)} pass under a waiver for ${version}, which is not this release.`,
    `Release this as ${version}, or correct the waiver's \`version\`. If the loss is still to come, take the waiver out until then.`,
  )

export function listWaivers({ due, early }: Facts): Outcome[] {
  const findings = [...due.map(listed), ...early.map(tooEarly)]
  return findings.length ? [outcome(`The test has ${count(findings.length, 'waiver')}.`, findings)] : []
}
