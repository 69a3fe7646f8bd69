// The project's workflows and their jobs.
import { posix } from 'node:path'
import { gatheredOnce } from '../../checks/scope.js'
import { isRecord } from '../../collections.js'
import { parseStructured, valueAt } from '../../source/structured.js'
import { wildcard } from '../../text.js'
import type { Project, Workflow } from '../discovery.js'

export interface WorkflowStep {
  /** As GitHub shows it, with `*` for what an expression fills in. */
  name: string
  script: string
}

export interface WorkflowJob {
  workflow: Workflow
  id: string
  /** As GitHub shows it, with `*` for what an expression fills in. */
  name: string
  condition: string
  /** The values of its matrix. */
  legs: string[]
  steps: WorkflowStep[]
}

/** GitHub allows no more. */
const DEEPEST_CALL = 10

function textAt(data: unknown, key: string): string | undefined {
  const value = valueAt(data, key)
  return typeof value === 'string' ? value : undefined
}
const listAt = (data: unknown, key: string): unknown[] => [valueAt(data, key) ?? []].flat()
const entriesAt = (data: unknown, key: string) => Object.entries([valueAt(data, key)].find(isRecord) ?? {})

function textsIn(data: unknown): string[] {
  if (typeof data === 'string') return [data]
  return typeof data === 'object' && data ? Object.values(data).flatMap(textsIn) : []
}

const withoutExpressions = (text: string) => text.replace(/\$\{\{[^}]*\}\}/g, '*').trim()

/** `on` is one event, a list of them, or a map with their filters. */
function eventsOf(data: unknown): unknown[] {
  const on = valueAt(data, 'on')
  return isRecord(on) ? Object.keys(on) : listAt(data, 'on')
}

function runsOnPushTo(data: unknown, branch: string): boolean {
  const has = (filter: string) => valueAt(data, `on.push.${filter}`) !== undefined
  const namesIt = (filter: string) =>
    listAt(data, `on.push.${filter}`).some((glob) => new RegExp(`^${wildcard(String(glob))}$`).test(branch))
  if (!eventsOf(data).includes('push')) return false
  if (has('branches-ignore')) return !namesIt('branches-ignore')
  return has('branches') || has('tags') ? namesIt('branches') : true
}

function workflowOf(path: string, data: unknown, defaultBranch: string): Workflow {
  const needsInput = entriesAt(data, 'on.workflow_dispatch.inputs').some(
    ([, input]) => String(valueAt(input, 'required')) === 'true' && valueAt(input, 'default') === undefined,
  )
  return {
    file: posix.basename(path),
    title: textAt(data, 'name') ?? path,
    crons: listAt(data, 'on.schedule').flatMap((entry) => textAt(entry, 'cron') ?? []),
    onPush: runsOnPushTo(data, defaultBranch),
    canBeStarted: eventsOf(data).includes('workflow_dispatch') && !needsInput,
  }
}

function stepOf(step: unknown): WorkflowStep {
  const command = textAt(step, 'run') ?? textAt(step, 'uses') ?? ''
  const [firstLine = ''] = command.trim().split('\n')
  return {
    name: withoutExpressions(textAt(step, 'name') ?? `Run ${firstLine}`),
    // Actions that retry a command take it as an input.
    script: textAt(step, 'run') ?? textAt(step, 'with.command') ?? '',
  }
}

/** `workflows` has each by its path, for the jobs that call one. */
function jobsIn(data: unknown, workflows: Map<string, unknown>, depth = 0): Omit<WorkflowJob, 'workflow'>[] {
  return entriesAt(data, 'jobs').flatMap(([id, job]) => {
    const own = {
      id,
      name: withoutExpressions(textAt(job, 'name') ?? id),
      condition: textAt(job, 'if') ?? '',
      legs: textsIn(valueAt(job, 'strategy.matrix')),
      steps: listAt(job, 'steps').map(stepOf),
    }
    const called = workflows.get(posix.normalize(textAt(job, 'uses') ?? ''))
    if (!called || depth === DEEPEST_CALL) return own
    // GitHub shows the job of a called workflow after that of its caller. A matrix adds its values in between.
    return jobsIn(called, workflows, depth + 1).map((inner) => ({
      ...inner,
      name: `${own.name}* / ${inner.name}`.replace('**', '*'),
      condition: own.condition,
    }))
  })
}

export const findJobs = gatheredOnce(async ({ files, defaultBranch }: Project): Promise<WorkflowJob[]> => {
  const listed = await files.glob(['.github/workflows/*.{yml,yaml}'])
  const readings = await Promise.all(listed.map((file) => files.read(file, (text) => parseStructured(file.path, text))))
  const workflows = new Map(listed.map(({ path }, at) => [path, readings[at]?.value]))
  return [...workflows]
    .filter(([, data]) => eventsOf(data).some((event) => event !== 'workflow_call'))
    .flatMap(([path, data]) => {
      const workflow = workflowOf(path, data, defaultBranch)
      return jobsIn(data, workflows).map((job) => ({ ...job, workflow }))
    })
})
