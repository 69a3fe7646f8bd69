import { codesOf, type Report } from '../../report/report.js'
import { quote } from '../../text.js'
import type { Discover, Draft, Project, Tuning } from '../discovery.js'
import { entriesOf, firstReadable, joinTunings, judgeLast, leftOut, whyUnreadable } from '../tuning.js'
import { isBelow } from '../../checks/scope.js'
import { findEntities } from './entities.js'
import { findModels } from './models.js'
import { findPublicApi } from './public-api.js'
import { findSerializers } from './serializers.js'
import { findStreamState } from './streams.js'
import { consequenceOf, type FoundSurface } from './surface.js'
import { findTables } from './tables.js'

/** A `migration` can be met only while its format is in force, so the surface starts no earlier than that. */
function laterOf({ releases }: Project, own: string | undefined, formats: unknown): string | undefined {
  if (typeof formats !== 'string') return own
  const exempt = (since?: string) => releases.filter((release) => isBelow(release, since)).length
  return exempt(formats) > exempt(own) ? formats : own
}

const RELEASES_TRIED = 20

/** The last release that a surface would have blocked, and its format would not. */
async function lastAlarm(project: Project, policy: Draft): Promise<string | undefined> {
  const reports = await judgeLast(project, RELEASES_TRIED, policy)
  const isAlarm = (report: Report) => {
    const changes = report.findings.filter(({ code }) => code === 'surface.needs-migration')
    // A field that came is a new column. If the exported schema lacks it, that was not exported again.
    const isTrue = changes.some(({ message }) => message.includes('` gained `'))
    return changes.length > 0 && !isTrue && !codesOf(report, 'block').includes('migration.edited')
  }
  return reports.findLast(isAlarm)?.tag
}

async function tuneSurface(project: Project, draft: Draft, surface: FoundSurface): Promise<Tuning> {
  const { name, where } = surface
  const path = ['surfaces', name]
  const format = entriesOf(draft.formats).find(([other]) => other === surface.format)
  const spec = { ...where, ...consequenceOf(surface, format?.[0]) }
  const alone = { surfaces: { [name]: where } }
  const fault = await whyUnreadable(project, alone)
  if (fault) return leftOut({ path, value: spec }, fault)

  const since = laterOf(project, await firstReadable(project, alone), format?.[1].since)
  const withFormat = format && { formats: Object.fromEntries([format]), surfaces: { [name]: { ...spec, since } } }
  const alarm = surface.isSpare && withFormat && (await lastAlarm(project, withFormat))
  if (alarm) {
    const choice = `${quote(name)} is left out: it would have blocked ${quote(alarm)}, where the exported schema did not change.`
    return { settings: [{ path, value: undefined }], choices: [choice], doubts: [] }
  }
  const choices: string[] = []
  if (surface.note && !format) {
    choices.push(
      `${quote(name)} has no version or migration folder, so a change needs a minor bump and ${quote(surface.note)} in the notes.`,
    )
  }
  if (since)
    choices.push(`${quote(name)} has ${quote(`since: ${since}`)}: earlier releases did not have all that it needs.`)
  return { settings: [{ path, value: { ...spec, since } }], choices, doubts: [] }
}

export const discover: Discover = async (project) => {
  const finders = [findEntities, findTables, findModels, findSerializers, findStreamState, findPublicApi]
  const surfaces = (await Promise.all(finders.map((find) => find(project)))).flat()
  return {
    says: surfaces.length
      ? surfaces.flatMap(({ says }) => says ?? [])
      : ['no Room entities, tables in source, or Flink or Beam state'],
    settings: surfaces.map(({ name, where, why }) => ({ path: ['surfaces', name], value: where, comment: why })),
    guards: surfaces.length > 0,
    example: {
      path: ['surfaces', 'records'],
      value: { files: 'src/store.rs', symbols: ['Entry'], changed: 'breaking' },
    },
    tune: async (draft) =>
      joinTunings(await Promise.all(surfaces.map((surface) => tuneSurface(project, draft, surface)))),
  }
}
