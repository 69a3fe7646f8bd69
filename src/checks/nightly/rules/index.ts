import type { Finding } from '../../../report/report.js'
import { count, quote, short } from '../../../text.js'
import type { Context } from '../../check.js'
import { outcome, unchecked, type Outcome } from '../../outcome.js'
import { finding } from '../codes.js'
import type { NightlyFacts } from '../gather/index.js'
import type { Leg } from '../gather/legs.js'
import type { Policy } from '../policy.js'
import { judgeHop } from './hop.js'
import { isUnknownRed, judgeLegs, redIn, urlOf } from './legs/index.js'
import { describeAge, judgeRun } from './run.js'

const NEW_COMMIT = 'push a new commit, and run the nightly on it'

const nameTry = ({ job, run }: Leg) => `attempt ${job.run_attempt} of run #${run.run_number}`

function* earlierReds(earlier: Leg[], now: Leg[]): Generator<Finding> {
  const kinds = (['state-loss', 'compatibility'] as const).filter((kind) => !now.some((leg) => redIn(leg, kind)))
  for (const kind of kinds) {
    const [red, ...more] = earlier.filter((leg) => redIn(leg, kind))
    if (!red) continue
    const message = `The tested commit had a ${kind} red in ${nameTry(red)}${more.length ? ` and ${count(more.length, 'other job')}` : ''}. Running the same code again does not undo that.`
    yield finding('nightly.retried', message, `Fix the cause, ${NEW_COMMIT}.`, {
      evidence: redIn(red, kind)?.slice(0, 1),
      url: urlOf(red),
    })
  }
  const unknown = earlier.find(isUnknownRed)
  if (unknown) {
    const message = `The tested commit failed in ${nameTry(unknown)}, whose log is gone. It may have been a compatibility or state-loss red.`
    yield finding('nightly.unproven', message, `To start afresh, ${NEW_COMMIT}.`, { url: urlOf(unknown) })
  }
}

function offBranch({ name, commit }: { name: string; commit: string }): Finding {
  const message = `The commit ${quote(short(commit))} is not on ${quote(name)}, the branch that the nightly tests.`
  const fix = `Merge it into ${quote(name)} and tag it there. For a maintenance branch, set \`nightly.branch\` and run the nightly on it.`
  return finding('version.off-branch', message, fix)
}

export function judgeNightly(facts: NightlyFacts, { demands, blocks }: Context<Policy>): Outcome {
  if (facts.leftOut !== undefined) return unchecked(facts.leftOut)
  const { runs, hop } = facts
  const { policy, search } = runs
  const findings = [...(facts.offBranch ? [offBranch(facts.offBranch)] : []), ...judgeRun(runs)]
  if (search.found !== 'run') return outcome(`No run of ${quote(policy.workflow)} to judge.`, findings)

  const { run } = search
  const stale = findings.some(({ code }) => code === 'nightly.stale')
  const { evidence, tests, summary, banner, doubt, ...proof } = judgeLegs(runs.legs, policy, stale)
  findings.push(...proof.findings, ...earlierReds(runs.earlier, runs.legs), ...judgeHop(run, banner, hop))
  const mayDeclare = !blocks.length && demands.some(({ migrates, noted }) => migrates !== undefined || noted)
  const detail = `Run #${run.run_number}, ${describeAge(runs.ageHours)} old, at ${quote(short(run.head_sha))}${summary ? `: ${summary}` : ''}.`
  return {
    ...outcome(detail, acceptDeclared(findings, mayDeclare ? facts.declaration : undefined, doubt)),
    url: run.html_url,
    outputs: { evidence, tests, runUrl: run.html_url },
  }
}

/** The one red that can pass: a refused update that the release announces, when nothing else blocks. */
function acceptDeclared(findings: Finding[], declaration: string | undefined, doubt?: string): Finding[] {
  const blocks = findings.filter(({ severity }) => severity === 'block')
  if (!declaration || blocks.some(({ code }) => code !== 'nightly.compatibility')) return findings
  if (doubt) {
    const fix = `The notes declare this, but ${doubt}, so it may not be the only red. Mend that, then run the nightly again.`
    return findings.map((found) => (blocks.includes(found) ? { ...found, fix } : found))
  }
  return findings.map((found) =>
    blocks.includes(found)
      ? finding(
          'nightly.declared',
          `${found.message} The notes declare this: ${quote(declaration)}`,
          'Make sure that operators see those steps before they update.',
          { evidence: found.evidence, url: found.url },
        )
      : found,
  )
}
