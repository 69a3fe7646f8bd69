// A log does not name its steps. Their order, and their times to the second, tie each segment to one.
import { groupBy } from '../../../collections.js'
import type { JobStep } from '../../../github/workflows.js'
import { Evidence } from './evidence.js'
import type { Segment } from './log.js'

/** The runner's own steps that open no segment. */
const UNANNOUNCED = /^(?:Set up runner|Initialize containers|Stop containers|Complete runner)$/

const second = (time: number) => Math.floor(time / 1000)

/** Without the `Post …` steps that the runner adds at the end. One that other steps follow is the workflow's. */
export function ownSteps(steps: JobStep[]): JobStep[] {
  const last = steps.findLastIndex(({ name }) => !/^Post |^Complete job$/.test(name) && !UNANNOUNCED.test(name))
  return steps.slice(0, last + 1)
}

/** What each step printed. A step that did not run has no entry. */
export function outputByStep(steps: JobStep[], segments: Segment[]): Map<JobStep, Evidence> {
  const ran = steps.filter(
    ({ name, conclusion, started_at }) => conclusion !== 'skipped' && started_at && !UNANNOUNCED.test(name),
  )
  const parts = ran.map((): Segment[] => [])
  const starts = ran.map(({ started_at }) => second(started_at ?? 0))
  const opened = groupBy(segments, ({ start }) => second(start))
  let at = 0
  for (const [index, segment] of segments.entries()) {
    const now = second(segment.start)
    const nextBegun = () => at + 1 < ran.length && !((starts[at + 1] ?? 0) > now)
    // A second of slack, since the two clocks round differently.
    const outlasts = () => second(ran[at]?.completed_at ?? Infinity) + 1 < second(segment.end)
    // A composite action opens several segments. It keeps those that the steps starting in this second do not need.
    const isSpare = () => {
      const together = opened.get(now) ?? [segment]
      const waiting = starts.slice(at + 1).filter((start) => start <= now).length
      return at > 0 && parts[at]?.[0]?.script === false && together.length - together.indexOf(segment) > waiting
    }
    if (index > 0 && nextBegun() && !isSpare()) at++
    while (index > 0 && outlasts() && nextBegun()) at++
    parts[at]?.push(segment)
  }
  return new Map(ran.map((step, index) => [step, Evidence.merge((parts[index] ?? []).map(({ evidence }) => evidence))]))
}
