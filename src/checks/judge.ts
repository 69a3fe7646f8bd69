// Facts in, verdict out.
import { unique } from '../collections.js'
import type { ContentFacts } from './gather.js'
import type { NightlyFacts } from './nightly/gather/index.js'
import type { Policy } from '../policy/schema.js'
import { CHECKS, type CheckName } from '../report/codes.js'
import { checkOf, type Check, type Finding, type Report } from '../report/report.js'
import { count } from '../text.js'
import { isMigration, judgeFormats } from './formats/rules.js'
import { judgeGolden } from './golden/rules.js'
import type { Hop } from './nightly/rules/hop.js'
import { acceptDeclared, judgeNightly } from './nightly/rules/index.js'
import { judgeNotes } from './notes/rules.js'
import { unchecked, type Outcome } from './outcome.js'
import { judgePolicy } from './policy/rules.js'
import { judgeProtos } from './protos/rules/index.js'
import { judgeSurfaces, meetsNote } from './surfaces/rules.js'
import { judgeVersion, type VersionFacts } from './version/rules.js'
import { applyWaivers, waiversFor } from './waivers.js'

export interface Facts extends Omit<VersionFacts, 'manifests'>, ContentFacts {
  policy: Policy
  preview: boolean
  /** Or the reason why it was not looked at. */
  nightly: { facts: NightlyFacts; hop: Hop } | string
  policies?: Parameters<typeof judgePolicy>
}

export type Judgement = Omit<Report, 'mode' | 'tag' | 'commit' | 'notices'>

/** A change under review has no version or notes yet. */
const ADVICE_IN_PREVIEW = /^(version\.|changelog\.|surface\.note-missing)/

function row(name: CheckName, { checked, detail }: Outcome, findings: Finding[]): Check {
  const own = findings.filter(({ code }) => checkOf(code) === name)
  if (own.some(({ severity }) => severity === 'block')) return { name, result: 'blocked', detail }
  const warnings = own.length ? ` See ${count(own.length, 'warning')} below.` : ''
  return { name, result: checked ? 'passed' : 'not checked', detail: detail + warnings }
}

export function judge(facts: Facts): Judgement {
  const { policy, preview, version, previous, formats, surfaces, notes } = facts
  const previousTag = previous?.label
  const migrates = formats.some(isMigration)

  const protos = judgeProtos(formats, previousTag)
  const changes = {
    Formats: judgeFormats(formats, previousTag),
    'Golden files': judgeGolden(formats, protos.added, previousTag),
    Protos: protos,
    Surfaces: judgeSurfaces(surfaces, { notes, migrates, previousTag }),
  }
  const demands = Object.values(changes).flatMap((outcome) => outcome.demands)
  const written = judgeNotes(notes, demands, policy, version)
  const number = judgeVersion(facts, [...demands, ...written.demands], policy)
  const night = typeof facts.nightly === 'string' ? undefined : judgeNightly(facts.nightly.facts, facts.nightly.hop)
  const outcomes: Record<CheckName, Outcome> = {
    ...changes,
    Version: number,
    Nightly: night ?? unchecked(typeof facts.nightly === 'string' ? facts.nightly : ''),
    'Release notes': written,
    Policy: facts.policies ? judgePolicy(...facts.policies) : unchecked("Every release is held to today's policy."),
  }

  const waivers = waiversFor(policy.waivers, version && !preview ? { version } : { after: previous?.version })
  const packages = unique(
    formats.flatMap(({ protos }) => protos?.changes?.before.files ?? []).map((file) => file.package),
  )
  const raw = CHECKS.flatMap((name) => outcomes[name].findings)
  const waived = applyWaivers(raw, waivers, packages).map((found): Finding =>
    preview && ADVICE_IN_PREVIEW.test(found.code) ? { ...found, severity: 'warning' } : found,
  )
  const findings = acceptDeclared(
    waived,
    migrates || meetsNote(surfaces, notes) ? notes.declaration : undefined,
    night?.doubt,
  )
  const blocks = findings.filter(({ severity }) => severity === 'block')

  return {
    verdict: blocks.length ? 'block' : 'pass',
    version: version?.text,
    previousTag,
    requiredBump: number.required,
    leastTag: number.leastTag,
    migrationRelease: migrates,
    evidence: night?.evidence,
    runUrl: night?.runUrl,
    releaseNotes: notes.text,
    checks: CHECKS.map((name) => row(name, outcomes[name], findings)),
    findings: [...blocks, ...findings.filter(({ severity }) => severity !== 'block')],
  }
}
