// The jobs that a schedule or a push to the default branch starts.
import { posix } from 'node:path'
import { isRecord } from '../../collections.js'
import { parseStructured, valueAt } from '../../source/structured.js'
import { wildcard } from '../../text.js'
import type { Project } from '../discovery.js'

export interface WorkflowStep {
  /** As GitHub shows it, with `*` for what an expression fills in. */
  name: string
  script: string
  /** Where the script runs. */
  folder: string
  condition?: string
}

export interface Workflow {
  file: string
  /** Its `name`, by which `workflow_run` knows it. */
  title: string
  crons: string[]
  onPush: boolean
  onDispatch: boolean
}

export interface WorkflowJob {
  workflow: Workflow
  id: string
  name: string
  condition?: string
  steps: WorkflowStep[]
}

function textAt(data: unknown, key: string): string | undefined {
  const value = valueAt(data, key)
  return typeof value === 'string' ? value : undefined
}
const listAt = (data: unknown, key: string): unknown[] => [valueAt(data, key) ?? []].flat()

export const withoutExpressions = (text: string): string => text.replace(/\$\{\{[^}]*\}\}/g, '*').trim()

/** `on` is one event, a list of them, or a map with their filters. */
function workflowOf(path: string, data: unknown, branches: string[]): Workflow {
  const on = valueAt(data, 'on')
  const events = isRecord(on) ? Object.keys(on) : listAt(data, 'on')
  const names = (key: string, branch: string) =>
    listAt(on, key).some((filter) => new RegExp(`^${wildcard(String(filter))}$`).test(branch))
  const onlyListed = ['push.branches', 'push.tags'].some((key) => valueAt(on, key) !== undefined)
  const ignoresOthers = valueAt(on, 'push.branches-ignore') !== undefined
  const takes = (branch: string) =>
    ignoresOthers ? !names('push.branches-ignore', branch) : !onlyListed || names('push.branches', branch)
  return {
    file: posix.basename(path),
    title: textAt(data, 'name') ?? path,
    crons: listAt(on, 'schedule').flatMap((entry) => textAt(entry, 'cron') ?? []),
    onPush: events.includes('push') && branches.some(takes),
    onDispatch: events.includes('workflow_dispatch'),
  }
}

function stepsOf(job: unknown, workflow: unknown): WorkflowStep[] {
  const usualFolder = [job, workflow].map((one) => textAt(one, 'defaults.run.working-directory')).find(Boolean)
  return listAt(job, 'steps').flatMap((step) => {
    const run = textAt(step, 'run')
    // Actions that retry a command, or start an emulator for it, take it as an input.
    const script = run ?? textAt(step, 'with.command') ?? textAt(step, 'with.script') ?? textAt(step, 'with.run')
    if (script === undefined) return []
    const unnamed = `Run ${(run ?? textAt(step, 'uses') ?? '').trim().split('\n')[0] ?? ''}`
    const folder = textAt(step, 'working-directory') ?? usualFolder ?? '.'
    const name = withoutExpressions(textAt(step, 'name') ?? unnamed)
    return { name, script, folder: folder.includes('$') ? '.' : posix.join(folder, '.'), condition: textAt(step, 'if') }
  })
}

function jobsOf(data: unknown): (Omit<WorkflowJob, 'workflow'> & { calls?: string })[] {
  const jobs = valueAt(data, 'jobs')
  return Object.entries(isRecord(jobs) ? jobs : {}).map(([id, job]) => ({
    id,
    name: withoutExpressions(textAt(job, 'name') ?? id),
    condition: textAt(job, 'if'),
    steps: stepsOf(job, data),
    calls: textAt(job, 'uses')?.replace(/^\.\//, ''),
  }))
}

export async function findJobs({ files, defaultBranches }: Project): Promise<WorkflowJob[]> {
  const listed = await files.glob(['.github/workflows/*.{yml,yaml}'])
  const readings = await Promise.all(listed.map((file) => files.read(file, (text) => parseStructured(file.path, text))))
  const parsed = new Map(listed.map(({ path }, at) => [path, readings[at]?.value]))
  return [...parsed].flatMap(([path, data]) => {
    const workflow = workflowOf(path, data, defaultBranches)
    if (!workflow.crons.length && !workflow.onPush) return []
    return jobsOf(data).flatMap((job) => {
      const called = jobsOf(parsed.get(job.calls ?? ''))
      // GitHub shows the job of a called workflow after that of its caller. A matrix adds its values in between.
      const inner = called.map((one) => ({
        ...one,
        id: `${job.id} ${one.id}`,
        name: `${job.name}* / ${one.name}`.replace('**', '*'),
      }))
      return (inner.length ? inner : [job]).map((one) => ({ ...one, condition: job.condition, workflow }))
    })
  })
}
