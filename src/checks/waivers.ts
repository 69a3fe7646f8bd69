import type { Waiver } from '../policy/schema.js'
import { finding, type Finding } from '../report/report.js'
import { quote } from '../text.js'
import { compare, finalOf, parseVersion, spells, type Version } from '../version.js'

/** A release's waivers cover its pre-releases too. A preview takes those of any later version. */
export function waiversFor(waivers: Waiver[], target: { version: Version } | { after?: Version }): Waiver[] {
  return waivers.filter((waiver) => {
    if ('version' in target)
      return spells(waiver.version, target.version) || spells(waiver.version, finalOf(target.version))
    const version = parseVersion(waiver.version)
    return !target.after || (version !== undefined && compare(version, target.after) > 0)
  })
}

export function applyWaivers(findings: Finding[], waivers: Waiver[], protoPackages: string[]): Finding[] {
  return findings.map((found) => {
    const isProtoName = /^(proto|golden)\./.test(found.code)
    const names = ({ subject }: Waiver) =>
      subject === found.subject ||
      (isProtoName && protoPackages.some((name) => `${name}.${subject.replace(/^\./, '')}` === found.subject))
    const waiver = waivers.find((candidate) => candidate.code === found.code && names(candidate))
    if (!waiver) return found
    const { code, message, subject, file, line } = found
    return finding(
      'policy.waived',
      `${quote(code)} is waived: ${quote(waiver.reason)}. ${message}`,
      `Nothing. The waiver ends with ${waiver.version}.`,
      { subject, file, line },
    )
  })
}
