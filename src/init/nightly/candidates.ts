// Picks the job that runs the upgrade test.
import { memo } from '../../async.js'
import { NIGHTLY_JOB } from '../../policy/defaults.js'
import type { Project } from '../discovery.js'
import { bestFirst } from '../ranking.js'
import { commandsOf, type Command } from './commands.js'
import { findJobs, type WorkflowJob, type WorkflowStep } from './jobs.js'
import { takesIn, testRunsOf, type TestRun } from './selection.js'
import { findUpgradeTests, OTHER_UPGRADE, UPGRADE_NAME, type UpgradeTest } from './upgrade-tests.js'

export interface Candidate {
  job: WorkflowJob
  step?: WorkflowStep
  /** Absent for a plain script. */
  run?: TestRun
  /** The upgrade tests that it is seen to run. */
  tests: UpgradeTest[]
  /** The job or the step is there for the upgrade test. */
  dedicated: boolean
  /** It may not run the upgrade test, or not in each leg: a matrix, a variable or a file of settings picks the tests. */
  unsure?: boolean
}

const SAYS_TEST = /test|e2e|compat/i
/** `./ci/upgrade.sh`, `make upgrade`, `python run.py` */
const RUNS_OWN_CODE = /^\.\/|\.(?:sh|bash|py|[cm]?js|ts|rb)$|^(?:make|just|task|mage)$/
/** `*` is what an expression fills in. */
const PICKS_ELSEWHERE =
  /^(?:\*$|\$\{?(?:\w*(?:PKGS?|PACKAGES|FILES|TESTS|SHARD\w*)\b|$)|--(?:shard|splits|partition|config|project)\b|-pl$)/i
const OTHER_JOB = /chaos|dependab|renovate|fuzz|bench|mutation|canary/i
/** `compat-tests`, `Update test`: these may be about upgrades, or about platforms and dependencies. */
const MAYBE_UPGRADE = /compat(?:ibility)?.?test|(?:update|downgrade).?test/i
/** A step that only installs tools may well mention a runner. */
const OTHER_STEP = /chaos|^(?:install|set ?up|download)\b(?!.*\b(?:and|&) )/i
/** A step that prepares a test, or follows it. */
const CHORE =
  /\b(?:install|set ?up|build|prepare|download|upload|clean|tear ?down|dump|collect|logs?|report|start|stop|wait|lint)/i
/** `github.event_name == 'pull_request'`, with no `||` that lets other events in. */
const ONLY_ON_REQUEST =
  /^[^|]*(?:event_name\s*==\s*'(?:pull_request|workflow_dispatch)|refs\/tags|event\.pull_request\.labels)[^|]*$/

export const isDataflow = ({ id, name }: WorkflowJob): boolean =>
  id.split(' ').includes(NIGHTLY_JOB) || name.toLowerCase() === NIGHTLY_JOB

/** "Upgrade test" is one. "Upgrade dependencies and test" and "Migrate the test database" are not. */
function namesUpgradeTest(name: string): boolean {
  const prepares = /^(?:run |apply )?(?:migrate|upgrade) (?!.*tests?$)|\btest (?:db|database)\b/i.test(name)
  return UPGRADE_NAME.test(name) && SAYS_TEST.test(name) && !OTHER_UPGRADE.test(name) && !prepares
}

/** Its name and the workflow's together say so: the job `upgrade` of the workflow `E2E tests`. */
function isUpgradeJob({ id, name, workflow }: WorkflowJob): boolean {
  const all = [id, name, workflow.title, workflow.file].join(' ')
  const saysUpgrade =
    UPGRADE_NAME.test(`${id} ${name}`) ||
    (/update/i.test(`${id} ${name}`) && /downgrade/i.test(all)) ||
    (namesUpgradeTest(workflow.title) && SAYS_TEST.test(`${id} ${name}`))
  return saysUpgrade && SAYS_TEST.test(all.replace(/latest/gi, '')) && !OTHER_UPGRADE.test(all)
}

/** A script's or target's name, as in `make test-upgrade`. An option such as `--upgrade` is none. */
const callsUpgradeTest = ({ words }: Command) =>
  words.some(
    (word, at) =>
      /^[\w.][\w./:-]*$/.test(word) &&
      namesUpgradeTest(word) &&
      !/^--(?:.*group|extra|with|ignore|ignore-glob|deselect|exclude)$/.test(words[at - 1] ?? ''),
  )

async function candidatesIn(
  job: WorkflowJob,
  tests: UpgradeTest[],
  project: Project,
  exists: (path: string) => boolean,
): Promise<Candidate[]> {
  const isKnown = isDataflow(job) || isUpgradeJob(job)
  const isItsJob = isKnown || MAYBE_UPGRADE.test(`${job.id} ${job.name}`)
  // A `dataflow` job is known to run the upgrade test, even through a target that cannot be followed.
  const assumed = isDataflow(job) ? tests.filter(({ plain, sure }) => plain && sure) : []
  const ofStep = async (step: WorkflowStep): Promise<Candidate[]> => {
    const own = await commandsOf({ text: step.script, folder: step.folder }, () => Promise.resolve(''))
    const commands = await commandsOf({ text: step.script, folder: step.folder }, project.read)
    const isItsStep = namesUpgradeTest(step.name) || own.some(callsUpgradeTest)
    const dedicated = isItsJob || isItsStep
    const runs = (await Promise.all(commands.map((command) => testRunsOf(command, project.read)))).flat()
    // A script may branch on the matrix, and run other tests in each leg.
    const branches = runs.length > 1 && step.script.includes('matrix.')
    const found = runs.map((run) => {
      const isHandedVariables = run.words.includes('$@') && step.script.includes('$')
      const unsure =
        !dedicated && (branches || isHandedVariables || run.words.some((word) => PICKS_ELSEWHERE.test(word)))
      return {
        job,
        step,
        run,
        dedicated,
        unsure,
        tests: tests.filter((test) => (test.sure || dedicated) && takesIn(run, test, exists)),
      }
    })
    if (runs.length) return found.filter((one) => one.tests.length || dedicated)
    const runsScript = own.some(({ words }) => words.slice(0, 3).some((word) => RUNS_OWN_CODE.test(word)))
    const isTheTest = isItsStep || (isItsJob && (runsScript || SAYS_TEST.test(step.name)))
    return isTheTest && !CHORE.test(step.name.replace(/^Run .*\/.*/, ''))
      ? [{ job, step, dedicated, tests: assumed }]
      : []
  }
  const steps = job.steps.filter(
    ({ name, condition = '' }) => !ONLY_ON_REQUEST.test(condition) && !OTHER_STEP.test(name),
  )
  // Of several steps that could be the test, the last has the others behind it.
  const found = (await Promise.all(steps.map(ofStep))).flat().reverse()
  const withDoubt = (one: Candidate): Candidate => {
    const isGuess =
      isItsJob && !isKnown && !one.tests.some(({ sure }) => sure) && !namesUpgradeTest(one.step?.name ?? '')
    // Each leg of a matrix must give proof, and this step runs in only some.
    const skipsLegs = one.step?.condition?.includes('matrix.')
    return isGuess || skipsLegs ? { ...one, unsure: true } : one
  }
  return found.length || !isDataflow(job) ? found.map(withDoubt) : [{ job, dedicated: true, tests: assumed }]
}

/** What makes one candidate better than another, the weightiest first. */
const MERITS: ((candidate: Candidate) => boolean)[] = [
  ({ unsure }) => !unsure,
  ({ job }) => isDataflow(job) && job.workflow.crons.length > 0,
  ({ dedicated, tests }) => dedicated || tests.some(({ plain }) => plain),
  ({ job }) => job.workflow.crons.length > 0,
  ({ dedicated }) => dedicated,
  ({ tests }) => tests.some(({ plain }) => plain),
  ({ tests }) => tests.length > 0,
  ({ step }) => namesUpgradeTest(step?.name ?? ''),
  ({ run }) => run !== undefined,
  ({ step }) => step?.condition === undefined,
  ({ job }) => job.condition === undefined,
  ({ job }) =>
    !/coverage|windows|macos|miri|sanitiz|[at]san\b|ubsan|race|msrv|beta|nightly-/i.test(
      `${job.name} ${job.workflow.file}`,
    ),
]

export async function findNightly(project: Project): Promise<{ best?: Candidate; tests: UpgradeTest[] }> {
  const [jobs, tests] = await Promise.all([findJobs(project), findUpgradeTests(project)])
  const exists = memo(
    (place: string) => place === '.' || project.paths.some((path) => path === place || path.startsWith(`${place}/`)),
  )
  const eligible = jobs.filter(
    ({ id, name, workflow, condition = '' }) =>
      !ONLY_ON_REQUEST.test(condition) && !OTHER_JOB.test(`${id} ${name} ${workflow.title} ${workflow.file}`),
  )
  const candidates = await Promise.all(eligible.map((job) => candidatesIn(job, tests, project, exists)))
  return { best: bestFirst(candidates.flat(), MERITS)[0], tests: tests.filter(({ sure }) => sure) }
}
