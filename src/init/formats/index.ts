import { count, quote } from '../../text.js'
import type { Discover, Offer, Setting } from '../discovery.js'
import { tuneFormats } from './tune.js'
import { findVersionedFormats, locatorOf, type VersionedFormat } from './versions.js'

const MOST_OFFERED = 3

const describe = ({ label, value, path }: VersionedFormat) => `${label} is ${value} in ${quote(path)}`

const settingOf = (format: VersionedFormat): Setting => ({
  path: ['formats', format.name, 'version'],
  value: locatorOf(format),
})

function offersOf(unsure: VersionedFormat[]): Offer[] {
  const shown = unsure.slice(0, MOST_OFFERED).map((format) => ({
    text: `${describe(format)}. If that is the version of something stored, add:`,
    add: settingOf(format),
  }))
  const more = unsure.length - shown.length
  return more ? [...shown, { text: `There ${more === 1 ? 'is' : 'are'} ${count(more, 'more such constant')}.` }] : shown
}

export const discover: Discover = async (project) => {
  const { formats, unsure } = await findVersionedFormats(project)
  return {
    says: formats.map(describe),
    settings: formats.map(settingOf),
    offers: offersOf(unsure),
    example: { path: ['formats', 'state'], value: { version: { file: 'src/state.py', symbol: 'SCHEMA_VERSION' } } },
    tune: (draft) => tuneFormats(project, draft),
  }
}
