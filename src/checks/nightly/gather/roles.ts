// Which executions of the job must give proof, and which only stand beside those.
import type { Job } from '../../../github/workflows.js'
import type { Role } from '../leg.js'
import type { NightlyPolicy } from '../policy.js'

/** `nightly (3.12) / update (gcp)` is the job `update` of the caller `nightly (3.12)`. A job of its own has no caller. */
function partsOf({ name }: Job): { caller: string; inner: string } {
  // A matrix value may hold a slash too.
  const slash = name.replace(/\([^()]*\)/g, (values) => '_'.repeat(values.length)).lastIndexOf(' / ')
  if (slash === -1) return { caller: '', inner: '' }
  return { caller: name.slice(0, slash), inner: name.slice(slash + ' / '.length).replace(/ \(.*/, '') }
}

/** `seenIn` are the jobs that show the upgrade test. Their matrix siblings must too, and each caller needs one. */
export function roleFinder(jobs: Job[], seenIn: Job[], { tests, legs }: NightlyPolicy): (job: Job) => Role {
  const testJobs = new Set(seenIn.map((job) => partsOf(job).inner))
  const isTestJob = (job: Job) => testJobs.has(partsOf(job).inner)
  const callersWithTest = new Set(jobs.filter(isTestJob).map((job) => partsOf(job).caller))
  return (job) => {
    if (typeof tests === 'string' && !isTestJob(job) && callersWithTest.has(partsOf(job).caller)) return 'other job'
    return legs === 'any' && seenIn.length && !seenIn.includes(job) ? 'shard' : 'proof'
  }
}
