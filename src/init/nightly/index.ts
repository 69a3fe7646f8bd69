// The proof is written only where it is certain or was chosen. Anything else is offered.
import { ConfigError } from '../../errors.js'
import { escapeGlob } from '../../glob.js'
import { MANUAL } from '../../home.js'
import { NIGHTLY_JOB, workflowFile } from '../../policy/defaults.js'
import { quote, quoteSome, wildcard } from '../../text.js'
import type { Choice, Discovery, Offer, Project, Workflow } from '../discovery.js'
import { commandFor, findCandidates } from './candidates.js'
import { findJobs, type WorkflowJob } from './jobs.js'
import { scheduleKeysOf } from './keys.js'
import { SAYS_CHORE } from './names.js'
import { findUpgradeTests, likeliestJobFor } from './tests.js'

/** A job, and which part of it is the upgrade test. */
interface Proof {
  job: WorkflowJob
  keys: Record<string, unknown>
}

const EXAMPLE = { path: ['nightly'], value: { workflow: 'nightly.yml', job: 'upgrade', tests: 'test_upgrade' } }

/** Either name may hold `*`, and GitHub adds a matrix's values: `test (3.12)`. */
function isCalled(job: WorkflowJob, given: string): boolean {
  const starts = (name: string, pattern: string) => new RegExp(`^${wildcard(pattern)}(?:$|[ *])`).test(name)
  return starts(job.name, given) || starts(given, job.name)
}

function chosenProof(jobs: WorkflowJob[], { workflow, job: name = NIGHTLY_JOB, tests, ...rest }: Choice): Proof {
  const inWorkflow = jobs.filter((job) => workflow === undefined || job.workflow.file === workflowFile(workflow))
  const job =
    inWorkflow.find((one) => one.name === name || one.id === name) ?? inWorkflow.find((one) => isCalled(one, name))
  if (!job) {
    const names = inWorkflow.map((one) => one.name)
    throw new ConfigError(
      `The last commit has no job ${quote(name)}${workflow ? ` in ${quote(workflow)}` : ''}.`,
      names.length ? `Give \`--nightly-job\` one of ${quoteSome(names, 8, 'or')}.` : 'Commit its workflow first.',
    )
  }
  return { job, keys: { job: name === job.id ? job.name : name, ...rest, tests: tests === 'false' ? false : tests } }
}

/** A job that has the gate's default name, or a test that prints the gate's label, was made for the gate. */
export async function certainProof(project: Project): Promise<Proof | undefined> {
  const [jobs, tests] = await Promise.all([findJobs(project), findUpgradeTests(project)])
  const labelled = tests.find(({ printsLabel }) => printsLabel)
  const running = jobs.filter(({ workflow }) => workflow.crons.length > 0 || workflow.onPush || workflow.canBeStarted)
  const named = running.filter(({ id, name }) => id === NIGHTLY_JOB || name === NIGHTLY_JOB)
  const dataflow = named.find(({ workflow }) => workflow.crons.length > 0) ?? named[0]
  const job = dataflow ?? (labelled && likeliestJobFor(labelled, running))
  if (!job) return undefined
  // Beside another step that may be the test, to name one would be a guess.
  const [step, another] = dataflow?.steps.filter(({ name, script }) => script && !SAYS_CHORE.test(name)) ?? []
  const label = labelled && { tests: labelled.pattern, 'require-label': true }
  return { job, keys: { job: job.name, step: another ? undefined : step?.name, ...label } }
}

function warningsAbout({ name, workflow, condition }: WorkflowJob): Offer[] {
  const texts = [
    !workflow.canBeStarted &&
      `The gate cannot start ${quote(workflow.file)} on a release's commit. Give it \`workflow_dispatch:\` with no required input.`,
    condition.includes('.outputs.') &&
      `The job ${quote(name)} runs only if another job says so. A release is blocked if its last run skipped it.`,
  ]
  return texts.flatMap((text) => (text ? [{ text }] : []))
}

async function offersOf(project: Project): Promise<Offer[]> {
  return (await findCandidates(project)).map(({ title, choice }, at) => ({
    text: `${at ? 'Or' : 'Your upgrade test may be'} ${title}. To make it the proof:`,
    command: commandFor(choice),
  }))
}

/** `setUp` is the workflow of the upgrade test that `init` writes itself. */
export async function findNightly(project: Project, choice?: Choice, setUp?: Workflow): Promise<Discovery> {
  const own = choice ? chosenProof(await findJobs(project), choice) : await certainProof(project)
  const written = setUp && { workflow: setUp, id: 'upgrade', name: 'upgrade', condition: '', legs: [], steps: [] }
  const proofs = [own, written && { job: written, keys: { job: written.name } }].filter((proof) => proof !== undefined)
  const offers = own ? warningsAbout(own.job) : await offersOf(project)
  if (!proofs.length) {
    const comment =
      'No upgrade test is named, so none is proven. Name one so: nightly: { workflow: ci.yml, job: upgrade }'
    const says = [offers.length ? 'none yet: choose one below' : `none yet: ${MANUAL}/upgrade.md shows how to make one`]
    return { says, settings: [{ path: ['nightly'], value: false, comment }], offers, example: EXAMPLE }
  }

  const covers = project.packageFolders.length ? project.packageFolders.map(escapeGlob) : undefined
  const entries = proofs.map(({ job, keys }) => ({
    workflow: job.workflow.file,
    ...keys,
    ...scheduleKeysOf(job),
    covers,
  }))
  const comment = 'The upgrade test, which must have passed on the code that is released.'
  return {
    says: proofs.map(({ job }) => `the job ${quote(job.name)} of ${quote(job.workflow.file)}`),
    settings: [{ path: ['nightly'], value: entries.length > 1 ? entries : entries[0], comment }],
    offers,
    nightlies: proofs.map(({ job }) => job.workflow),
  }
}
