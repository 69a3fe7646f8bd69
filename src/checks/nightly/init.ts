import { unique } from '../../collections.js'
import { escapeGlob } from '../../glob.js'
import { escapeRegExp, quote, quoteAll } from '../../text.js'
import type { Discover, Discovery, Doubt, Project } from '../discovery.js'
import { isForeign, SOURCE_EXTENSIONS } from '../discovery/paths.js'
import { findNightly, isDataflow, type Candidate } from './init/candidates.js'
import type { Workflow } from './init/jobs.js'
import { adviceFor } from './init/selection.js'
import { telltaleOf, type UpgradeTest } from './init/upgrade-tests.js'
import { USUAL_NAME } from './results/names.js'

const MOST_NAMES = 3
/** A tag is often pushed together with its commit, while that commit's tests still run. */
const WAIT_MINUTES = 30
const EXAMPLE = { path: ['nightly'], value: { workflow: 'nightly.yml', job: 'upgrade', tests: 'test_upgrade' } }

/** What the runner prints for a file's tests. Go prints no file, but each test's function and the package. */
function namesOf({ path, text }: UpgradeTest): string[] {
  if (!path.endsWith('.go')) return [telltaleOf(path) ?? '']
  const functions = Array.from(text.matchAll(/^func (Test\w+)\(/gm), ([, name = '']) => name).filter(
    (name) => name !== 'TestMain',
  )
  const telling = functions.filter((name) => USUAL_NAME.test(name))
  return telling.length ? telling : functions
}

function testsPattern({ tests }: Candidate): string | undefined {
  const best = tests.some(({ plain }) => plain) ? tests.filter(({ plain }) => plain) : tests
  const names = unique(best.flatMap(namesOf)).sort((a, b) => a.length - b.length)
  const shortest = names.filter((name) => !names.some((other) => other !== name && name.includes(other)))
  return shortest.slice(0, MOST_NAMES).map(escapeRegExp).join('|') || undefined
}

/** Two days are enough for a daily run. Any other needs its longest gap, and a day to spare. */
function maxAgeHours({ crons, onPush }: Workflow): number | undefined {
  const daysBetween = (cron: string) => {
    const [, , day, , weekday] = cron.trim().split(/\s+/)
    if (day !== '*') return Number(/^\*\/(\d+)$/.exec(day ?? '')?.[1] ?? 31)
    if (weekday === '*') return 1
    return /^(?:1-5|mon-fri)$/i.test(weekday ?? '') ? 3 : 7
  }
  const days = Math.min(...crons.map(daysBetween))
  return onPush || days === 1 ? undefined : (days + 1) * 24
}

function eventsOf({ crons, onPush, onDispatch }: Workflow): string[] | undefined {
  return onPush
    ? [...(crons.length ? ['schedule'] : []), 'push', ...(onDispatch ? ['workflow_dispatch'] : [])]
    : undefined
}

async function printsLabel({ search }: Project): Promise<boolean> {
  const pattern = 'SELF-UPDATE [(]BOOTSTRAP[)]|[[]CROSS-VERSION[]]'
  return (
    (await search({ pattern, extensions: [...SOURCE_EXTENSIONS, 'sh'], among: (path) => !isForeign(path) })).length > 0
  )
}

function doubtsOf({ job, step, run }: Candidate, hasLabel: boolean): Doubt[] {
  const where = `The step ${quote(step?.name ?? job.name)}`
  const advice = run && adviceFor(run)
  const hidesLabel =
    hasLabel && run?.runner.files.test('.py') && !run.words.some((word) => /^-(?:s|r\w*[AP]\w*)$/.test(word))
  const texts = [
    advice && `${where} does not print its tests' names, so it proves nothing yet. ${advice}.`,
    hidesLabel && `${where} hides the label of a test that passes. Add \`-rA\` to pytest.`,
    step?.condition?.includes('matrix.') &&
      `${where} runs in only some legs of its matrix, and each must give proof. Narrow \`job\` to those.`,
  ]
  return texts.flatMap((text) => (text ? [{ text }] : []))
}

function withoutNightly(tests: UpgradeTest[]): Discovery {
  const paths = quoteAll(
    tests.map(({ path }) => path),
    2,
  )
  const [name] = tests.flatMap(namesOf)
  const add = { ...EXAMPLE, value: { ...EXAMPLE.value, tests: name } }
  return {
    says: ['no job that runs an upgrade test, so no upgrade will be proven'],
    settings: [
      {
        path: ['nightly'],
        value: false,
        comment: 'No upgrade test was found. Name it so: nightly: { workflow: nightly.yml, job: upgrade }',
      },
    ],
    doubts: name
      ? [
          {
            text: `${paths} may test upgrades, but no job was seen to run that on a schedule or a push. If one does, name it:`,
            add,
          },
        ]
      : [],
    example: EXAMPLE,
  }
}

export const discover: Discover = async (project) => {
  const { best, tests } = await findNightly(project)
  if (!best) return withoutNightly(tests)
  const { job, step, run } = best
  const { workflow } = job
  const hasLabel = await printsLabel(project)
  const pattern = testsPattern(best)
  // What a `dataflow` job runs through a command that cannot be followed is still taken for tests with names.
  const isScript = step !== undefined && !run && (!isDataflow(job) || /\.(?:ba)?sh\b/.test(step.script))
  const value = {
    workflow: workflow.file,
    job: job.name,
    step: step?.name,
    events: eventsOf(workflow),
    'max-age-hours': maxAgeHours(workflow),
    tests: pattern,
    results: isScript ? 'none' : undefined,
    'require-label': hasLabel || undefined,
    covers: project.packageFolders.length ? project.packageFolders.map(escapeGlob) : undefined,
  }
  const proof = pattern ? `, for ${quote(pattern)}` : ''
  return {
    says: [
      `the job ${quote(job.name)} of ${quote(workflow.file)}, ${workflow.crons.length ? 'on a schedule' : 'on each push'}${proof}`,
    ],
    settings: [
      { path: ['nightly'], value, comment: 'The upgrade test, which must have passed on the code that is released.' },
    ],
    doubts: doubtsOf(best, hasLabel),
    guards: true,
    workflow: { after: workflow.title, inputs: workflow.onPush ? { 'wait-minutes': WAIT_MINUTES } : {} },
  }
}
