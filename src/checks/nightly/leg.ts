// One execution of the nightly's job: a leg of its matrix, or a job of the workflow that it calls.
import type { Job, JobStep, Run } from '../../github/workflows.js'
import type { Checkout } from '../../test-output/checkouts.js'
import { Evidence, RED_CLASSES } from '../../test-output/evidence.js'
import type { Segment } from '../../test-output/steps.js'
import type { StepDefinition } from './gather/workflow-files.js'
import type { NightlyPolicy } from './policy.js'

export interface JUnit {
  evidence: Evidence
  /** What must each be proof: every artifact of a matrix, or else all as one. */
  parts: Evidence[]
  /** Continues a sentence about the artifact. */
  problem?: string
  /** The problem is an upload that may yet be listed. */
  missing?: boolean
}

/**
 * What is asked of a leg.
 * - `proof`: the upgrade test must have passed in it.
 * - `shard`: under `legs: any`, another leg has the proof. This one may not be red, or skip the upgrade test.
 * - `other job`: it stands beside the upgrade test's job in a called workflow, and need only not be red.
 */
export type Role = 'proof' | 'shard' | 'other job'

export interface Leg {
  policy: NightlyPolicy
  run: Run
  job: Job
  role: Role
  /** The steps that `step` names. Empty without it. */
  named: JobStep[]
  /** Absent where the log is gone. `parts` are the outputs that count, in order. */
  log?: { parts: Evidence[]; byStep: Map<JobStep, Segment[]>; checkouts: Checkout[] }
  junit?: JUnit
  /** What the steps that count printed. */
  printed: Evidence
  /** The test results: the artifact's if the policy names one, else the log's. */
  results: Evidence
  /** Classes and labels count from both. */
  all: Evidence
  /** What is not there yet, and may still come. */
  pending?: 'log' | 'artifact'
  /** A file by which the upgrade test can update the code to itself, where no label says whether it did. */
  bootstrapIn?: string
  /** How the workflow defines the steps. Read only where the log leaves a question. */
  definitions?: Map<JobStep, StepDefinition[]>
  /** The job checked out the run's branch by name, and got this commit, which has other code. */
  branchMovedTo?: string
}

export const isGreen = ({ job }: Leg): boolean => job.conclusion === 'success'

/** The policy names the upgrade test by a regex. */
export const hasRegex = ({ policy }: Leg): boolean => typeof policy.tests === 'string'

export const urlOf = ({ job, run }: Leg): string => job.html_url ?? run.html_url

export const outputOf = ({ log }: Leg, ...steps: JobStep[]): Evidence =>
  Evidence.merge(steps.flatMap((step) => log?.byStep.get(step) ?? []).map(({ evidence }) => evidence))

export const hasTestOutput = (output: Evidence): boolean =>
  output.has('started', 'passed', 'failed', 'skipped', ...RED_CLASSES)

/** A runner said that it selected no test, and none ran any. */
export const ranNoTest = (output: Evidence): boolean =>
  output.has('empty') && !output.has('passed', 'quiet', 'task-ran')

/** Whether the upgrade test's name is there, however it ended. */
export const showsUpgradeTest = (output: Evidence): boolean =>
  output.has('proof', 'proof-failed', 'proof-skipped', 'proof-replayed')

export const hasLabel = (output: Evidence): boolean => output.has('cross-version', 'bootstrap')

/** Whether any test that passed will do as the upgrade test. */
export const anyTestWillDo = ({ policy, all }: Leg): boolean =>
  policy.tests === false || (policy.tests === undefined && hasLabel(all))

/** The checkouts of the run's own repository. */
export const ownCheckouts = ({ log, run }: Leg): Checkout[] =>
  (log?.checkouts ?? []).filter(({ repository }) =>
    run.html_url.toLowerCase().includes(`/${repository.toLowerCase()}/actions/runs/`),
  )
