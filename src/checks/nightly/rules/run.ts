// Whether there is a run to judge, and whether it is recent and finished.
import type { RunFacts } from '../gather/index.js'
import type { Run } from '../../../github/workflows.js'
import { workflowFile } from '../../../policy/defaults.js'
import type { Finding } from '../../../report/report.js'
import { finding } from '../codes.js'
import { quote, quoteAll } from '../../../text.js'

export const describeAge = (hours: number): string =>
  hours < 72 ? `${Math.max(0, +hours.toFixed(hours < 10 ? 1 : 0))} h` : `${Math.floor(hours / 24)} days`

function startOne({ policy, search, state }: RunFacts): { note: string; fix: string } {
  const command = quote(`gh workflow run ${policy.workflow} --ref ${search.branch}`)
  if (!state?.startsWith('disabled'))
    return { note: '', fix: `Start one with ${command}, and run the gate again when it is done.` }
  const cause =
    state === 'disabled_inactivity'
      ? 'GitHub disabled its schedule after 60 days without activity'
      : 'The workflow is disabled'
  return {
    note: ` ${cause} (${quote(state)}).`,
    fix: `Run ${quote(`gh workflow enable ${policy.workflow}`)}, then ${command}.`,
  }
}

function noJob({ policy }: RunFacts, run: Run, names: string[]): Finding {
  const { conclusion, html_url: url } = run
  if (!names.length && conclusion === 'skipped') {
    return finding(
      'nightly.skipped',
      'The whole run was skipped.',
      "Find out why its jobs' `if:` did not hold, then run the nightly again.",
      { url },
    )
  }
  if (names.length ? conclusion === 'cancelled' || conclusion === 'startup_failure' : conclusion !== 'success') {
    const message = `The run ended as ${quote(conclusion ?? 'unknown')} before ${quote(policy.job)} started.`
    return finding(
      'nightly.infra',
      message,
      'Open the run to see why (a startup failure is often a mistake in the workflow file), then run it again.',
      { url },
    )
  }
  const message = `The run has no job called ${quote(policy.job)}. It has ${quoteAll(names, 30) || 'no jobs'}.`
  return finding(
    'nightly.missing',
    message,
    'Set `nightly-job` (`nightly.job` in the policy) to the name that GitHub shows.',
    { url },
  )
}

export function* judgeRun(facts: RunFacts): Generator<Finding, void, void> {
  const { policy, search, ageHours } = facts
  const workflow = quote(policy.workflow)
  if (search.found === 'no workflow') {
    const names =
      quoteAll(
        search.workflows.map(({ path }) => workflowFile(path)),
        30,
      ) || 'none'
    const fix =
      'Set `nightly-workflow` (`nightly.workflow` in the policy) to its file name. A project without a nightly says `nightly: false`.'
    return yield finding('nightly.missing', `There is no workflow ${workflow}. The repository has ${names}.`, fix)
  }
  const { note, fix } = startOne(facts)
  if (search.found === 'no run') {
    const others = search.runs.length
      ? ` Its runs are ${quoteAll(search.runs.map(({ event, head_branch }) => `${event} on ${head_branch ?? 'no branch'}`))}.`
      : ''
    return yield finding(
      'nightly.missing',
      `${workflow} has no scheduled or hand-started run on ${quote(search.branch)}.${others}${note}`,
      fix,
    )
  }

  const url = search.run.html_url
  if (ageHours > policy['max-age-hours']) {
    yield finding(
      'nightly.stale',
      `The newest run of ${workflow} is ${describeAge(ageHours)} old, and the limit is ${policy['max-age-hours']} h.${note}`,
      `${fix} A re-run keeps the old date.`,
      { url },
    )
  }
  if (search.unfinished) {
    yield finding(
      'nightly.pending',
      `The job ${quote(policy.job)} has not finished.`,
      'Run the gate again when it has, or set `wait-minutes`.',
      { url },
    )
  } else if (!search.legs.length)
    yield noJob(
      facts,
      search.run,
      search.jobs.map(({ name }) => name),
    )
}
