// The keys of `nightly` that follow from when a job runs.
import type { WorkflowJob } from './jobs.js'

/** Undefined for the default. A run in which the job is skipped would block, so its `if` must let the event in. */
function eventsOf({ workflow: { crons, onPush, canBeStarted }, condition }: WorkflowJob): string[] | undefined {
  const onlyScheduled = /==\s*'schedule'|!=\s*'push'/.test(condition) && !/==\s*'push'/.test(condition)
  if (!onPush || (crons.length > 0 && onlyScheduled)) return undefined
  const scheduled = crons.length > 0 && !/!=\s*'schedule'/.test(condition)
  return [...(scheduled ? ['schedule'] : []), 'push', ...(canBeStarted ? ['workflow_dispatch'] : [])]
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
  return crons.length && days > 1 ? (days + 1) * 24 : undefined
}

export function scheduleKeysOf(job: WorkflowJob) {
  const events = eventsOf(job)
  return { events, 'max-age-hours': events ? undefined : maxAgeHours(job.workflow.crons) }
}
