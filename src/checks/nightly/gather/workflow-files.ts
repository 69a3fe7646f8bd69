// The nightly's workflow at one commit, with the workflows of this repository that it calls.
import { once } from '../../../async.js'
import { isRecord } from '../../../collections.js'
import type { Job, JobStep } from '../../../github/workflows.js'
import type { Snapshot } from '../../../repository/snapshot.js'
import { parseStructured, valueAt } from '../../../source/structured.js'
import { jobMatcher, nameMatcher } from '../jobs.js'
import { WORKFLOWS } from '../same-code/paths.js'

/** A step's keys, as YAML has them. Every scalar is a string. */
export type StepDefinition = Record<string, unknown>

/** `uses: ./.github/workflows/upgrade.yml` */
const CALLED = /\.github\/workflows\/[\w.-]+\.ya?ml/g
/** `${{ matrix.os }}` */
const EXPRESSION = /\$\{\{.*?\}\}/g

/** Bars that no shell sees: `run: |`, `if: a || b`, `${{ a || 'b' }}` */
const OTHER_BARS = /(?::|^ *-) +\|[-+\d]* *(?:#.*)?$|^[ -]*if:.*|\$\{\{(?:[^'{}]|'[^'|]*')*\}\}/gm
/** Ways to stay green after a failure. */
const HIDES_FAILURES = [
  /continue-on-error/,
  /\|(?!\|? *exit [1-9])/, // `| tee log` and `|| true`, but not `|| exit 1`
  /\bset \+e|shell:.*\{0\}/, // `shell: bash -l {0}` has no `-e`
  /uses:.*\.ya?ml@/, // another repository's workflow
]

const shownAs = (name: unknown) => String(name).trim().replace(EXPRESSION, '*')

/** GitHub calls a step without a name after its action, or after the first line of its script. */
const stepNameOf = ({ name, uses, run }: StepDefinition) =>
  shownAs(name ?? `Run ${shownAs(uses ?? run).replace(/\n.*/s, '')}`)

export class WorkflowFiles {
  readonly path: string

  constructor(
    private readonly files: Snapshot,
    name: string,
  ) {
    this.path = WORKFLOWS + name
  }

  /** By path. A file that is absent or unreadable is left out. */
  readonly texts = once(async () => {
    const texts = new Map<string, string>()
    // A set's loop also visits what is added to it.
    const paths = new Set([this.path])
    for (const path of paths) {
      const text = await this.read(path, (whole) => whole)
      if (text === undefined) continue
      texts.set(path, text)
      for (const [called] of text.matchAll(CALLED)) paths.add(called)
    }
    return texts
  })

  /** Each has its name as GitHub shows it, with `*` for an expression. */
  readonly jobs = once(async () => {
    const workflows = [...(await this.texts()).keys()].map(async (path) => {
      const jobs = valueAt(await this.read(path, (text) => parseStructured(path, text)), 'jobs')
      return Object.entries(isRecord(jobs) ? jobs : {}).map(([id, job]) => ({
        name: shownAs(valueAt(job, 'name') ?? id),
        steps: [valueAt(job, 'steps')].flat().filter(isRecord),
      }))
    })
    return (await Promise.all(workflows)).flat()
  })

  /** For each step of a job that ran, the definitions that it may have. */
  async definitionsOf(job: Job): Promise<Map<JobStep, StepDefinition[]>> {
    const steps = (await this.jobs()).filter(({ name }) => jobMatcher(name).test(job.name)).flatMap((one) => one.steps)
    return new Map(job.steps.map((step) => [step, steps.filter((one) => nameMatcher(stepNameOf(one)).test(step.name))]))
  }

  /** Whether a run may read green although a test failed. */
  async mayHideFailures(): Promise<boolean> {
    const all = [...(await this.texts()).values()].join('\n').replace(OTHER_BARS, '')
    return HIDES_FAILURES.some((way) => way.test(all))
  }

  private async read<Value>(path: string, parse: (text: string) => Value | Promise<Value>): Promise<Value | undefined> {
    const file = await this.files.file(path)
    return file && (await this.files.read(file, parse)).value
  }
}
