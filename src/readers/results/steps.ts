// A log does not name its steps. Their order, and their times to the second, tie each segment to one.
import type { JobStep } from '../../github/workflows.js'
import { Evidence } from './evidence.js'
import type { Segment } from './log.js'

const second = (time: number) => Math.floor(time / 1000)

/** What each step printed. A step that did not run has no entry. */
export function outputByStep(steps: JobStep[], segments: Segment[]): Map<JobStep, Evidence> {
  const ran = steps.filter(({ conclusion, started_at }) => conclusion !== 'skipped' && started_at)
  const parts = new Map(ran.map((step): [JobStep, Evidence[]] => [step, []]))
  let at = 0
  for (const [index, { start, end, evidence }] of segments.entries()) {
    const begun = () => at + 1 < ran.length && !(second(ran[at + 1]?.started_at ?? 0) > second(start))
    // A second of slack, since the two clocks round differently.
    const over = () => second(ran[at]?.completed_at ?? Infinity) + 1 < second(end)
    // A composite action opens several segments; only one that starts with the next step moves on.
    if (index > 0 && begun()) at++
    while (index > 0 && over() && begun()) at++
    const step = ran[at]
    if (step) parts.get(step)?.push(evidence)
  }
  return new Map([...parts].map(([step, evidence]) => [step, Evidence.merge(evidence)]))
}
