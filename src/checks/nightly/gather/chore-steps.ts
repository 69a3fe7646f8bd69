// Where a step's name does not say that it is a chore, its workflow may.
import { isRecord } from '../../../collections.js'
import { parseStructured, valueAt } from '../../../source/structured.js'
import { isChoreByDefinition } from '../rules/legs/chores.js'
import { factsOf } from '../rules/legs/facts.js'
import { doubtfulSteps } from '../rules/legs/steps.js'
import type { Leg } from './legs.js'
import type { NightlyReader } from './reader.js'
import { readWorkflow } from './workflow-file.js'

function stepsIn(workflow: unknown): Record<string, unknown>[] {
  const jobs = valueAt(workflow, 'jobs')
  return Object.values(isRecord(jobs) ? jobs : {})
    .flatMap((job) => valueAt(job, 'steps'))
    .filter(isRecord)
}

export async function withChores(leg: Leg, reader: NightlyReader): Promise<Leg> {
  const { job, run, policy } = leg
  // The steps of `caller / inner` are in another file.
  if (policy.step || job.name.includes(' / ')) return leg
  const names = doubtfulSteps(factsOf(leg)).map(({ name }) => name)
  if (!names.length) return leg
  const steps = stepsIn(await readWorkflow(reader, run.head_sha, (text) => parseStructured(policy.workflow, text)))
  const isChore = (name: string) => {
    const definitions = steps.filter((step) => step.name === name)
    return definitions.length > 0 && definitions.every(isChoreByDefinition)
  }
  return { ...leg, chores: names.filter(isChore) }
}
