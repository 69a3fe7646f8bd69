// Asks each finder what it sees, fits the result to the past releases, and tries it on the last of them.
import type { Discovery, Doubt, Project, Setting } from './discovery.js'
import { judgeLast } from './tuning.js'
import type { Report } from '../report/report.js'
import { draftOf } from './draft.js'
import { discover as formats } from './formats/index.js'
import { discover as golden } from './golden.js'
import { discover as migrations } from './migrations/index.js'
import { discover as nightly } from './nightly/index.js'
import { discover as notes } from './notes.js'
import { discover as protos } from './protos.js'
import { discover as surfaces } from './surfaces/index.js'
import { discover as version } from './version.js'

const RELEASES_TRIED = 5

/** By the title of their row. */
export const FINDERS = {
  Nightly: nightly,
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
  doubts: Doubt[]
  /** Whether anything is left to guard, once what the gate cannot read is taken out. */
  guards: boolean
  /** What the gate would have said of the last releases, oldest first. */
  trials: Report[]
}

export async function survey(project: Project): Promise<Survey> {
  const discoveries = await Promise.all(
    Object.entries(FINDERS).map(async ([title, find]) => ({ title, ...(await find(project)) })),
  )
  let settings = discoveries.flatMap((one) => one.settings ?? [])
  let doubts = discoveries.flatMap((one) => one.doubts ?? [])
  let choices: string[] = []
  for (const { tune } of discoveries.toReversed()) {
    const tuning = await tune?.(draftOf(settings))
    settings = settings.concat(tuning?.settings ?? [])
    doubts = doubts.concat(tuning?.doubts ?? [])
    choices = choices.concat(tuning?.choices ?? [])
  }

  const takenOut = settings.filter(({ value }) => value === undefined).map(({ path }) => path)
  const isKept = ({ path }: Setting) => !takenOut.some((gone) => gone.every((name, at) => name === path[at]))
  const guards = discoveries.some((one) => one.guards && one.settings?.some(isKept))
  const trials = guards ? await judgeLast(project, RELEASES_TRIED, draftOf(settings), true) : []
  return { discoveries, settings, choices, doubts, guards, trials }
}
