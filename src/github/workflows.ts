import * as z from 'zod/mini'
import { memo, once } from '../async.js'
import { sleep } from '../clock.js'
import { ConfigError } from '../errors.js'
import { inMiB, LIMITS } from '../limits.js'
import { quote } from '../text.js'
import { collect, json, listUnder, sha, type Body } from './bodies.js'
import type { Client } from './client.js'
import { dispatch, type Dispatch } from './dispatch.js'
import { pagedList } from './lists.js'
import { defaultBranch } from './refs.js'

const time = z.pipe(z.pipe(z.string(), z.transform(Date.parse)), z.number())
const progress = { status: z.nullable(z.string()), conclusion: z.nullable(z.string()) }
const period = { started_at: z.nullish(time), completed_at: z.nullish(time) }

const run = z.object({
  ...progress,
  id: z.number(),
  run_number: z.number(),
  run_attempt: z._default(z.number(), 1),
  event: z.string(),
  head_branch: z.nullable(z.string()),
  head_sha: sha,
  created_at: time,
  html_url: z.string(),
  repository: z.object({ id: z.number() }),
  head_repository: z.nullish(z.object({ id: z.number() })),
})
const step = z.object({ ...progress, ...period, name: z.string() })
const job = z.object({
  ...progress,
  ...period,
  id: z.number(),
  run_attempt: z._default(z.number(), 1),
  name: z.string(),
  html_url: z.nullish(z.string()),
  steps: z._default(z.array(step), []),
})
const artifact = z.object({ id: z.number(), name: z.string(), expired: z.boolean(), created_at: time })
const workflow = z.object({ path: z.string(), state: z.string() })
const runs = listUnder('workflow_runs', run)
const jobs = listUnder('jobs', job)
const artifacts = listUnder('artifacts', artifact)
const workflows = listUnder('workflows', workflow)

export type Run = z.output<typeof run>
export type Job = z.output<typeof job>
export type JobStep = z.output<typeof step>
export type Artifact = z.output<typeof artifact>
export type Workflow = z.output<typeof workflow>

const DOWNLOAD = { download: true, absent: [404, 410] }
const SECOND_LOOK_MS = 1000

/** GitHub sometimes lacks for a moment what it has, and a tag may be deleted for that lack. */
async function onceMoreIf<Value>(isLacking: (value: Value) => boolean, ask: () => Promise<Value>): Promise<Value> {
  const first = await ask()
  if (!isLacking(first)) return first
  await sleep(SECOND_LOOK_MS)
  return ask()
}

/** Lists that are read once, until they are forgotten. */
function rememberedLists(client: Client) {
  const { actions } = client.rest
  return {
    runs: memo(async (file: string) => {
      // Unfiltered, since filtered lists come from a search index that can lag for days.
      const open = async () => {
        const list = pagedList(client, actions.listWorkflowRuns, { workflow_id: file }, runs, [404])
        return { list, firstPage: await list(() => true) }
      }
      return (await onceMoreIf(({ firstPage }) => firstPage?.length === 0, open)).list
    }),
    workflow: memo((file: string) =>
      client.find(client.request(actions.getWorkflow, { workflow_id: file }), json(workflow)),
    ),
    workflows: pagedList(client, actions.listRepoWorkflows, {}, workflows),
    jobs: memo((id: number) => pagedList(client, actions.listJobsForWorkflowRun, { run_id: id, filter: 'all' }, jobs)),
    artifacts: memo((id: number) => pagedList(client, actions.listWorkflowRunArtifacts, { run_id: id }, artifacts)),
  }
}

/** Runs, jobs, logs and artifacts. Lists are remembered, so asking early for one warms it. */
export class Workflows {
  readonly defaultBranch: () => Promise<string>
  private lists: ReturnType<typeof rememberedLists>

  constructor(private readonly client: Client) {
    this.defaultBranch = once(() => defaultBranch(client))
    this.lists = rememberedLists(client)
  }

  /** Lists are read afresh from here on. */
  forget(): void {
    this.lists = rememberedLists(this.client)
  }

  /** As many pages as are `enough`. Undefined where there is no such workflow. */
  async runs(file: string, enough: (runs: Run[]) => boolean): Promise<Run[] | undefined> {
    return (await this.lists.runs(file))(enough)
  }

  /** Always read afresh. Undefined where there is no such run, as for a moment after it was started. */
  run(id: number): Promise<Run | undefined> {
    return this.client.find(this.client.request(this.client.rest.actions.getWorkflowRun, { run_id: id }), json(run))
  }

  /** `ref` is a branch or a tag. */
  dispatch(file: string, ref: string): Promise<Dispatch> {
    return dispatch(this.client, file, ref)
  }

  async all(): Promise<Workflow[]> {
    return (await this.lists.workflows()) ?? []
  }

  async state(file: string): Promise<string | undefined> {
    return (await this.lists.workflow(file))?.state
  }

  /** The jobs of every attempt. */
  async jobs({ id }: Pick<Run, 'id'>): Promise<Job[]> {
    const listed = (await this.lists.jobs(id)()) ?? []
    // A list that grows between pages can repeat a job. The later copy is the fresher.
    return [...new Map(listed.map((one) => [one.id, one])).values()]
  }

  log<Value>({ id, steps }: Job, read: (body: Body) => Promise<Value>): Promise<Value | undefined> {
    const { client } = this
    const request = client.request(client.rest.actions.downloadJobLogsForWorkflowRun, { job_id: id })
    // A job that never started has no log.
    const isLacking = (log?: Value) => log === undefined && steps.length > 0
    return onceMoreIf(isLacking, () => client.find(request, read, DOWNLOAD))
  }

  async artifacts({ id }: Pick<Run, 'id'>): Promise<Artifact[]> {
    return (await this.lists.artifacts(id)()) ?? []
  }

  download({ id, name }: Artifact): Promise<Uint8Array | undefined> {
    const error = () =>
      new ConfigError(
        `The artifact ${quote(name)} is larger than the limit of ${inMiB(LIMITS.artifactBytes)}.`,
        'Upload the JUnit reports as an artifact of their own.',
      )
    const read = (body: Body) => collect(body, { bytes: LIMITS.artifactBytes, error })
    const { client } = this
    const request = client.request(client.rest.actions.downloadArtifact, { artifact_id: id, archive_format: 'zip' })
    const isLacking = (bytes?: Uint8Array) => bytes === undefined
    return onceMoreIf(isLacking, () => client.find(request, read, DOWNLOAD))
  }
}
