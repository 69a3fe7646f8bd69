// What a constant's name says: whether it is the version of something stored, and of what.
import { posix } from 'node:path'
import { isSideCode, stemOf, wordsInName } from '../paths.js'

const setOf = (words: string) => new Set(words.split(' '))

/** A version of one of these is nearly always that of stored data. */
const STORED = setOf(
  'schema format state storage store datastore disk ondisk db database repo repository snapshot checkpoint savepoint wal journal layout migration migrations persistence persisted serialization magic',
)
/** A version of one of these may as well be that of a message or a program. */
const MAYBE_STORED = setOf(
  'cache index data file meta metadata manifest config settings record envelope bundle encoding backup archive segment catalog save serializer',
)
export const SUBJECT_WORDS = [...STORED, ...MAYBE_STORED]

/** The version of a conversation, of somebody else's product or standard, or of what is only printed. */
const NOT_STORED = setOf(
  'protocol proto api rpc wire http tls request response client server engine driver lib library sdk tool plugin required recommended postgres postgresql pg mysql mariadb mongo mongodb redis openapi swagger jsonschema sarif spdx cyclonedx otel telemetry analytics metrics output report test mock external',
)
/** A version that the code once had, or falls back to. */
const NOT_CURRENT = setOf(
  'min minimum minimal lowest oldest earliest old legacy prev previous first initial base baseline default unknown invalid no unset pre before after since from with without compat compatible deprecated minor patch install',
)
/** Words that say which version is meant, and not of what. The earlier, the likelier it is the one that is written. */
const WHICH = ['current', 'latest', 'target', 'expected', 'max', 'maximum', 'highest', 'stable', 'supported']
/** `FOOTER_LENGTH_V2` is a measure of that version, and no version. */
const MEASURES = setOf('size len length offset bytes count')
const FILLERS = setOf('k version ver v number num major the')

export interface Meaning {
  /** `state schema` for `CURRENT_STATE_SCHEMA_VERSION`. */
  subject: string
  sure: boolean
  /** Among the constants of one subject in one file, the lowest wins. */
  rank: number
  /** It is one of a numbered family, such as `FORMAT_VERSION_2` or `FormatV2`. */
  numbered: boolean
}

/** Undefined unless the name ends in "version", but for words such as `CURRENT`: `VERSION_OFFSET` is no version. */
function wordsAroundVersion(words: string[], numbered: boolean): string[] | undefined {
  const at = words.findLastIndex((word) => word === 'version' || word === 'ver' || (numbered && word === 'v'))
  const tail = words.slice(at + 1, numbered ? -1 : undefined)
  if (at === -1 || !tail.every((word) => FILLERS.has(word) || WHICH.includes(word))) return undefined
  return [...words.slice(0, at), ...tail].filter((word) => !FILLERS.has(word))
}

/** "The data file format version", "on-disk layout" */
const TELLING_COMMENT =
  /\b(?:(?:file|data|storage|disk|database|db) (?:format|schema|layout)|on-disk|schema version)\b/i
/** "Raise this whenever the layout of the pickles changes" */
const isRaisedWithFormat = (comment: string) =>
  /\b(?:bump|increas|increment|raise)/i.test(comment) &&
  /\b(?:format|layout|schema|pickle|seriali[sz]|disk|stored|persist)/i.test(comment)
/** `jsonreport.py`, `export/`, `testdumps/`: what such code writes is read by others, and never read back. */
const WRITES_FOR_OTHERS = /report|output|export|telemetry|protocol|(?<![a-z])api(?![a-z])|^test/i

/** A bare `VERSION` is that of whatever its file, its comment or else its folder is about. */
function subjectOfBareName(path: string, comment: string): string[] {
  const ofFile = wordsInName(stemOf(path)).filter((word) => !FILLERS.has(word))
  if (ofFile.some((word) => SUBJECT_WORDS.includes(word))) return ofFile
  const ofFolder = wordsInName(posix.basename(posix.dirname(path))).filter((word) => word.startsWith('migration'))
  return wordsInName(TELLING_COMMENT.exec(comment)?.[0] ?? '').concat(ofFolder)
}

/** `comment` is what stands above the declaration. */
export function meaningOf(symbol: string, path: string, comment = ''): Meaning | undefined {
  const words = wordsInName(symbol)
  const numbered = /^\d/.test(words.at(-1) ?? '')
  const around = wordsAroundVersion(words, numbered)
  if (!around || around.some((word) => NOT_CURRENT.has(word) || MEASURES.has(word) || /^\d/.test(word)))
    return undefined
  const own = around.filter((word) => !WHICH.includes(word))
  const subject = own.length ? own : subjectOfBareName(path, comment)
  const isExplained = subject.length > 0 && isRaisedWithFormat(comment) && !/\b(?:protocol|wire|api)\b/i.test(comment)
  const hasSubject = isExplained || subject.some((word) => SUBJECT_WORDS.includes(word))
  if (!hasSubject || subject.some((word) => NOT_STORED.has(word))) return undefined
  const saysStored = isExplained || subject.some((word) => STORED.has(word)) || TELLING_COMMENT.test(comment)
  const sure = saysStored && !WRITES_FOR_OTHERS.test(path.split('/').slice(-2).join('/')) && !isSideCode(path)
  const which = WHICH.findIndex((word) => around.includes(word))
  // A name with no such word comes after `current` and `latest`.
  return { subject: subject.join(' '), sure, rank: which === -1 ? WHICH.indexOf('target') : which, numbered }
}

/** A count of changes or a date, such as 7, 1.2, 3110000 or 20240131. Any other number is a hash, or was picked at random. */
export const isPlausibleVersion = (value: string): boolean =>
  /^(?:\d{1,4}(?:\.\d{1,3}){0,2}|\d{3,6}00|20[0-4]\d[01]\d[0-3]\d(?:\d\d){0,3})$/.test(value)
