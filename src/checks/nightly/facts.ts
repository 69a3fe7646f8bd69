// What is gathered of each nightly, for its rules.
import type { Job, Run } from '../../github/workflows.js'
import type { Version } from '../../version.js'
import type { Branches } from './gather/branches.js'
import type { FoundRun, Search } from './gather/reader.js'
import type { StartingPoint } from './gather/starting-point.js'
import type { Leg } from './leg.js'
import type { NightlyPolicy } from './policy.js'

/** The other tries on the same code. */
export interface Earlier {
  /** The judged run's other attempts, the red jobs of other runs, and the green jobs that may hide a red. */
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
  /** A run of this commit has not ended, whatever started it. */
  underWay: boolean
  previous?: Baseline
  /** Tags above the previous release that users may have all the same. */
  published: Baseline[]
  /** The tested commit is a strict ancestor of the previous release. */
  predatesPrevious: boolean
  /** What the notes tell operators to do about an update that the service refuses. */
  declaration?: string
  /** This policy and the previous release's both say `waivable`. */
  emergencyAgreed: boolean
  inPullRequest: boolean
  /** `start-nightly` is on. */
  mayStart: boolean
  /** Looked for only once the nightly is known to block. */
  startingPoint?: StartingPoint
  start?: Start
}

export type Facts = { leftOut: string } | { leftOut?: undefined; nightlies: NightlyFacts[] }

/** The judged run, if it tested the judged code. */
export const ofThisCode = (search: Search): FoundRun | undefined =>
  search.found === 'run' && !search.difference ? search : undefined
