import * as z from 'zod/mini'
import { early, once } from '../async.js'
import { ConfigError } from '../errors.js'
import { inMiB, LIMITS } from '../limits.js'
import { quote } from '../text.js'
import { collect, json, type Body, type Client, type Schema } from './client.js'
import { defaultBranch, sha } from './refs.js'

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

export type Run = z.output<typeof run>
export type Job = z.output<typeof job>
export type JobStep = z.output<typeof step>
export type Artifact = z.output<typeof artifact>
export type Workflow = z.output<typeof workflow>

const under = <Item>(key: string, item: Schema<Item>): Schema<Item[]> =>
  z.pipe(
    z.object({ [key]: z.array(item) }),
    z.transform((page) => page[key] ?? []),
  )

const GONE = [404, 410]

/** Runs, jobs, logs and artifacts. */
export class Workflows {
  readonly defaultBranch: () => Promise<string>
  private guess?: { file: string; runs: Promise<Run[] | undefined> }

  constructor(private readonly client: Client) {
    this.defaultBranch = once(() => defaultBranch(client))
  }

  /** Asks for the newest runs before the policy has confirmed the workflow's name. */
  expect(file: string): void {
    this.guess = { file, runs: early(this.listRuns(file, () => true)) }
    void early(this.defaultBranch())
  }

  /** Undefined where there is no such workflow. */
  async runs(file: string, enough: (runs: Run[]) => boolean): Promise<Run[] | undefined> {
    const { guess } = this
    this.guess = undefined
    if (guess?.file !== file) return this.listRuns(file, enough)
    const firstPage = await guess.runs
    return !firstPage || firstPage.length < 100 || enough(firstPage) ? firstPage : this.listRuns(file, enough)
  }

  async all(): Promise<Workflow[]> {
    return (await this.client.list({ path: '/actions/workflows' }, under('workflows', workflow))) ?? []
  }

  async state(file: string): Promise<string | undefined> {
    return (await this.client.find({ path: `/actions/workflows/${encodeURIComponent(file)}` }, json(workflow)))?.state
  }

  /** The jobs of every attempt. */
  async jobs({ id }: Run): Promise<Job[]> {
    const request = { path: `/actions/runs/${id}/jobs`, query: { filter: 'all' } }
    const listed = (await this.client.list(request, under('jobs', job))) ?? []
    // A list that grows between pages can repeat a job. The later copy is the fresher.
    return [...new Map(listed.map((one) => [one.id, one])).values()]
  }

  log<Value>({ id }: Job, read: (body: Body) => Promise<Value>): Promise<Value | undefined> {
    return this.client.find({ path: `/actions/jobs/${id}/logs` }, read, GONE)
  }

  async artifacts({ id }: Run): Promise<Artifact[]> {
    return (await this.client.list({ path: `/actions/runs/${id}/artifacts` }, under('artifacts', artifact))) ?? []
  }

  download({ id, name }: Artifact): Promise<Uint8Array | undefined> {
    const error = () =>
      new ConfigError(
        `The artifact ${quote(name)} is larger than the limit of ${inMiB(LIMITS.artifactBytes)}.`,
        'Upload the JUnit reports as an artifact of their own.',
      )
    const read = (body: Body) => collect(body, { bytes: LIMITS.artifactBytes, error })
    return this.client.find({ path: `/actions/artifacts/${id}/zip` }, read, GONE)
  }

  // Unfiltered, since filtered lists come from a search index that can lag for days.
  private listRuns(file: string, enough: (runs: Run[]) => boolean): Promise<Run[] | undefined> {
    const path = `/actions/workflows/${encodeURIComponent(file)}/runs`
    return this.client.list({ path }, under('workflow_runs', run), { absent: [404], enough })
  }
}
