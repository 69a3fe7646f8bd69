// Whether `start-nightly` starts a run.
import type { Run } from '../../../github/workflows.js'
import type { Finding } from '../../../report/report.js'
import type { NightlyFacts } from '../facts.js'
import { judgeEarlierReds, ofThisCode } from './earlier.js'
import { findingsOf } from './index.js'
import { isRunning } from './jobs.js'

/** Whether a new run could give the proof, and would retry no red that gave a verdict. */
function needsNewRun(facts: NightlyFacts): boolean {
  const { search, earlier } = facts
  if (search.found === 'no workflow' || judgeEarlierReds(earlier.legs, ofThisCode(search)?.legs ?? []).length)
    return false
  if (search.found === 'no run') return true
  // What a run of other code showed says nothing about this code.
  const { files = [], versions = [], unrelated = false } = search.difference ?? {}
  if (files.length || versions.length) return true
  const curable = ['nightly.stale', 'nightly.infra', ...(unrelated ? ['nightly.untested'] : [])]
  const findings = findingsOf(facts)
  return findings.length > 0 && findings.every(({ code }) => curable.includes(code))
}

/** The nightlies to start: none, if the release would still be blocked after them. */
export function toStart(nightlies: NightlyFacts[], blocks: Finding[]): NightlyFacts[] {
  const wanted = nightlies.filter(needsNewRun)
  const mended = wanted.flatMap(findingsOf)
  const mayGoAway = ({ code, message }: Finding) =>
    code === 'nightly.pending' || mended.some((found) => found.message === message)
  return blocks.every(mayGoAway) ? wanted : []
}

/** `runs` are those of the judged commit. The answer continues "`start-nightly` started no run: ". */
export function whyNotStart(runs: { run: Run; ageHours: number }[], facts: NightlyFacts): string | undefined {
  const underWay = runs.find(({ run }) => isRunning(run))
  if (underWay) return `run #${underWay.run.run_number} of this commit is under way`
  const started = runs.find(
    ({ run, ageHours }) => run.event === 'workflow_dispatch' && ageHours <= facts.policy['max-age-hours'],
  )
  if (started) return `run #${started.run.run_number} was already started on this commit`
  return facts.wayToStart?.state?.startsWith('disabled') ? 'the workflow is disabled' : undefined
}
