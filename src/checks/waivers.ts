// Findings that a policy accepts for one release. The gate and the upgrade test both use this.
import { memo } from '../async.js'
import type { Finding } from '../report/report.js'
import { quote, wildcard } from '../text.js'
import type { Waiver } from './check.js'
import { finding } from './policy/codes.js'

export interface WithWaivers {
  waivers: Waiver[]
}

const namesOf = ({ subject = '', otherSubjects = [] }: Finding) => [subject, ...otherSubjects]

/** A `*` stands for anything, unless a finding has that very name, such as `db/*.sql`. Then it names that one alone. */
function matcherFor({ code, subject }: Waiver, present: Set<string>): (found: Finding) => boolean {
  const exact = new Set(subject)
  const patterns = subject
    .filter((name) => name.includes('*') && !present.has(name))
    .map((name) => new RegExp(`^${wildcard(name)}$`, 's'))
  const isNamed = (name: string) => exact.has(name) || patterns.some((pattern) => pattern.test(name))
  return (found) => found.code === code && namesOf(found).some(isNamed)
}

function waived({ code, message, subject, file, line, url }: Finding, { version, reason }: Waiver): Finding {
  const warning = finding(
    'policy.waived',
    `${quote(code)} is waived: ${quote(reason)}. ${message}`,
    `Nothing. The waiver ends with ${version ?? 'this release'}.`,
    { subject, file, line, url },
  )
  return { ...warning, waived: { code, reason } }
}

/** Turns each finding that can be waived, and is, into the warning `policy.waived`. */
export function applyWaivers(findings: Finding[], inForce: Waiver[]): Finding[] {
  const namesUnder = memo((code: string) => new Set(findings.filter((found) => found.code === code).flatMap(namesOf)))
  const matchers = inForce.map((waiver) => ({ waiver, matches: matcherFor(waiver, namesUnder(waiver.code)) }))
  return findings.map((found) => {
    const match = found.waivable && matchers.find(({ matches }) => matches(found))
    return match ? waived(found, match.waiver) : { ...found, otherSubjects: undefined }
  })
}
