// A log does not name its steps. Their order, and their times to the second, tie each segment to one.
import type { JobStep } from '../github/workflows.js'
import type { Evidence } from './evidence.js'

/** The output between one step's header and the next. */
export interface Segment {
  /** The times of its first and last lines; NaN where they carry none. */
  start: number
  end: number
  /** What opened it. A script's step has no other segment, while a composite action has one for each of its steps. */
  kind: 'script' | 'action' | 'runner'
  /** What the runner echoed of a `run:` step, unless that is very long. `shell` is such as `/usr/bin/bash -e {0}`. */
  script?: { text: string; shell: string }
  /** Steps that ran in parallel share theirs. */
  evidence: Evidence
}

/** In whole seconds. */
export interface Period {
  from: number
  to: number
}

/** The runner's own steps that open no segment. */
const SILENT = /^(?:Set up runner|Initialize containers|Stop containers|Complete runner|Parallel group)$/
/** `Build acme/scan@v1` and `Pull ghcr.io/acme/scan:1`, for actions that run in Docker, open none either. */
const DOCKER_SET_UP = /^(?:Build \S+@\S+|Pull \S*[:/]\S*)$/
/** Ways to read the log that are this much worse than the best are dropped. */
const HOPELESS = 12

export const secondOf = (time: number): number => Math.floor(time / 1000)

const isSilent = ({ name }: JobStep) => SILENT.test(name) || DOCKER_SET_UP.test(name)
const announced = (steps: JobStep[]) =>
  steps.filter((step) => step.conclusion !== 'skipped' && step.started_at && !isSilent(step))
const periodOf = (step: JobStep): Period => ({
  from: secondOf(step.started_at ?? 0),
  to: secondOf(step.completed_at ?? Infinity),
})

/** The workflow's steps. The runner adds `Post X` at the end for a step X, and any other `Post …` is the user's. */
export function ownSteps(steps: JobStep[]): JobStep[] {
  const names = new Set(steps.map(({ name }) => name))
  const isCleanUp = ({ name }: JobStep) =>
    name === 'Complete job' ||
    name.startsWith('Post Run ') ||
    (name.startsWith('Post ') && names.has(name.slice('Post '.length)))
  const last = steps.findLastIndex((step) => !isCleanUp(step) && !isSilent(step))
  return steps.slice(0, last + 1).filter(({ name }) => !SILENT.test(name))
}

/** The periods in which a step began before an earlier one had ended. */
export function parallelPeriods(steps: JobStep[]): Period[] {
  const merged: (Period & { steps: number })[] = []
  for (const { from, to } of announced(steps)
    .filter((step) => step.completed_at)
    .map(periodOf)) {
    const last = merged.at(-1)
    if (last && from < last.to)
      merged[merged.length - 1] = { from: Math.min(from, last.from), to: Math.max(to, last.to), steps: last.steps + 1 }
    else merged.push({ from, to, steps: 1 })
  }
  return merged.filter((period) => period.steps > 1)
}

/** One way to tie the segments so far to steps, ending with this segment in this step. */
interface Placement {
  segment: Segment
  step: number
  /** The step is a script, which takes no further segment. */
  full: boolean
  /** How much speaks against it. */
  cost: number
  /** The equally good ways to get here. */
  before: Placement[]
}

/** How much each of these speaks against a way to read the log. */
const COSTS = {
  /** The two clocks may round differently. */
  secondOff: 1,
  /** A step without a segment, or a script with two. */
  surprise: 2,
  /** The next step may print before its header, as it downloads an action. */
  endsLate: 3,
  startsOutside: 5,
}

function misfit({ start, end }: Segment, { from, to }: Period, inParallel: boolean): number {
  // A time that is NaN is neither early nor late.
  const [first, last] = [secondOf(start), secondOf(inParallel ? start : end)]
  if (first < from - 1 || first > to + 1) return COSTS.startsOutside
  if (last > to + 1) return COSTS.endsLate
  return first < from || last > to ? COSTS.secondOff : 0
}

function place(segment: Segment, earlier: Placement[], periods: Period[], parallel: Period[]): Placement[] {
  const inParallel = parallel.some(({ from, to }) => from <= secondOf(segment.start) && secondOf(segment.start) < to)
  const best = new Map<string, Placement>()
  for (const previous of earlier) {
    for (const [ahead, period] of periods.slice(previous.step, previous.step + HOPELESS).entries()) {
      const surprises = ahead === 0 ? Number(previous.full) : ahead - 1
      const cost = previous.cost + surprises * COSTS.surprise + misfit(segment, period, inParallel)
      const step = previous.step + ahead
      const full = ahead === 0 ? previous.full : segment.kind === 'script'
      const known = best.get(`${step} ${full}`)
      if (known?.cost === cost) known.before.push(previous)
      else if (!known || cost < known.cost)
        best.set(`${step} ${full}`, { segment, step, full, cost, before: [previous] })
    }
  }
  const least = Math.min(...[...best.values()].map(({ cost }) => cost))
  return [...best.values()].filter(({ cost }) => cost < least + HOPELESS)
}

/** What each step printed. What may belong to either of two steps counts for both. A step that did not run has no entry. */
export function segmentsByStep(steps: JobStep[], [setUp, ...segments]: Segment[]): Map<JobStep, Segment[]> {
  const ran = announced(steps)
  if (!setUp || !ran.length) return new Map()
  const [periods, parallel] = [ran.map(periodOf), parallelPeriods(steps)]
  let placements: Placement[] = [{ segment: setUp, step: 0, full: true, cost: 0, before: [] }]
  for (const segment of segments) placements = place(segment, placements, periods, parallel)

  const finalCost = ({ cost, step }: Placement) => cost + (ran.length - 1 - step) * COSTS.surprise
  const least = Math.min(...placements.map(finalCost))
  const outputs = ran.map(() => new Set<Segment>())
  // A set's loop also visits what is added to it, so this walks back along all the best ways.
  const chosen = new Set(placements.filter((placement) => finalCost(placement) === least))
  for (const { segment, step, before } of chosen) {
    outputs[step]?.add(segment)
    for (const previous of before) chosen.add(previous)
  }
  return new Map(ran.map((step, at) => [step, [...(outputs[at] ?? [])].reverse()]))
}
