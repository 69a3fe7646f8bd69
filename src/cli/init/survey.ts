// Looks through a commit for what a policy should guard.
import { posix } from 'node:path'
import { groupBy, unique } from '../../collections.js'
import { parseFormatVersion } from '../../format-version.js'
import { manifestVersion } from '../../gather/manifests.js'
import { usualChangelogs } from '../../gather/notes.js'
import { readValue } from '../../gather/values.js'
import { escapeGlob } from '../../glob.js'
import { locateNames } from '../../readers/locate.js'
import { MANIFEST_NAMES } from '../../readers/manifest.js'
import { git } from '../../repository/git-process.js'
import type { Clone } from '../../repository/git.js'
import type { Snapshot } from '../../repository/snapshot.js'
import { count, quote, quoteAll } from '../../text.js'
import { compare, isFinal, parseAnyTag, parseLooseVersion, type Version } from '../../version.js'
import { findNightly, type FoundNightly } from './nightly.js'
import { SURFACES, type SurfaceKind } from './surfaces.js'

export interface FoundFormat {
  name: string
  file: string
  symbol: string
  value: string
  golden?: string
  protos?: string[]
}
export interface FoundSurface extends SurfaceKind {
  files: string[]
  names: number
}
export interface Survey {
  tagPrefix?: string
  formats: FoundFormat[]
  surfaces: FoundSurface[]
  manifests: string[]
  changelog?: { path: string; usual: boolean }
  fragments?: string
  nightly?: FoundNightly
  /** What was seen and left out, and why. */
  passedOver: string[]
}

const SOURCES = ['py', 'go', 'rs', 'java', 'kt', 'scala', 'ts', 'js', 'mjs', 'c', 'h', 'cc', 'cpp', 'hpp', 'cs', 'rb']
const FOREIGN = /(?:^|\/)(?:vendor|third_?party|node_modules|dist|build|target|examples?|samples?|docs?|\.[^/]+)\//
const TESTS =
  /(?:^|\/)(?:tests?|__tests__|testdata|fixtures|spec|benchmarks?)\/|(?:^|\/)test_[^/]*$|[._](?:test|spec)\.\w+$|_pb2?(?:_grpc)?\.\w+$/
const STORED =
  'schema|format|state|storage|store|disk|wire|snapshot|journal|checkpoint|layout|db|database|wal|record|index'
const SYMBOL = new RegExp(String.raw`\b(?:\w*?(?:${STORED})_?version|FORMAT_?VER)\b`, 'gi')
const NOT_CURRENT = /^_?(?:min|max|oldest|old|legacy|prev|first|initial|supported|default|unknown|last_?supported)/i
const GOLDEN =
  /^((?:.*\/)?[^/]*(?:golden|corpus|compat|fixture|testdata|snapshot)[^/]*\/(?:[^/]+\/)*?(?:[a-z]*[-_])?v?)(\d+(?:\.\d+)*)\//i

const isOwnSource = (path: string) => !FOREIGN.test(path) && !TESTS.test(path)

/** The source files that hold any of these words. git searches a large tree faster than reading it would. */
async function filesWith({ top }: Clone, commit: string, words: string[]): Promise<string[]> {
  const patterns = words.flatMap((word) => ['-e', word])
  const { output } = await git(
    top,
    'grep',
    '-I',
    '-l',
    '-z',
    '-i',
    '-F',
    ...patterns,
    commit,
    '--',
    ...SOURCES.map((extension) => `*.${extension}`),
  )
  return output
    .split('\0')
    .filter(Boolean)
    .map((name) => name.slice(commit.length + 1))
    .filter(isOwnSource)
}

async function findFormats(files: Snapshot, texts: Map<string, string>, passedOver: string[]): Promise<FoundFormat[]> {
  const mentions = [...texts].flatMap(([file, text]) =>
    unique(text.match(SYMBOL) ?? []).map((symbol) => ({ file, symbol })),
  )
  // In Python and most others a lower-case name is a variable; Go spells constants in camel case.
  const constants = mentions.filter(
    ({ file, symbol }) =>
      !NOT_CURRENT.test(symbol) && (!/[a-z]/.test(symbol) || /^k[A-Z]/.test(symbol) || file.endsWith('.go')),
  )
  const found: FoundFormat[] = []
  for (const { file, symbol } of constants) {
    const { value, absent } = await readValue(files, { file: [file], symbol })
    if (absent) continue
    if (!parseFormatVersion(value ?? '')) {
      passedOver.push(`${quote(symbol)} in ${quote(file)} is not a literal number.`)
      continue
    }
    const words = symbol
      .replace(/^k(?=[A-Z])/, '')
      .replace(/([a-z])([A-Z])/g, '$1_$2')
      .toLowerCase()
      .split('_')
    const name = words.filter((word) => word && !['current', 'latest', 'version', 'ver'].includes(word)).join(' ')
    found.push({
      name: found.some((other) => other.name === name) ? `${name} (${file})` : name,
      file,
      symbol,
      value: value ?? '',
    })
  }
  // The main format comes first: it takes the protos, and golden files that name no other.
  const rank = ({ name }: FoundFormat) => Number(!name.includes('state'))
  return found.sort((a, b) => rank(a) - rank(b))
}

function attachGolden(formats: FoundFormat[], paths: string[], passedOver: string[]): void {
  const folders = paths
    .filter((path) => !FOREIGN.test(path))
    .flatMap((path) => {
      const [, stem, version] = GOLDEN.exec(path) ?? []
      return stem && version ? [{ stem, version }] : []
    })
  for (const [stem, group] of groupBy(folders, (folder) => folder.stem)) {
    const free = formats.filter(({ golden }) => !golden)
    const named = free.find(({ name }) => stem.toLowerCase().includes(name.split(' ')[0] ?? name))
    const format = named ?? free.find(({ value }) => group.some(({ version }) => version === value))
    if (format) format.golden = `${escapeGlob(stem)}{version}`
    else passedOver.push(`${quote(`${stem}{version}`)} looks like golden files, but fits no format.`)
  }
}

async function findSurfaces(texts: Map<string, string>): Promise<FoundSurface[]> {
  const found: FoundSurface[] = []
  for (const kind of SURFACES) {
    const candidates = [...texts].filter(([, text]) => kind.cue.test(text))
    const counts = await Promise.all(
      candidates.map(async ([path, text]) => [path, (await locateNames(path, text, kind)).length] as const),
    )
    const holding = counts.filter(([, names]) => names)
    if (holding.length)
      found.push({
        ...kind,
        files: holding.map(([path]) => path),
        names: holding.reduce((sum, [, names]) => sum + names, 0),
      })
  }
  return found
}

/** Packages release together where they have the version of the topmost manifest. */
async function findManifests(files: Snapshot, paths: string[], passedOver: string[]): Promise<string[]> {
  const candidates = paths
    .filter((path) => MANIFEST_NAMES.includes(posix.basename(path)) && isOwnSource(path))
    .sort((a, b) => a.split('/').length - b.split('/').length)
  const read = await Promise.all(
    candidates.map(async (path) => {
      const file = await files.file(path)
      return { path, version: file && (await manifestVersion(files, file)).value }
    }),
  )
  const released = read.find(({ version }) => version && version !== '0.0.0' && parseLooseVersion(version))?.version
  const others = read.filter(({ version }) => !released || version !== released).map(({ path }) => path)
  if (others.length)
    passedOver.push(`${count(others.length, 'manifest')} with no version or another one: ${quoteAll(others, 3)}.`)
  return candidates.filter((path) => !others.includes(path))
}

async function findTagPrefix(clone: Clone): Promise<string | undefined> {
  const tags = (await clone.tags()).flatMap(({ name }): { prefix: string; version: Version }[] => {
    const version = parseAnyTag(name)
    return version && isFinal(version) ? [{ prefix: name.slice(0, -version.text.length), version }] : []
  })
  if (tags.some(({ prefix }) => prefix === 'v' || prefix === '')) return undefined
  return tags.sort((a, b) => compare(b.version, a.version))[0]?.prefix
}

export async function survey(clone: Clone, files: Snapshot): Promise<Survey> {
  const words = [
    '_version',
    'format_ver',
    'StateSpec',
    'STABILITY',
    'beam',
    ...STORED.split('|').map((word) => `${word}version`),
  ]
  const [all, sources] = await Promise.all([files.glob(['**']), filesWith(clone, files.commit, words)])
  const paths = all.map(({ path }) => path)
  const wanted = new Set(sources)
  const read = await Promise.all(
    all
      .filter(({ path }) => wanted.has(path))
      .map(async (file) => [file.path, (await files.read(file, (text) => text)).value ?? ''] as const),
  )
  const texts = new Map(read)

  const passedOver: string[] = []
  const formats = await findFormats(files, texts, passedOver)
  attachGolden(formats, paths, passedOver)
  const protos = paths.filter((path) => path.endsWith('.proto') && isOwnSource(path))
  const globs = unique(
    protos.map((path) => (path.includes('/') ? `${escapeGlob(path.split('/')[0] ?? '')}/**/*.proto` : '*.proto')),
  )
  if (formats[0] && globs.length) formats[0].protos = globs
  else if (globs.length) passedOver.push(`${count(protos.length, '.proto file')}, with no format to belong to.`)

  const usual = (await usualChangelogs(files))[0]?.path
  const changelog =
    usual ??
    paths.find((path) =>
      /^docs?\/(?:\w+\/)?(?:changelog|changes|history|news|release[-_]notes)\.(?:md|rst)$/i.test(path),
    )
  return {
    tagPrefix: await findTagPrefix(clone),
    formats,
    surfaces: await findSurfaces(texts),
    manifests: await findManifests(files, paths, passedOver),
    changelog: changelog ? { path: changelog, usual: changelog === usual } : undefined,
    fragments: paths.map((path) => /^((?:.*\/)?(?:changelog\.d|newsfragments))\//.exec(path)?.[1]).find(Boolean),
    nightly: await findNightly(files),
    passedOver,
  }
}
