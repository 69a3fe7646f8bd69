// Findings that a policy accepts for one release. The gate and the upgrade test both use this.
import { memo } from '../async.js'
import type { Finding } from '../report/report.js'
import { quote, wildcard } from '../text.js'
import { compare, finalOf, parseLooseVersion, spells, type Version } from '../version.js'
import type { Waiver } from './check.js'
import { finding } from './policy/codes.js'
import { policyOf, type Release } from './scope.js'

export interface WithWaivers {
  waivers: Waiver[]
}

/** A release's waivers cover its pre-releases too. With no version yet, those of any later release apply. */
function isFor(waived: string, version: Version | undefined, previous: Version | undefined): boolean {
  if (version) return spells(waived, version) || spells(waived, finalOf(version))
  const named = parseLooseVersion(waived)
  return !previous || (named !== undefined && compare(named, previous) > 0)
}

const inOneLine = (text: string) => text.trim().replace(/\s+/g, ' ')

/** Each subject is spent alone, so that adding one to an old list does not bring the others back. */
function withoutSpent(waiver: Waiver, earlier: Waiver[]): Waiver {
  const alike = earlier.filter(
    ({ code, reason }) => code === waiver.code && inOneLine(reason) === inOneLine(waiver.reason),
  )
  const spent = new Set(alike.flatMap(({ subject }) => subject))
  return { ...waiver, subject: waiver.subject.filter((subject) => !spent.has(subject)) }
}

/** The waivers that hold for the release after `previous`. `version` is that release's, where it is settled. */
export async function waiversInForce(
  waivers: Waiver[],
  version: Version | undefined,
  previous: Release<WithWaivers> | undefined,
): Promise<Waiver[]> {
  const earlier = previous && waivers.length ? ((await policyOf(previous))?.waivers ?? []) : []
  return waivers
    .filter((waiver) => waiver.version === undefined || isFor(waiver.version, version, previous?.version))
    .map((waiver) => (waiver.version === undefined ? withoutSpent(waiver, earlier) : waiver))
    .filter(({ subject }) => subject.length > 0)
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
