// Finds folders of files that each version of a format froze.
import { posix } from 'node:path'
import { groupBy } from '../collections.js'
import { escapeGlob } from '../glob.js'
import { quote } from '../text.js'
import type { Discover, Offer, Setting } from './discovery.js'
import { isForeign, isOwn, SOURCE_EXTENSIONS, wordsInName } from './paths.js'
import { findVersionedFormats, type VersionedFormat } from './formats/versions.js'

/** `v3/`, `3/` or `format-v1.2/`: all before the number, and the number. */
const VERSION_FOLDER = /^((?:[^/]+\/)+?(?:[a-z]+[-_])?v?)(\d+(?:\.\d+)*)\//i
const FROZEN = /golden|corpus|compat/i
const TEST_DATA = /fixture|testdata|snapshot/i

/** `src/snapshot/v1/convert.rs` reads an old version, and changes with the program. */
const isOwnCode = (path: string) => isOwn(path) && SOURCE_EXTENSIONS.includes(posix.extname(path).slice(1))

/** The format must be at a version that has a folder. Test data must also be named after it. */
function formatFor(stem: string, versions: string[], formats: VersionedFormat[]): VersionedFormat | undefined {
  const fitting = formats.filter(({ value }) => versions.includes(value))
  const named = fitting.find(({ subject }) => wordsInName(subject).some((word) => wordsInName(stem).includes(word)))
  return named ?? (FROZEN.test(stem) ? fitting[0] : undefined)
}

export const discover: Discover = async (project) => {
  const folders = project.paths.flatMap((path) => {
    const [, stem, version] = ((FROZEN.test(path) || TEST_DATA.test(path)) && VERSION_FOLDER.exec(path)) || []
    return stem && version && !isForeign(path) && !isOwnCode(path) ? [{ stem, version }] : []
  })
  let free = (await findVersionedFormats(project)).formats
  const [says, settings, offers]: [string[], Setting[], Offer[]] = [[], [], []]
  for (const [stem, group] of groupBy(folders, (folder) => folder.stem)) {
    const template = `${escapeGlob(stem)}{version}`
    const format = formatFor(
      stem,
      group.map(({ version }) => version),
      free,
    )
    if (format) {
      free = free.filter((other) => other !== format)
      says.push(`${quote(template)} for ${quote(format.name)}`)
      settings.push({ path: ['formats', format.name, 'golden'], value: template })
    } else if (/golden/i.test(stem) && !offers.length) {
      const text = `${quote(template)} fits no format's version. If released files there must never change, add:`
      offers.push({ text, add: { path: ['formats', 'golden files'], value: { golden: template } } })
    }
  }
  return { says, settings, offers }
}
