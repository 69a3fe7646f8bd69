// Finds the scheduled workflow, job and step that most look like an upgrade test.
import { posix } from 'node:path'
import { isRecord } from '../../collections.js'
import { parseStructured, valueAt } from '../../readers/structured.js'
import type { Snapshot } from '../../repository/snapshot.js'

export interface FoundNightly {
  workflow: string
  /** The workflow's `name`, by which `workflow_run` knows it. */
  title: string
  job: string
  step?: string
}

const UPGRADE = /dataflow|upgrade|update|compat|migrat/i
const TESTS =
  /\b(?:pytest|go test|cargo (?:test|nextest)|jest|vitest|mvnw?\b.*\b(?:test|verify)|gradlew?\b.*\btest|tox|nox|(?:npm|pnpm|yarn)(?: run)? test|(?:make|just) \S*test)/

const textOf = (data: unknown, key: string) => {
  const value = valueAt(data, key)
  return typeof value === 'string' ? value : undefined
}
/** What an expression expands to is not known here. */
const shownAs = (name: string) => name.replace(/\$\{\{.*?\}\}/g, '*').trim()

function candidatesIn(path: string, workflow: unknown): (FoundNightly & { score: number })[] {
  const jobs = valueAt(workflow, 'jobs')
  if (valueAt(workflow, 'on.schedule') === undefined || !isRecord(jobs)) return []
  return Object.entries(jobs).flatMap(([id, job]) => {
    const listed = valueAt(job, 'steps')
    const steps = (Array.isArray(listed) ? listed : []).flatMap((step: unknown) => {
      const script = textOf(step, 'run')
      const name = textOf(step, 'name') ?? `Run ${script?.trim().split('\n')[0] ?? ''}`
      const runsTests = script && (TESTS.test(script) || /\btests?\b/i.test(name))
      return runsTests ? [{ name, upgrades: UPGRADE.test(name + script) }] : []
    })
    const step = steps.findLast(({ upgrades }) => upgrades) ?? steps.at(-1)
    const name = textOf(job, 'name') ?? id
    const upgrades = UPGRADE.test(id + name + (textOf(job, 'uses') ?? ''))
    if (!step && !(upgrades && textOf(job, 'uses'))) return []
    const score =
      4 * Number(upgrades) + 2 * Number(step?.upgrades ?? false) + Number(/nightly/i.test(path) || UPGRADE.test(path))
    return [
      {
        workflow: posix.basename(path),
        title: textOf(workflow, 'name') ?? path,
        job: shownAs(name),
        step: step && shownAs(step.name),
        score,
      },
    ]
  })
}

export async function findNightly(files: Snapshot): Promise<FoundNightly | undefined> {
  const workflows = await files.glob(['.github/workflows/*.{yml,yaml}'])
  const found = await Promise.all(
    workflows.map(async (file) =>
      candidatesIn(file.path, (await files.read(file, (text) => parseStructured(file.path, text))).value),
    ),
  )
  return found.flat().sort((a, b) => b.score - a.score)[0]
}
