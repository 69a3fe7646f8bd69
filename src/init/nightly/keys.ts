// The policy's keys for the job that was picked.
import { unique } from '../../collections.js'
import { escapeRegExp } from '../../text.js'
import { stemOf } from '../paths.js'
import { isDataflow, type Candidate } from './candidates.js'
import { goTestsIn, telltaleOf, UPGRADE_NAME, type UpgradeTest } from './upgrade-tests.js'

const MOST_NAMES = 3
/** `describe('upgrades', …)`, `test("reads v1", …)` */
const TITLE = /\b(?:describe|suite|test|it)[( ]\s*(["'])([^"'\n]{1,80})\1/g

/** What the runner prints for a file's tests. Go prints no file, but each test's function. */
function namesOf({ path, text }: UpgradeTest, showsTitles?: boolean): string[] {
  if (!showsTitles && !path.endsWith('.go')) return [telltaleOf(path) ?? '']
  const all = showsTitles ? Array.from(text.matchAll(TITLE), ([, , title = '']) => title) : goTestsIn(text)
  const telling = all.filter((name) => UPGRADE_NAME.test(name))
  return telling.length ? telling : all
}

export function patternFor(tests: UpgradeTest[], showsTitles?: boolean): string | undefined {
  const best = tests.some(({ plain }) => plain) ? tests.filter(({ plain }) => plain) : tests
  const names = unique(best.flatMap((test) => namesOf(test, showsTitles))).sort((a, b) => a.length - b.length)
  // `test_upgrade` matches `test_upgrade_twice` too.
  const needed = names.filter((name) => !names.some((other) => other !== name && name.includes(other)))
  return needed.slice(0, MOST_NAMES).map(escapeRegExp).join('|') || undefined
}

/** A job that upgrades and then runs the ordinary tests is itself the upgrade test, and any of those proves it. */
function testsOf(candidate: Candidate): string | false | undefined {
  const { job, run, tests } = candidate
  if (isScript(candidate)) return undefined
  if (tests.length) return patternFor(tests, run?.runner.showsTitles)
  if (!run) return undefined
  // A marker of pytest's is no part of a test's name.
  const picked = run.words.find(
    (word, at) => UPGRADE_NAME.test(word) && /^[\w./-]+$/.test(word) && run.words[at - 1] !== '-m',
  )
  const name = picked
    ?.split('/')
    .map(stemOf)
    .findLast((part) => UPGRADE_NAME.test(part))
  if (name) return run.runner.showsTitles || name.startsWith('-') ? undefined : name
  return isDataflow(job) ? undefined : false
}

/** What a `dataflow` job runs through a target that cannot be followed is still taken for tests with names. */
function isScript({ job, step, run }: Candidate): boolean {
  return step !== undefined && !run && (!isDataflow(job) || /\.(?:sh|bash|py)\b/.test(step.script))
}

/** Undefined for the default. A run in which the job is skipped would block, so its `if` must let the event in. */
function eventsOf({ job, step }: Candidate): string[] | undefined {
  const { crons, onPush, onDispatch } = job.workflow
  const condition = `${job.condition ?? ''} ${step?.condition ?? ''}`
  const onlyScheduled = /==\s*'schedule'|!=\s*'push'/.test(condition) && !/==\s*'push'/.test(condition)
  if (!onPush || (crons.length > 0 && onlyScheduled)) return undefined
  const scheduled = crons.length > 0 && !/!=\s*'schedule'/.test(condition)
  return [...(scheduled ? ['schedule'] : []), 'push', ...(onDispatch ? ['workflow_dispatch'] : [])]
}

function daysBetweenRuns(cron: string): number {
  const [, , day = '*', , weekday = '*'] = cron.trim().split(/\s+/)
  // `*/3` is every third day.
  if (day !== '*') return Number(/^\*\/(\d+)$/.exec(day)?.[1] ?? 31)
  if (weekday === '*') return 1
  return /^(?:1-5|mon-fri)$/i.test(weekday) ? 3 : 7
}

/** The default is enough for a daily run. Any other needs its longest gap, and a day to spare. */
function maxAgeHours(crons: string[]): number | undefined {
  const days = Math.min(...crons.map(daysBetweenRuns))
  return days === 1 ? undefined : (days + 1) * 24
}

export function keysOf(candidate: Candidate) {
  const { job, step } = candidate
  const events = eventsOf(candidate)
  return {
    workflow: job.workflow.file,
    job: job.name,
    step: step?.name,
    events,
    'max-age-hours': events ? undefined : maxAgeHours(job.workflow.crons),
    tests: testsOf(candidate),
    results: isScript(candidate) ? 'none' : undefined,
  }
}
