// Facts in, verdict out.
import { groupBy, unique } from '../collections.js'
import { isBlock, type Finding, type Outputs, type Report, type Row } from '../report/report.js'
import { count, quote, quoteAll } from '../text.js'
import { isOrdinaryPreview, type AnyCheck, type Waiver } from './check.js'
import type { Gathered } from './gather.js'
import { CHECKS, CODES } from './index.js'
import type { Outcome } from './outcome.js'
import { applyWaivers } from './waivers.js'

export type Judgement = Outputs & Pick<Report, 'verdict' | 'previousTag' | 'checks' | 'findings'>

export interface Case {
  /** Against the previous release, and against the nearest tag where that is another. */
  previous: Gathered
  nearest?: Gathered
  /** Those that are in force. */
  waivers: Waiver[]
  tagFor: (version: string) => string
  /** For a pull request: the findings of its base. */
  onBase?: Finding[]
}

/** Directly or through others. Each stands after its own. */
export const dependenciesOf = (check: AnyCheck): AnyCheck[] =>
  unique((check.dependsOn ?? []).flatMap((other) => [...dependenciesOf(other), other]))

const findingsOf = (outcomes: Outcome[] = []) => outcomes.flatMap(({ findings }) => findings)

/** Judges each check after those that it depends on. `settle` has the last word on a check's outcomes. */
function judgeEach(
  { scope, facts }: Gathered,
  tagFor: Case['tagFor'],
  settle: (outcomes: Outcome[], check: AnyCheck) => Outcome[] = (outcomes) => outcomes,
): Map<AnyCheck, Outcome[]> {
  const { policy, mode, releasePullRequest, head, previous, changesOnly } = scope
  const shared = { policy, mode, releasePullRequest, version: head.version, previous, changesOnly, tagFor }
  const judged = new Map<AnyCheck, Outcome[]>()
  for (const check of unique(CHECKS.flatMap((one) => [...dependenciesOf(one), one]))) {
    if (!facts.has(check)) continue
    const earlier = dependenciesOf(check).flatMap((other) => judged.get(other) ?? [])
    const demands = earlier.flatMap((outcome) => outcome.demands)
    const blocks = findingsOf(earlier).filter(isBlock)
    judged.set(check, settle(check.judge(facts.get(check), { ...shared, demands, blocks }), check))
  }
  return judged
}

/** What only the comparison with the nearest tag found, with the way out that such a finding has. */
function onlyAgainstNearest(own: Finding[], others: Finding[], nearest: string): Finding[] {
  const identity = ({ code, subject, file, line }: Finding) => JSON.stringify([code, subject ?? [file, line]])
  const known = new Set(own.map(identity))
  return others
    .filter((found) => isBlock(found) && !known.has(identity(found)))
    .map((found) => ({
      ...found,
      message: `Against ${quote(nearest)}, which users may have: ${found.message}`,
      fix: `If ${quote(nearest)} was never published, delete that tag or list it under \`withdrawn\`. Otherwise: ${found.fix}`,
    }))
}

const kindOf = ({ code, subject }: Finding) => JSON.stringify([code, subject])

/** Each quoted name and each word, such as `size: u64` and `gained`. A line's number may move, and is left out. */
const wordsOf = ({ message }: Finding): string[] => message.replace(/\bline \d+/g, '').match(/`[^`]*`|\w+/g) ?? []

/** Whether a finding says nothing that another does not, as when half of a fault was mended. */
function addsNothingTo(other: Finding, found: Finding): boolean {
  const known = new Set(wordsOf(other))
  return wordsOf(found).every((word) => known.has(word))
}

/** Applies the waivers, and turns into warnings the blocks that need not block here. */
function excuse(findings: Finding[], { previous: { scope }, waivers, onBase = [] }: Case): Finding[] {
  const blocksOnBase = groupBy(onBase.filter(isBlock), kindOf)
  const isInherited = (found: Finding) => blocksOnBase.get(kindOf(found))?.some((other) => addsNothingTo(other, found))
  return applyWaivers(findings, waivers).map((found) => {
    if (!isBlock(found)) return found
    const warning = (why = ''): Finding => ({ ...found, severity: 'warning', message: found.message + why })
    if (found.waivable && scope.policy.warn.includes(found.code)) return warning(' The policy lists this under `warn`.')
    if (isOrdinaryPreview(scope) && CODES[found.code]?.blocks === 'releases') return warning()
    if (isInherited(found)) return warning(' The base has this too, and it will block the next release.')
    return found
  })
}

const isEmergency = ({ waived }: Finding) => CODES[waived?.code ?? '']?.waivable === 'in an emergency'

function rowOf(check: AnyCheck, { title: name = check.title, checked, detail, url, findings }: Outcome): Row {
  const codes = findings.filter(isBlock).map(({ code }) => code)
  if (codes.length) return { name, result: 'blocked', detail: `${detail} See ${quoteAll(codes)} below.`, url }
  if (findings.some(isEmergency))
    return { name, result: 'not checked', detail: `Waived in an emergency, so there is no proof. ${detail}`, url }
  const warnings = findings.length ? ` See ${count(findings.length, 'warning')} below.` : ''
  return { name, result: checked ? 'passed' : 'not checked', detail: detail + warnings, url }
}

export function judge(given: Case): Judgement {
  const { previous, nearest, tagFor } = given
  const againstNearest = nearest ? judgeEach(nearest, tagFor) : new Map<AnyCheck, Outcome[]>()
  const nearestTag = nearest?.scope.previous?.label ?? ''
  const judged = judgeEach(previous, tagFor, (outcomes, check) => {
    const extra = onlyAgainstNearest(findingsOf(outcomes), findingsOf(againstNearest.get(check)), nearestTag)
    return outcomes.map((one, at) => ({ ...one, findings: excuse(one.findings.concat(at === 0 ? extra : []), given) }))
  })

  const outcomes = CHECKS.flatMap((check) => judged.get(check) ?? [])
  const findings = findingsOf(outcomes)
  const demands = outcomes.concat(...againstNearest.values()).flatMap((outcome) => outcome.demands)
  return {
    verdict: findings.some(isBlock) ? 'block' : 'pass',
    previousTag: previous.scope.previous?.label,
    migrationRelease: demands.some(({ migrates }) => migrates !== undefined),
    ...(findings.some(isEmergency) && { emergency: true }),
    ...outcomes.reduce<Outputs>((all, { outputs }) => ({ ...outputs, ...all }), {}),
    checks: CHECKS.flatMap((check) => (judged.get(check) ?? []).map((outcome) => rowOf(check, outcome))),
    findings: [...findings.filter(isBlock), ...findings.filter((found) => !isBlock(found))],
  }
}
