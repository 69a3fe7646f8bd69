// Fits each format to the project's past: since when it exists, and what its migration releases have had.
import { codesOf } from '../../report/report.js'
import { quote } from '../../text.js'
import { bumpBetween, satisfies } from '../../version.js'
import type { Draft, PastRelease, Project, Tuning } from '../discovery.js'
import { entriesOf, firstReadable, joinTunings, leftOut, whyNoisy } from '../tuning.js'
import { isBelow } from '../../checks/scope.js'

const MOST_RELEASES = 60
const MOST_MIGRATIONS = 10
/** Fewer show no habit. */
const LEAST_MIGRATIONS = 3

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

/** The strictest that four fifths of these migrations met. */
async function chooseNeeds(project: Project, policy: Draft, steps: Step[]): Promise<{ needs: string; why: string }> {
  if (steps.length < LEAST_MIGRATIONS)
    return { needs: 'breaking', why: 'too few releases migrated it to show a habit, so the default stands' }
  const isHabit = (some: unknown[]) => some.length * 5 >= steps.length * 4
  const share = (some: unknown[]) => `${some.length} of its last ${steps.length} migrations`
  const minors = steps.filter(({ release, previous }) =>
    satisfies(bumpBetween(previous.version, release.version), 'minor'),
  )
  if (!isHabit(minors)) return { needs: 'nothing', why: `only ${share(minors)} had a minor bump` }
  const reports = await Promise.all(minors.map((step) => project.judge(policy, { ...step, withNotes: true })))
  const announced = reports.filter(
    (report) => !codesOf(report, 'block').some((code) => /^(?:changelog|error)\./.test(code)),
  )
  if (!isHabit(announced))
    return { needs: 'minor', why: `only ${share(announced)} had a breaking entry in a changelog` }
  return { needs: 'breaking', why: `${share(announced)} had that bump and a breaking entry` }
}

async function tuneFormat(project: Project, draft: Draft, name: string, spec: Draft): Promise<Tuning> {
  const path = ['formats', name]
  const alone = { changelog: draft.changelog, formats: { [name]: spec } }
  const { since, trouble } = await firstReadable(project, alone)
  if (trouble) return leftOut({ path, value: spec }, trouble)
  const isOnlyFrozen = spec.golden !== undefined && spec.version === undefined
  const noise = isOnlyFrozen && (await whyNoisy(project, { formats: { [name]: { ...spec, since } } }, 'golden.', since))
  if (noise) return leftOut({ path, value: spec }, noise)
  const tuning: Tuning = { settings: [], choices: [], offers: [] }
  // Protos and golden files alone never make a migration release.
  if ((spec.version ?? spec.migrations) && !spec.needs) {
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
