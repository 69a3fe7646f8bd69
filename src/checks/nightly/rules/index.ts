import type { Finding } from '../../../report/report.js'
import { oneLine, quote, quoteAll, short } from '../../../text.js'
import type { Version } from '../../../version.js'
import type { Context } from '../../check.js'
import { outcome, unchecked, type Outcome } from '../../outcome.js'
import { finding } from '../codes.js'
import type { Facts, NightlyFacts } from '../facts.js'
import { nameOf, type Policy } from '../policy.js'
import { howToStart } from './advice.js'
import { acceptDeclared } from './declared.js'
import { judgeEarlierReds, judgeMissingLegs, ofThisCode } from './earlier.js'
import { judgeLegs, type Proof } from './legs/index.js'
import { describeAge, isStale, judgeRun, noRun, noWorkflow } from './run.js'
import { judgeLaunch, judgeTestedCode } from './update.js'

function offBranch({ commit, branches, policy }: NightlyFacts, version: Version | undefined): Finding {
  const example = quote(`release/${version?.order.major ?? 1}.${version?.order.minor ?? 0}`)
  const names = quoteAll(branches.names, 5, 'or')
  const orLine = policy.branch ? '' : `, nor on a branch named for its line, such as ${example}`
  const fix = `Merge it into ${names} and tag it there. For a release branch of another name, add that to \`nightly.branch\`.`
  return finding('version.off-branch', `The commit ${quote(short(commit))} is not on ${names}${orLine}.`, fix)
}

function unconfirmedStart({ policy }: NightlyFacts): Finding {
  const message = `The gate asked GitHub to start ${quote(policy.workflow)}, and GitHub does not list the run yet.`
  return finding('nightly.pending', message, 'Run the gate again in a few minutes. It starts no second run.')
}

function judgeOne(facts: NightlyFacts): { findings: Finding[]; proof?: Proof } {
  const { search, earlier, policy } = facts
  if (search.found === 'no workflow') return { findings: [noWorkflow(facts, search.workflows)] }
  const judged = ofThisCode(search)
  const earlierReds = judgeEarlierReds(earlier.legs, judged?.legs ?? [])
  if (search.found === 'no run') return { findings: [noRun(facts, search.runs), ...earlierReds] }

  const proof = judgeLegs(search.legs, policy, isStale(facts))
  const withCommand = (found: Finding) => ({ ...found, fix: `${found.fix} ${howToStart(facts)}` })
  const findings = [
    ...judgeRun(facts, search),
    ...proof.findings,
    ...earlierReds,
    ...(judged ? judgeMissingLegs(earlier, judged).map(withCommand) : []),
    ...judgeLaunch(facts, search.run, proof.banner),
    ...judgeTestedCode(facts, search),
  ]
  return { findings: findings.map((found) => (found.code === 'nightly.infra' ? withCommand(found) : found)), proof }
}

/** All that is against one nightly, before the notes may excuse a red. */
export const findingsOf = (facts: NightlyFacts): Finding[] => judgeOne(facts).findings

function outcomeOf(facts: NightlyFacts, { mode, version, demands, blocks }: Context<Policy>): Outcome {
  const { search, policy, declaration, start } = facts
  const { findings: own, proof } = judgeOne(facts)
  const findings = [
    // A candidate may not be pushed yet.
    ...(mode === 'release' && !facts.branches.holdCommit ? [offBranch(facts, version)] : []),
    ...(start?.outcome === 'unconfirmed' && own.length ? [unconfirmedStart(facts)] : own),
  ]
  if (search.found !== 'run' || !proof) return outcome(`No run of ${quote(policy.workflow)} to judge.`, findings)

  const { run_number, head_sha, html_url } = search.run
  const age = start?.outcome === 'started' ? 'started by the gate' : `${describeAge(facts.ageHours)} old`
  const detail = `Run #${run_number}, ${age}, at ${quote(short(head_sha))}${proof.summary ? `: ${proof.summary}` : ''}.`
  const mayDeclare = !blocks.length && demands.some(({ migrates, noted }) => migrates !== undefined || noted)
  return {
    ...outcome(detail, declaration && mayDeclare ? acceptDeclared(findings, declaration, proof.doubt) : findings),
    url: html_url,
    outputs: { evidence: proof.evidence, tests: proof.tests, runUrl: html_url },
  }
}

export function judgeNightlies(facts: Facts, context: Context<Policy>): Outcome[] {
  if (facts.leftOut !== undefined) return [unchecked(facts.leftOut)]
  const { nightlies } = facts
  return nightlies.map((nightly, at) => {
    const { outputs, ...row } = outcomeOf(nightly, context)
    const title = nightlies.length > 1 ? `Nightly: ${oneLine(nameOf(nightly.policy))}` : undefined
    return { ...row, title, outputs: at === 0 ? outputs : undefined }
  })
}
