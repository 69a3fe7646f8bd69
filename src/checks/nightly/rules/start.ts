// Whether `start-nightly` starts a run.
import type { Run } from '../../../github/workflows.js'
import type { Finding } from '../../../report/report.js'
import type { NightlyFacts } from '../facts.js'
import { isRunning } from '../jobs.js'
import type { NightlyPolicy } from '../policy.js'
import { findingsOf, judgeOne, mayHideRed } from './index.js'

const CURABLE = ['nightly.missing', 'nightly.stale', 'nightly.infra', 'nightly.wrong-baseline', 'nightly.bootstrap']

/** Whether a new run could give the proof, and would retry no red. A finding that is waived no longer blocks. */
function needsNewRun(facts: NightlyFacts, blocks: (found: Finding) => boolean): boolean {
  const { search } = facts
  const { ofRun, ofCode } = judgeOne(facts)
  const standing = [...ofRun, ...ofCode].filter(blocks)
  if (search.found === 'no workflow' || !standing.length) return false
  if (ofCode.some((found) => blocks(found) && found.code !== 'nightly.missing')) return false
  if (search.found === 'no run') return true
  // What a run of other code showed says nothing about this code.
  const { files = [], versions = [], unrelated = false } = search.difference ?? {}
  if (files.length || versions.length) return true
  const isCurable = ({ code }: Finding) => CURABLE.includes(code) || (unrelated && code === 'nightly.untested')
  return standing.every(isCurable) && !mayHideRed(facts)
}

/** The nightlies to start: none, if the release would still be blocked after them. */
export function toStart(nightlies: NightlyFacts[], blocks: Finding[]): NightlyFacts[] {
  const isAmong = (findings: Finding[]) => (found: Finding) => findings.some(({ message }) => message === found.message)
  const wanted = nightlies.filter((facts) => needsNewRun(facts, isAmong(blocks)))
  const mayGoAway = isAmong(wanted.flatMap(findingsOf))
  return blocks.every((found) => found.code === 'nightly.pending' || mayGoAway(found)) ? wanted : []
}

/** `runs` are those of the judged commit. The answer continues "`start-nightly` started no run: ". */
export function whyNotStart(
  runs: { run: Run; ageHours: number }[],
  policy: NightlyPolicy,
  workflowState: string | undefined,
): string | undefined {
  const underWay = runs.find(({ run }) => isRunning(run))
  if (underWay) return `run #${underWay.run.run_number} of this commit is under way`
  const started = runs.find(
    ({ run, ageHours }) => run.event === 'workflow_dispatch' && ageHours <= policy['max-age-hours'],
  )
  if (started) return `run #${started.run.run_number} was already started on this commit`
  return workflowState?.startsWith('disabled') ? 'the workflow is disabled' : undefined
}
