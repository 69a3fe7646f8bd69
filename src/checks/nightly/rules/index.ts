import type { Finding } from '../../../report/report.js'
import { oneLine, quote, quoteAll, short } from '../../../text.js'
import type { Version } from '../../../version.js'
import type { Context } from '../../check.js'
import { outcome, unchecked, type Outcome } from '../../outcome.js'
import { finding, isLackOfProof } from '../codes.js'
import { ofThisCode, type Facts, type NightlyFacts } from '../facts.js'
import { isUnknownRed, upgradeTestFailed } from '../lasting-reds.js'
import { nameOf, type Policy } from '../policy.js'
import { howToStart } from './advice.js'
import { acceptDeclared } from './declared.js'
import { judgeEarlierReds, judgeMissingLegs } from './earlier.js'
import { judgeLegs, type Proof } from './legs/index.js'
import { describeAge, isStale, judgeRun, noRun, noWorkflow } from './run.js'
import { judgeLaunch, judgeTestedCode } from './update.js'

const REDS = ['nightly.compatibility', 'nightly.state-loss', 'nightly.failed', 'nightly.retried']
const MAY_BE_RED =
  'But the upgrade test may have failed as well, which no waiver of an outage covers. Read the log: after such a failure, a green run of the same code is `nightly.retried`.'

interface Judged {
  /** What is against the judged run, or the lack of one. */
  ofRun: Finding[]
  /** What other tries on the same code showed. */
  ofCode: Finding[]
  proof?: Proof
}

function offBranch({ commit, branches, policy }: NightlyFacts, version: Version | undefined): Finding {
  const example = quote(`release/${version?.order.major ?? 1}.${version?.order.minor ?? 0}`)
  const names = quoteAll(branches.names, 'or')
  const orLine = policy.branch ? '' : `, nor on a branch named for its line, such as ${example}`
  const fix = `Merge it into ${names} and tag it there. For a release branch of another name, add that to \`nightly.branch\`. There, \`'**'\` allows a tag on no branch.`
  return finding('version.off-branch', `The commit ${quote(short(commit))} is not on ${names}${orLine}.`, fix)
}

function unconfirmedStart({ policy }: NightlyFacts): Finding {
  const message = `The gate asked GitHub to start ${quote(policy.workflow)}, and GitHub does not list the run yet.`
  return finding('nightly.pending', message, 'Run the gate again in a few minutes. It starts no second run.')
}

export function judgeOne(facts: NightlyFacts): Judged {
  const { search, policy } = facts
  if (search.found === 'no workflow') return { ofRun: [noWorkflow(facts, search.workflows)], ofCode: [] }
  if (search.found === 'no run') return { ofRun: [noRun(facts, search.runs)], ofCode: judgeEarlierReds(facts) }

  const proof = judgeLegs(search.legs, policy, isStale(facts))
  const advice = () => (ofThisCode(search) && mayHideRed(facts) ? MAY_BE_RED : howToStart(facts))
  const withAdvice = (found: Finding) =>
    found.code === 'nightly.infra' ? { ...found, fix: `${found.fix} ${advice()}` } : found
  const ofRun = [
    ...judgeRun(facts, search),
    ...proof.findings,
    ...judgeLaunch(facts, search, proof.labels),
    ...judgeTestedCode(facts, search),
  ]
  return {
    ofRun: ofRun.map(withAdvice),
    ofCode: [...judgeEarlierReds(facts, proof), ...judgeMissingLegs(facts)],
    proof,
  }
}

/** All that is against one nightly, before the notes or a waiver may excuse any of it. */
export function findingsOf(facts: NightlyFacts): Finding[] {
  const { ofRun, ofCode } = judgeOne(facts)
  return [...ofRun, ...ofCode]
}

/** A job that was cancelled or lost gives no verdict, though its upgrade test may have failed before that. */
export const mayHideRed = ({ search }: NightlyFacts): boolean =>
  search.found === 'run' && search.legs.some((leg) => isUnknownRed(leg) || upgradeTestFailed(leg))

/** The job may only have been renamed, and be the one that failed. */
const failedWithoutTheJob = ({ search }: NightlyFacts) =>
  search.found === 'run' && !search.legs.length && search.names.length > 0 && search.run.conclusion === 'failure'

/** In an emergency, a lack of proof can be waived. In a pull request only a red of this code blocks, as a run may still come. */
function weigh(facts: NightlyFacts, { ofRun, ofCode }: Judged): Finding[] {
  if (facts.inPullRequest) {
    const asWarning = (found: Finding): Finding => ({ ...found, severity: 'warning' })
    const unlessRed = (found: Finding) => (REDS.includes(found.code) ? found : asWarning(found))
    return [...ofRun.map(ofThisCode(facts.search) ? unlessRed : asWarning), ...ofCode.map(unlessRed)]
  }
  const isEmergency = facts.emergencyAgreed && !mayHideRed(facts) && !failedWithoutTheJob(facts)
  const waivable = (found: Finding) =>
    isEmergency && isLackOfProof(found.code) ? { ...found, waivable: true, subject: nameOf(facts.policy) } : found
  return [...ofRun.map(waivable), ...ofCode]
}

function outcomeOf(facts: NightlyFacts, { mode, version, demands, blocks }: Context<Policy>): Outcome {
  const { search, policy, declaration, start } = facts
  const judged = judgeOne(facts)
  const own = weigh(facts, judged)
  const findings = [
    // A candidate may not be pushed yet.
    ...(mode === 'release' && !facts.branches.allowed ? [offBranch(facts, version)] : []),
    ...(start?.outcome === 'unconfirmed' && own.length ? [unconfirmedStart(facts)] : own),
  ]
  const { proof } = judged
  if (search.found !== 'run' || !proof) return outcome(`No run of ${quote(policy.workflow)} to judge.`, findings)

  const { run_number, head_sha, html_url } = search.run
  const age = start?.outcome === 'started' ? 'started by the gate' : `${describeAge(facts.ageHours)} old`
  const detail = `Run #${run_number}, ${age}, at ${quote(short(head_sha))}${proof.summary ? `: ${proof.summary}` : ''}.`
  const mayDeclare = !blocks.length && demands.some(({ migrates, noted }) => migrates !== undefined || noted)
  return {
    ...outcome(detail, declaration && mayDeclare ? acceptDeclared(findings, declaration, search.legs) : findings),
    url: html_url,
    outputs: { evidence: proof.evidence, tests: proof.tests, runUrl: html_url },
  }
}

export function judgeNightlies(facts: Facts, context: Context<Policy>): Outcome[] {
  if (facts.leftOut !== undefined) return [unchecked(facts.leftOut)]
  const { nightlies } = facts
  const underWay = nightlies.some((nightly) => nightly.underWay) && { nightlyUnderWay: true as const }
  return nightlies.map((nightly, at) => {
    const row = outcomeOf(nightly, context)
    // A pull request that only got warnings has not shown any proof.
    const checked = !nightly.inPullRequest || row.findings.every(({ code }) => code === 'nightly.declared')
    const title = nightlies.length > 1 ? `Nightly: ${oneLine(nameOf(nightly.policy))}` : undefined
    return { ...row, checked, title, outputs: at === 0 ? { ...row.outputs, ...underWay } : undefined }
  })
}
