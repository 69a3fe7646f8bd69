// What the repository's own files add to the logs of the judged run.
import { ownCheckouts, type Leg } from '../leg.js'
import { findHiddenLabel } from './hidden-label.js'
import type { NightlyReader, Search } from './reader.js'

async function readDefinitions({ job, run, log }: Leg, reader: NightlyReader): Promise<Leg['definitions']> {
  const hasQuietStep = log?.parts.some((part) => part.has('step-failed', 'interrupted', 'inner-skipped'))
  const isNeeded = reader.needsDefinitions(job) || (job.conclusion === 'success' && hasQuietStep)
  return isNeeded ? reader.workflowAt(run.head_sha).definitionsOf(job) : undefined
}

/** `ref: main` gets whatever that branch holds by then. */
async function findMovedBranch(leg: Leg, { code }: NightlyReader): Promise<string | undefined> {
  const commit = ownCheckouts(leg).find(({ branch }) => branch === leg.run.head_branch)?.commit
  if (commit === undefined || !(await code.isKnown(commit))) return undefined
  return (await code.differenceFrom(commit)) && commit
}

export async function withSourceFacts(search: Search, reader: NightlyReader, isFirstRelease: boolean): Promise<Search> {
  if (search.found !== 'run') return search
  const { files } = reader.subject.revisionAt(search.run.head_sha)
  const legs = search.legs.map(async (leg) => {
    const [definitions, branchMovedTo, bootstrapIn] = await Promise.all([
      readDefinitions(leg, reader),
      findMovedBranch(leg, reader),
      // A first release may be a self-update.
      isFirstRelease ? undefined : findHiddenLabel(leg, files),
    ])
    return { ...leg, definitions, branchMovedTo, bootstrapIn }
  })
  return { ...search, legs: await Promise.all(legs) }
}
