import { quote } from '../../text.js'
import type { Discover, Draft, Project, Tuning } from '../discovery.js'
import { entriesOf, firstReadable, joinTunings, leftOut, whyNoisy } from '../tuning.js'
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

async function tuneSurface(project: Project, draft: Draft, surface: FoundSurface): Promise<Tuning> {
  const { name, where } = surface
  const path = ['surfaces', name]
  const formats = entriesOf(draft.formats).filter(([other]) => surface.formats?.includes(other))
  const spec = {
    ...where,
    ...consequenceOf(
      surface,
      formats.map(([other]) => other),
    ),
  }
  const readable = await firstReadable(project, { surfaces: { [name]: where } })
  if (readable.trouble) return leftOut({ path, value: spec }, readable.trouble)

  const since = formats.reduce((later, [, format]) => laterOf(project, later, format.since), readable.since)
  const setting = { path, value: { ...spec, since } }
  const alone = { formats: Object.fromEntries(formats), surfaces: { [name]: setting.value } }
  const noise = await whyNoisy(project, alone, 'surface.', since)
  if (noise) return leftOut(setting, noise)

  const choices: string[] = []
  if (surface.note && !formats.length) {
    choices.push(
      `${quote(name)} has no version or migration folder, so a change needs a minor bump and ${quote(surface.note)} in the notes.`,
    )
  }
  if (since)
    choices.push(`${quote(name)} has ${quote(`since: ${since}`)}: earlier releases did not have all that it needs.`)
  return { settings: [setting], choices, offers: [] }
}

export const discover: Discover = async (project) => {
  const finders = [findEntities, findTables, findModels, findSerializers, findStreamState, findPublicApi]
  const surfaces = (await Promise.all(finders.map((find) => find(project)))).flat()
  return {
    says: surfaces.flatMap(({ says }) => says ?? []),
    settings: surfaces.map(({ name, where, why }) => ({ path: ['surfaces', name], value: where, comment: why })),
    example: {
      path: ['surfaces', 'records'],
      value: { files: 'src/store.rs', symbols: ['Entry'], changed: 'breaking' },
    },
    tune: async (draft) =>
      joinTunings(await Promise.all(surfaces.map((surface) => tuneSurface(project, draft, surface)))),
  }
}
