// Finds version constants, and the golden files and protos that belong to them.
import { groupBy, unique } from '../../collections.js'
import { parseFormatVersion } from '../../format-version.js'
import { readValue } from '../../checks/values.js'
import { escapeGlob } from '../../glob.js'
import type { Snapshot } from '../../repository/snapshot.js'
import { count, quote } from '../../text.js'
import { firstHaving } from './releases.js'
import { isOwn, isOwnSource, sourcesWith } from './search.js'
import type { Site } from './site.js'

export interface FoundFormat {
  name: string
  /** Today's file, then the last release's if that was another. */
  file: string[]
  symbol: string
  value: string
  golden?: string
  protos?: string[]
  since?: string
}

const STORED =
  'schema format state storage store disk wire snapshot journal checkpoint layout db database wal record index bundle envelope encoding'.split(
    ' ',
  )
const SYMBOL = new RegExp(String.raw`\b\w*?(?:${STORED.join('|')})_?ver(?:sion)?\b`, 'gi')
const NOT_CURRENT = /^_?(?:min|max|oldest|old|legacy|prev|first|initial|supported|default|unknown|last_?supported)/i
const GOLDEN =
  /^((?:.*\/)?[^/]*(?:golden|corpus|compat|fixture|testdata|snapshot)[^/]*\/(?:[^/]+\/)*?(?:[a-z]*[-_])?v?)(\d+(?:\.\d+)*)\//i

/** In Python and most others a lower-case name is a variable. Go spells constants in camel case. */
const isConstant = (file: string, symbol: string) =>
  !/[a-z]/.test(symbol) || /^k[A-Z]/.test(symbol) || file.endsWith('.go')

function nameOf(symbol: string): string {
  const words = symbol
    .replace(/^k(?=[A-Z])/, '')
    .replace(/([a-z])([A-Z])/g, '$1_$2')
    .toLowerCase()
    .split('_')
  return words.filter((word) => word && !['current', 'latest', 'version', 'ver'].includes(word)).join(' ')
}

const declares = async (files: Snapshot, file: string[], symbol: string) =>
  !(await readValue(files, { file, symbol })).problem

/** A constant that has moved since the last release is not new, and `since` would hide that it was raised. */
async function formerFile({ top, releases, files }: Site, file: string, symbol: string): Promise<string[]> {
  const last = await releases.at(-1)?.open()
  if (!last || (await last.file(file))) return []
  for (const path of (await sourcesWith(top, last, [symbol])).keys()) {
    if ((await declares(last, [path], symbol)) && !(await declares(files, [path], symbol))) return [path]
  }
  return []
}

async function findConstants(site: Site): Promise<FoundFormat[]> {
  const { top, files, releases, passedOver } = site
  const found: FoundFormat[] = []
  for (const [path, text] of await sourcesWith(
    top,
    files,
    STORED.flatMap((word) => [`${word}_ver`, `${word}ver`]),
  )) {
    for (const symbol of unique(text.match(SYMBOL) ?? []).filter(
      (name) => isConstant(path, name) && !NOT_CURRENT.test(name),
    )) {
      const { value = '', absent } = await readValue(files, { file: [path], symbol })
      if (!parseFormatVersion(value)) {
        if (!absent) passedOver.push(`${quote(symbol)} in ${quote(path)} is not a literal number.`)
        continue
      }
      const file = [path, ...(await formerFile(site, path, symbol))]
      const since = await firstHaving(releases, (past) => declares(past, file, symbol))
      const name = nameOf(symbol)
      found.push({
        name: found.some((other) => other.name === name) ? `${name} (${path})` : name,
        file,
        symbol,
        value,
        since,
      })
    }
  }
  return found
}

function attachGolden(formats: FoundFormat[], { paths, passedOver }: Site): void {
  const folders = paths.flatMap((path) => {
    const [, stem, version] = GOLDEN.exec(path) ?? []
    return stem && version && isOwn(path) ? [{ stem, version }] : []
  })
  for (const [stem, group] of groupBy(folders, (folder) => folder.stem)) {
    const free = formats.filter(({ golden }) => !golden)
    const named = free.find(({ name }) => stem.toLowerCase().includes(name.split(' ')[0] ?? name))
    const format =
      named ??
      free.find(({ value }) => group.some(({ version }) => version === value)) ??
      (/golden/i.test(stem) && formats.length === 1 ? free[0] : undefined)
    if (format) format.golden = `${escapeGlob(stem)}{version}`
    else passedOver.push(`${quote(`${stem}{version}`)} looks like golden files, but fits no format.`)
  }
}

export async function findFormats(site: Site): Promise<FoundFormat[]> {
  // The main format comes first: it takes the protos, and golden files that name no other.
  const rank = ({ name }: FoundFormat) => Number(!name.includes('state'))
  const formats = (await findConstants(site)).sort((a, b) => rank(a) - rank(b))
  attachGolden(formats, site)

  const protos = site.paths.filter((path) => path.endsWith('.proto') && isOwnSource(path))
  const globs = unique(
    protos.map((path) => (path.includes('/') ? `${escapeGlob(path.split('/')[0] ?? '')}/**/*.proto` : '*.proto')),
  )
  const released = await (await site.releases.at(-1)?.open())?.glob(globs)
  const [main] = formats
  if (!protos.length) return formats
  if (!main) site.passedOver.push(`${count(protos.length, '.proto file')}, with no format to belong to.`)
  else if (released?.length === 0 && !main.since)
    site.passedOver.push(
      `${count(protos.length, '.proto file')} that the last release did not have there. Add \`protos\` after the next one.`,
    )
  else main.protos = globs
  return formats
}
