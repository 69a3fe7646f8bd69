// Asks each check what it finds, fits the result to the past releases, and tries it on the last of them.
import type { Discovery, Doubt, Project, Setting } from '../../checks/discovery.js'
import { judgeLast } from '../../checks/discovery/tuning.js'
import { CHECKS } from '../../checks/index.js'
import type { Report } from '../../report/report.js'
import { draftOf } from './draft.js'

const RELEASES_TRIED = 5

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

async function ask(check: (typeof CHECKS)[number], project: Project) {
  const { discover } = await check.init()
  return { title: check.title, ...(await discover(project)) }
}

export async function survey(project: Project): Promise<Survey> {
  const discoveries = await Promise.all(CHECKS.map((check) => ask(check, project)))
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
