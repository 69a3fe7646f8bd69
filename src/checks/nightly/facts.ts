// What is gathered of each nightly, for its rules.
import type { Job, Run } from '../../github/workflows.js'
import type { Version } from '../../version.js'
import type { Branches } from './gather/branches.js'
import type { Leg } from './gather/legs.js'
import type { Search } from './gather/reader.js'
import type { WayToStart } from './gather/way-to-start.js'
import type { NightlyPolicy } from './policy.js'

export interface Earlier {
  /** The judged run's other attempts, the red jobs of other runs, and the green jobs of the newest. */
  legs: Leg[]
  /** How the job's legs ended in the other runs of the tested commit, newest first. */
  onTestedCommit: { run: Run; job: Job }[]
}

interface Baseline {
  label: string
  version: Version
}

/** What came of `start-nightly`. */
export type Start = { outcome: 'started' } | { outcome: 'unconfirmed' } | { outcome: 'not started'; why: string }

export interface NightlyFacts {
  policy: NightlyPolicy
  commit: string
  branches: Branches
  search: Search
  ageHours: number
  earlier: Earlier
  previous?: Baseline
  /** Refused tags that were published all the same. */
  published: Baseline[]
  /** The tested commit is a strict ancestor of the previous release. */
  predatesPrevious: boolean
  /** What the notes tell operators to do about an update that the service refuses. */
  declaration?: string
  /** Looked for only where something blocks. */
  wayToStart?: WayToStart
  /** `start-nightly` is on. */
  mayStart: boolean
  start?: Start
}

export type Facts = { leftOut: string } | { leftOut?: undefined; nightlies: NightlyFacts[] }
