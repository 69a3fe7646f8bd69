// Finds what is stored, fits that to the past releases, and then settles the upgrade test.
import type { Report } from '../report/report.js'
import type { Choice, Discovery, Offer, Project, Setting } from './discovery.js'
import { draftOf } from './draft.js'
import { discover as formats } from './formats/index.js'
import { discover as golden } from './golden.js'
import { discover as migrations } from './migrations/index.js'
import { findNightly } from './nightly/index.js'
import { discover as notes } from './notes.js'
import { discover as protos } from './protos.js'
import { discover as surfaces } from './surfaces/index.js'
import { entriesOf, judgeLast } from './tuning.js'
import { findUpgradeTest } from './upgrade.js'
import { discover as version } from './version.js'

const RELEASES_TRIED = 5

/** By the title of their row. */
export const FINDERS = {
  Version: version,
  'Release notes': notes,
  Surfaces: surfaces,
  Formats: formats,
  Migrations: migrations,
  'Golden files': golden,
  Protos: protos,
}

export interface Survey {
  discoveries: (Discovery & { title: string })[]
  settings: Setting[]
  choices: string[]
  offers: Offer[]
  /** Whether anything is left to guard, once what the gate cannot read is taken out. */
  guards: boolean
  /** What the gate would have said of the last releases, oldest first. */
  trials: Report[]
}

async function findStoredState(project: Project) {
  const discoveries = await Promise.all(
    Object.entries(FINDERS).map(async ([title, find]) => ({ title, ...(await find(project)) })),
  )
  const settings = discoveries.flatMap((one) => one.settings ?? [])
  const offers = discoveries.flatMap((one) => one.offers ?? [])
  const choices: string[] = []
  for (const { tune } of discoveries.toReversed()) {
    const tuning = await tune?.(draftOf(settings))
    settings.push(...(tuning?.settings ?? []))
    offers.push(...(tuning?.offers ?? []))
    choices.push(...(tuning?.choices ?? []))
  }
  return { discoveries, settings, offers, choices }
}

export async function survey(project: Project, choice?: Choice): Promise<Survey> {
  const stored = await findStoredState(project)
  const draft = draftOf(stored.settings)
  const { nightlies: [setUp] = [], ...upgrade } = await findUpgradeTest(project, draft)
  const nightly = await findNightly(project, choice, setUp)
  const proof = [
    { title: 'Upgrade test', ...upgrade },
    { title: 'Nightly', ...nightly },
  ]
  const guards =
    nightly.nightlies !== undefined || [draft.formats, draft.surfaces].some((part) => entriesOf(part).length > 0)
  return {
    discoveries: [...proof, ...stored.discoveries],
    settings: [...proof.flatMap((one) => one.settings ?? []), ...stored.settings],
    offers: [...proof.flatMap((one) => one.offers ?? []), ...stored.offers],
    choices: stored.choices,
    guards,
    trials: guards ? await judgeLast(project, RELEASES_TRIED, draft, true) : [],
  }
}
