// Finds the numbers that say which version of a format the code writes.
import { posix } from 'node:path'
import { groupBy, isRecord } from '../../collections.js'
import { parseStructured } from '../../source/structured.js'
import type { Snapshot } from '../../repository/snapshot.js'
import { escapeRegExp, quote } from '../../text.js'
import type { Project, SourceFile } from '../discovery.js'
import { SOURCE_EXTENSIONS, stemOf, wordsInName } from '../paths.js'
import { readValue } from '../../checks/values.js'
import { isPlausibleVersion, meaningOf, SUBJECT_WORDS, type Meaning } from './names.js'

export type Lookup = { symbol: string } | { key: string } | { pattern: string; pick?: 'highest' }

export interface VersionConstant extends Pick<Meaning, 'subject' | 'sure' | 'rank'> {
  path: string
  lookup: Lookup
  /** How to speak of it. */
  label: string
  value: string
}
type Candidate = Omit<VersionConstant, 'value'>

/** `SCHEMA_VERSION`, `FormatV2`, `PRAGMA user_version`, or a bare `VERSION = 3` */
const CUE = `(${SUBJECT_WORDS.join('|')})[a-z_]{0,20}(ver|v[0-9])|user_version|version[a-z0-9_: ]{0,20}= *[0-9]|_version +[0-9]|enum [a-z ]*version|VersionedSerializer`
/** A name that is given a value: `NAME: u8 =`, `NAME uint32 =`, `#define NAME 3`, `@name 3`. */
const DECLARED = /(?<![\w.])(?=\w{0,60}(?:ver|v\d))(\w{3,80})(?:(?::[^=]{1,40}| +[\w.]{1,30})? *=(?!=)|\s+\(?\d)/i
const LONGEST_LINE = 300
const CONSTANT_KEYWORD = /\b(?:const|constexpr|final|static|readonly|define|get)\b|^\s*@$/
const COMMENT = /^\s*(?:\/[/*]|\*|#|--)/
/** What it writes goes into savepoints. */
const FLINK_SERIALIZER = /\b(?:implements|extends)\s+(?:SimpleVersionedSerializer|\w*TypeSerializerSnapshot)\b/
/** `getVersion() { return 1; }`. Whoever raises that often moves the number to a constant, so one is read too. */
const RETURNED_VERSION = String.raw`(?:getVersion\(\)\s*\{\s*return|VERSION\w*\s*=)\s*(\d+)`
/** `enum FormatVersion { V1, V2 }` */
const ENUM_OF_VERSIONS = /\benum (?:class )?(\w*Version)\b[^{}]{0,40}\{[^{}]{0,2000}?^\s*V\d+\b/m
const VERSION_MEMBER = String.raw`^\s*V(\d+)\s*[,=(]`
/** `migrations/v2.1-tags.js` knows only its own number. */
const ONE_MIGRATION = /migrations?\/v?\d[^/]*$/i
const USER_VERSION = String.raw`PRAGMA user_version\s*=\s*([1-9]\d*)`

export async function valueOf(files: Snapshot, file: string[], lookup: Lookup): Promise<string | undefined> {
  return (await readValue(files, { file, ...lookup })).value
}

/** In lower or camel case a name may be a variable, unless its line says otherwise. Go lists constants in a block. */
function isConstant(path: string, lead: string, symbol: string): boolean {
  const isInGoBlock = path.endsWith('.go') && lead === '\t'
  const isSpelledAsOne = !/[a-z]/.test(symbol) || /^k[A-Z]/.test(symbol)
  return isSpelledAsOne || isInGoBlock || lead === '' || CONSTANT_KEYWORD.test(lead)
}

/** `SEQUENCE = 4`, `STORAGE_VERSION = 5`, `OWNER = 6`: it numbers a key or a field, under which a version is kept. */
function isOneOfNumberedKeys(lines: string[], at: number): boolean {
  const isCode = (line: string) => line.trim() !== '' && !COMMENT.test(line)
  const numberIn = (line = '') => Number(/= *(\d+)\b/.exec(line)?.[1])
  const [before, after] = [
    lines.slice(Math.max(0, at - 9), at).findLast(isCode),
    lines.slice(at + 1, at + 10).find(isCode),
  ]
  const own = numberIn(lines[at])
  return (
    numberIn(before) === own - 1 &&
    numberIn(after) === own + 1 &&
    !/version|v\d/i.test(`${before ?? ''} ${after ?? ''}`)
  )
}

function commentAbove(lines: string[], at: number): string {
  const above = lines.slice(Math.max(0, at - 3), at)
  return above.slice(above.findLastIndex((other) => !COMMENT.test(other)) + 1).join(' ')
}

/** Each constant whose name could be a version's, with the comment above it. */
function constantsIn({ path, text }: SourceFile): Map<string, string> {
  const lines = text.split('\n')
  const constants = new Map<string, string>()
  const keys = new Set<string>()
  for (const [at, line] of lines.entries()) {
    const found = line.length <= LONGEST_LINE && /ver|v\d/i.test(line) && DECLARED.exec(line)
    const symbol = found ? found[1] : undefined
    if (!found || !symbol || constants.has(symbol) || !isConstant(path, line.slice(0, found.index), symbol)) continue
    constants.set(symbol, commentAbove(lines, at))
    if (isOneOfNumberedKeys(lines, at)) keys.add(symbol)
  }
  return new Map([...constants].filter(([symbol]) => !keys.has(symbol)))
}

function candidateOf({ path, text }: SourceFile, symbol: string, comment: string): Candidate[] {
  const meaning = meaningOf(symbol, path, comment)
  if (!meaning) return []
  const found = { ...meaning, sure: meaning.sure || FLINK_SERIALIZER.test(text), path }
  if (!meaning.numbered) return [{ ...found, lookup: { symbol }, label: quote(symbol) }]
  const stem = symbol.replace(/\d+$/, '')
  const lookup = { pattern: String.raw`\b${escapeRegExp(stem)}\d+\b[\w: ]*= *(\d+)`, pick: 'highest' } as const
  // A plain constant that says which of the family is current is the better guide.
  return [{ ...found, rank: Infinity, lookup, label: `the highest ${quote(`${stem}*`)}` }]
}

/** The versions that are no constant's value. */
function unnamedIn({ path, text }: SourceFile): Candidate[] {
  const highest = (pattern: string, subject: string, label: string): Candidate[] => [
    { subject, sure: true, rank: Infinity, path, lookup: { pattern, pick: 'highest' }, label },
  ]
  if (new RegExp(USER_VERSION).test(text)) return highest(USER_VERSION, 'database', '`PRAGMA user_version`')
  if (FLINK_SERIALIZER.test(text))
    return highest(RETURNED_VERSION, wordsInName(stemOf(path)).join(' '), '`getVersion()`')
  const found = ENUM_OF_VERSIONS.exec(text)
  if (!found) return []
  const [, name = ''] = found
  const before = text.slice(0, found.index).split('\n')
  const meaning = meaningOf(name, path, commentAbove(before, before.length - 1))
  return meaning?.sure ? highest(VERSION_MEMBER, meaning.subject, `the highest ${quote(name)}`) : []
}

function candidatesIn(source: SourceFile): Candidate[] {
  if (ONE_MIGRATION.test(source.path)) return []
  const named = [...constantsIn(source)].flatMap(([symbol, comment]) => candidateOf(source, symbol, comment))
  return named.some(({ sure }) => sure) ? named : [...named, ...unnamedIn(source)]
}

/** `"schemaVersion": 3`, or `"shop": { "schema": 3 }`, in a package.json. */
async function keysIn({ read, files }: Project, path: string): Promise<Candidate[]> {
  const file = /schema|format|version"\s*:\s*\d/i.test(await read(path)) && (await files.file(path))
  const data = file && (await files.read(file, (text) => parseStructured(path, text))).value
  const entries = (section: unknown) => Object.entries(isRecord(section) ? section : {})
  const inner = entries(data)
    .filter(([name]) => !/dependencies|overrides|resolutions|engines/i.test(name))
    .flatMap(([outer, section]) => entries(section).map(([name, value]) => ({ key: `${outer}.${name}`, name, value })))
  return [...entries(data).map(([name, value]) => ({ key: name, name, value })), ...inner].flatMap(
    ({ key, name, value }) => {
      const meaning = meaningOf(name, path) ?? meaningOf(`${name}Version`, path)
      return meaning?.sure && /^\d+$/.test(String(value))
        ? [{ ...meaning, path, lookup: { key }, label: quote(key) }]
        : []
    },
  )
}

/** One for each subject in each file. */
export async function findConstants(project: Project): Promise<VersionConstant[]> {
  const manifests = project.ownPaths.filter((path) => posix.basename(path) === 'package.json')
  const [sources, keys] = await Promise.all([
    project.search({ pattern: CUE, extensions: SOURCE_EXTENSIONS }),
    Promise.all(manifests.map((path) => keysIn(project, path))),
  ])
  const withValue = async (candidate: Candidate) => ({
    ...candidate,
    value: (await valueOf(project.files, [candidate.path], candidate.lookup)) ?? '',
  })
  const read = await Promise.all([...sources.flatMap(candidatesIn), ...keys.flat()].map(withValue))
  const plausible = read.filter(({ value }) => isPlausibleVersion(value)).sort((a, b) => a.rank - b.rank || 0)
  return [...groupBy(plausible, ({ path, subject }) => `${path} ${subject}`).values()].map(([best]) => ({
    ...best,
    // Three numbers are more often the version of a program.
    sure: best.sure && best.value.split('.').length < 3,
  }))
}
