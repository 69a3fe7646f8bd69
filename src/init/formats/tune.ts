// Fits each format to the project's past: since when it exists, and what its migration releases have had.
import { codesOf } from '../../report/report.js'
import { quote, quoteAll } from '../../text.js'
import { bumpBetween, satisfies } from '../../version.js'
import type { Draft, PastRelease, Project, Tuning } from '../discovery.js'
import { entriesOf, firstReadable, joinTunings, leftOut, whyUnreadable } from '../tuning.js'
import { isBelow } from '../../checks/scope.js'

const MOST_RELEASES = 40
const MOST_MIGRATIONS = 3

interface Step {
  release: PastRelease
  previous: PastRelease
}

/** The last releases that migrated the one format of `policy`, newest first. To bring it in is no migration. */
async function lastMigrations(project: Project, policy: Draft, since: string | undefined): Promise<Step[]> {
  const [newest, ...earlier] = project.releases
    .filter((one) => !isBelow(one, since))
    .slice(-MOST_RELEASES)
    .reverse()
  const steps: Step[] = []
  let release = newest
  for (const previous of earlier) {
    if (!release || steps.length === MOST_MIGRATIONS) break
    if ((await project.judge(policy, { release, previous })).migrationRelease) steps.push({ release, previous })
    release = previous
  }
  return steps
}

async function chooseNeeds(project: Project, policy: Draft, steps: Step[]): Promise<{ needs: string; why: string }> {
  const tags = (some: Step[]) => quoteAll(some.map(({ release }) => release.tag).reverse())
  if (!steps.length) return { needs: 'breaking', why: 'no recent release migrated it, so the default stands' }
  const patches = steps.filter(
    ({ release, previous }) => !satisfies(bumpBetween(previous.version, release.version), 'minor'),
  )
  if (patches.length) return { needs: 'nothing', why: `a patch release migrated it (${tags(patches)})` }
  const reports = await Promise.all(steps.map((step) => project.judge(policy, { ...step, withNotes: true })))
  const silent = steps.filter(
    (_, at) => reports[at] && codesOf(reports[at], 'block').some((code) => /^(?:changelog|error)\./.test(code)),
  )
  if (silent.length) return { needs: 'minor', why: `${tags(silent)} migrated it with no breaking entry in a changelog` }
  return { needs: 'breaking', why: `${tags(steps)} migrated it with that bump and a breaking entry` }
}

async function tuneFormat(project: Project, draft: Draft, name: string, spec: Draft): Promise<Tuning> {
  const path = ['formats', name]
  const alone = { changelog: draft.changelog, formats: { [name]: spec } }
  const fault = await whyUnreadable(project, alone)
  if (fault) return leftOut({ path, value: spec }, fault)
  const since = await firstReadable(project, alone)
  const tuning: Tuning = { settings: [], choices: [], doubts: [] }
  // Protos and golden files alone never make a migration release.
  if (spec.version ?? spec.migrations) {
    const { needs, why } = await chooseNeeds(project, alone, await lastMigrations(project, alone, since))
    tuning.settings.push({ path: [...path, 'needs'], value: needs })
    tuning.choices.push(`${quote(name)} has ${quote(`needs: ${needs}`)}: ${why}.`)
  }
  if (since) {
    tuning.settings.push({ path: [...path, 'since'], value: since })
    tuning.choices.push(`${quote(name)} has ${quote(`since: ${since}`)}: earlier releases did not have it there.`)
  }
  return tuning
}

export async function tuneFormats(project: Project, draft: Draft): Promise<Tuning> {
  return joinTunings(
    await Promise.all(entriesOf(draft.formats).map(([name, spec]) => tuneFormat(project, draft, name, spec))),
  )
}
