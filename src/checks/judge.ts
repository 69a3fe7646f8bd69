// Facts in, verdict out.
import type { Finding, Outputs, Report, Row } from '../report/report.js'
import { count, quote, quoteAll } from '../text.js'
import type { Context } from './check.js'
import type { Gathered } from './gather.js'
import { CHECKS, CODES, type ChecksPolicy } from './index.js'
import type { Demand, Outcome } from './outcome.js'
import { applyWaivers, waiversFor, type Waiver } from './waivers.js'

export type Judgement = Outputs & Pick<Report, 'verdict' | 'previousTag' | 'checks' | 'findings'>

export interface Case {
  /** Against the previous release, and against the nearest tag where that is another. */
  previous: Gathered
  nearest?: Gathered
  waivers: Waiver[]
  tagFor: Context<ChecksPolicy>['tagFor']
}

const isBlock = ({ severity }: Finding) => severity === 'block'

function softenInPreview(found: Finding): Finding {
  return CODES[found.code]?.blocks === 'releases' ? { ...found, severity: 'warning' } : found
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
      fix: `${found.fix} If ${quote(nearest)} was never published, delete that tag or list it under \`withdrawn\`.`,
    }))
}

function rowOf(title: string, { checked, detail, url, findings }: Outcome): Row {
  const codes = findings.filter(isBlock).map(({ code }) => code)
  if (codes.length) return { name: title, result: 'blocked', detail: `${detail} See ${quoteAll(codes, 3)} below.`, url }
  const warnings = findings.length ? ` See ${count(findings.length, 'warning')} below.` : ''
  return { name: title, result: checked ? 'passed' : 'not checked', detail: detail + warnings, url }
}

/** Judges one scope's checks in turn, and keeps what they demand for those that follow. */
function judgeInTurn({ scope, facts }: Gathered, tagFor: Case['tagFor']) {
  const { policy, mode, head, previous, changesOnly } = scope
  let demands: Demand[] = []
  return (check: (typeof CHECKS)[number], blocks: Finding[]): Outcome[] => {
    if (!facts.has(check)) return []
    const context = { policy, mode, version: head.version, previous, changesOnly, tagFor, demands, blocks }
    const outcomes = check.judge(facts.get(check), context)
    demands = demands.concat(outcomes.flatMap((one) => one.demands))
    return outcomes
  }
}

export function judge({ previous, nearest, waivers, tagFor }: Case): Judgement {
  const { scope } = previous
  const inPreview = scope.mode === 'preview'
  const valid = waiversFor(waivers, inPreview ? undefined : scope.head.version, scope.previous?.version)
  const settle = (findings: Finding[]) =>
    applyWaivers(findings, valid).map((found) => (inPreview ? softenInPreview(found) : found))
  const againstPrevious = judgeInTurn(previous, tagFor)
  const againstNearest = nearest && judgeInTurn(nearest, tagFor)

  const judged: (Outcome & { title: string })[] = []
  let migrates = false
  for (const check of CHECKS.toReversed()) {
    const blocks = judged.flatMap(({ findings }) => findings.filter(isBlock))
    const own = againstPrevious(check, blocks)
    const others = againstNearest?.(check, blocks) ?? []
    const extra = onlyAgainstNearest(
      own.flatMap(({ findings }) => findings),
      others.flatMap(({ findings }) => findings),
      nearest?.scope.previous?.label ?? '',
    )
    migrates ||= [...own, ...others].some(({ demands }) => demands.some((demand) => demand.migrates !== undefined))
    const rows = own.map((one, at) => ({
      ...one,
      title: one.title ?? check.title,
      findings: settle(at === 0 ? one.findings.concat(extra) : one.findings),
    }))
    judged.unshift(...rows)
  }

  const findings = judged.flatMap((one) => one.findings)
  return {
    verdict: findings.some(isBlock) ? 'block' : 'pass',
    previousTag: scope.previous?.label,
    migrationRelease: migrates,
    ...judged.reduce<Outputs>((all, { outputs }) => ({ ...outputs, ...all }), {}),
    checks: judged.map((one) => rowOf(one.title, one)),
    findings: [...findings.filter(isBlock), ...findings.filter((found) => !isBlock(found))],
  }
}
