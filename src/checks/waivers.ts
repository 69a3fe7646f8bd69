// Findings that a policy accepts for one release.
import type { Finding } from '../report/report.js'
import { quote } from '../text.js'
import { compare, finalOf, parseLooseVersion, spells, type Version } from '../version.js'
import { finding } from './policy/codes.js'

export interface Waiver {
  version: string
  code: string
  subject: string
  reason: string
}

/** A release's waivers cover its pre-releases too. With no version yet, those of any later release apply. */
export function waiversFor(waivers: Waiver[], version: Version | undefined, previous: Version | undefined): Waiver[] {
  return waivers.filter((waiver) => {
    if (version) return spells(waiver.version, version) || spells(waiver.version, finalOf(version))
    const waived = parseLooseVersion(waiver.version)
    return !previous || (waived !== undefined && compare(waived, previous) > 0)
  })
}

export function applyWaivers(findings: Finding[], waivers: Waiver[]): Finding[] {
  return findings.map(({ otherSubjects = [], ...found }) => {
    const { code, message, subject, file, line } = found
    const names = [subject, ...otherSubjects]
    const waiver = waivers.find((one) => one.code === code && names.includes(one.subject))
    if (!waiver) return found
    return finding(
      'policy.waived',
      `${quote(code)} is waived: ${quote(waiver.reason)}. ${message}`,
      `Nothing. The waiver ends with ${waiver.version}.`,
      { subject, file, line },
    )
  })
}
