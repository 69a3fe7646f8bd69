// The workflows, jobs, steps and tests whose names say that they may be the upgrade test.
import { bestFirst, groupBy } from '../../collections.js'
import { quote, shellWord } from '../../text.js'
import type { Choice, Project } from '../discovery.js'
import { findJobs, type WorkflowJob, type WorkflowStep } from './jobs.js'
import { SAYS_CHECK, SAYS_CHORE, SAYS_OTHERWISE, SAYS_TEST, SAYS_UPGRADE, strengthOf } from './names.js'
import { callsARunner, findUpgradeTests, likeliestJobFor } from './tests.js'

export interface Candidate {
  /** "the job `upgrade` of `ci.yml`" */
  title: string
  choice: Choice
}

/** A job, with the name that speaks for it. */
interface Lead {
  job: WorkflowJob
  by: 'job' | 'leg' | 'step' | 'workflow'
  name: string
}

const MOST_OFFERED = 5

/** A script's or a target's name counts too, as in `make test-upgrade`. An option such as `--upgrade` does not. */
function upgradeNameOf({ name, script }: WorkflowStep): string | undefined {
  const words = script.match(/(?<![\w-])\w[\w./:-]*/g) ?? []
  if (SAYS_CHORE.test(name.replace(/^Run .*\/.*/, ''))) return undefined
  return [name, ...words].find((text) => SAYS_UPGRADE.test(text) && SAYS_CHECK.test(text))
}

function leadsTo(job: WorkflowJob): Lead[] {
  const { id, name, legs, steps, workflow } = job
  const leads: Lead[] = [
    { job, by: 'job', name: `${id} ${name}` },
    ...legs.filter((leg) => /^[\w ./-]+$/.test(leg)).map((leg): Lead => ({ job, by: 'leg', name: leg })),
    ...steps.map((step): Lead => ({ job, by: 'step', name: upgradeNameOf(step) ?? '' })),
    { job, by: 'workflow', name: `${workflow.file} ${workflow.title}` },
  ]
  return leads.filter((lead) => SAYS_UPGRADE.test(lead.name))
}

const MERITS: ((lead: Lead) => boolean | number)[] = [
  ({ name, job }) => !SAYS_OTHERWISE.test(`${name} ${job.workflow.file}`),
  ({ name }) => strengthOf(name) > 1,
  ({ by, name, job }) => by !== 'step' && SAYS_TEST.test(`${name} ${job.name}`),
  ({ name }) => strengthOf(name),
  ({ by }) => by === 'job',
  ({ job }) => !SAYS_CHORE.test(job.name),
  ({ job }) => job.steps.some((step) => upgradeNameOf(step)),
  ({ job }) => SAYS_CHECK.test(job.name),
  ({ job }) => job.workflow.crons.length > 0,
  ({ job }) => job.workflow.onPush,
]

function candidateOf({ job, by, name }: Lead): Candidate {
  const [fixedPart = ''] = job.name.split('*')
  const jobName = by === 'leg' ? `${fixedPart}*${name}*` : job.name
  // Of several such steps, the last has the others behind it.
  const named = job.steps.filter((one) => upgradeNameOf(one))
  const step = named.findLast((one) => !/downgrad/i.test(one.name)) ?? named.at(-1)
  const isScript = step !== undefined && step.script !== '' && !callsARunner(step.script)
  const where = `the job ${quote(jobName)} of ${quote(job.workflow.file)}`
  return {
    title: step ? `the step ${quote(step.name)} in ${where}` : where,
    choice: { workflow: job.workflow.file, job: jobName, step: step?.name, results: isScript ? 'none' : undefined },
  }
}

/** The best first. */
export async function findCandidates(project: Project): Promise<Candidate[]> {
  const [jobs, tests] = await Promise.all([findJobs(project), findUpgradeTests(project)])
  const leads = bestFirst(jobs.flatMap(leadsTo), MERITS)
  // A job is offered once, and so is a workflow for its name alone.
  const perJob = [...groupBy(leads, ({ job }) => job).values()].map(([best]) => best)
  const isFirstOfWorkflow = (lead: Lead) => perJob.find(({ job }) => job.workflow === lead.job.workflow) === lead
  const ofJobs = perJob.filter((lead) => lead.by !== 'workflow' || isFirstOfWorkflow(lead)).map(candidateOf)

  const ofTests = tests.slice(0, 2).flatMap((test): Candidate[] => {
    const job = likeliestJobFor(test, jobs)
    if (!job) return []
    const title = `the tests in ${quote(test.path)}, if the job ${quote(job.name)} runs them`
    return [{ title, choice: { workflow: job.workflow.file, job: job.name, tests: test.pattern } }]
  })
  // The best test keeps a place, however many jobs there are.
  return [...ofJobs.slice(0, MOST_OFFERED - Math.min(1, ofTests.length)), ...ofTests].slice(0, MOST_OFFERED)
}

export function commandFor(choice: Choice): string {
  const given = Object.entries<string | undefined>(choice).filter(([, value]) => value !== undefined)
  return ['release-gate init', ...given.map(([key, value = '']) => `--nightly-${key} ${shellWord(value)}`)].join(' ')
}
