// With a regex for the upgrade test, a reusable workflow's other jobs need not give proof.
import type { Job } from '../../../github/workflows.js'
import type { Evidence } from '../../../test-output/evidence.js'

export const showsUpgradeTest = (evidence: Evidence): boolean =>
  evidence.has('proof', 'proof-failed', 'proof-skipped', 'proof-replayed')

/** `nightly (3.12) / update (gcp)` is the job `update` of the caller `nightly (3.12)`. A job of its own has no caller. */
function partsOf({ name }: Job): { caller: string; inner: string } {
  // A matrix value may hold a slash too.
  const slash = name.replace(/\([^()]*\)/g, (values) => '_'.repeat(values.length)).lastIndexOf(' / ')
  if (slash === -1) return { caller: '', inner: '' }
  return { caller: name.slice(0, slash), inner: name.slice(slash + ' / '.length).replace(/ \(.*/, '') }
}

/** `seenIn` are the jobs that show the upgrade test. Their matrix siblings must too, and each caller needs one. */
export function provingJobs(jobs: Job[], seenIn: Job[]): Job[] {
  const testJobs = new Set(seenIn.map((job) => partsOf(job).inner))
  const isTestJob = (job: Job) => testJobs.has(partsOf(job).inner)
  const callersWithTest = new Set(jobs.filter(isTestJob).map((job) => partsOf(job).caller))
  return jobs.filter((job) => isTestJob(job) || !callersWithTest.has(partsOf(job).caller))
}
