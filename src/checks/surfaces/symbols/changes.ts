// What became of a surface's symbols between two commits.
import { once } from '../../../async.js'
import type { Problem } from '../../../repository/snapshot.js'
import { MODEL } from '../../../source/declarations/declaration.js'
import type { Declared } from '../../../source/declarations/index.js'
import type { Lookup } from '../../../source/declarations/lookup.js'
import { ROOT } from '../../../source/declarations/modules.js'
import { referencesOf } from '../../../source/declarations/references.js'
import { quote, series } from '../../../text.js'
import type { Change, Compared } from '../reader.js'
import { editsOf, type Edit } from './edits.js'
import { nameInFile, notUnderstood, symbolNameOf, type SymbolFile } from './files.js'
import { lastNameOf, layoutsOf, pairNamesakes, type Namesakes } from './layouts.js'
import { excludedBy } from './match.js'
import { asRoomStoresIt, enumsInDatabase, isRooms, modelsByInheritance, plainly } from './models.js'
import { followParts, lookupsIn, type LonePart, type Lookups, type Pair } from './parts.js'

const partOf = (part: Declared, symbol: string) =>
  lastNameOf(part) === symbol ? quote(symbol) : `${quote(lastNameOf(part))}, a part of ${quote(symbol)},`

/** One release of a surface. */
interface Release {
  lookups: Lookups
  all: Declared[]
  /** Each declaration that `symbols` names, with the entry that does. */
  chosen: Map<Declared, string>
}

function releaseOf(files: SymbolFile[], symbols: string[]): Release {
  const lookups = lookupsIn(files.map(({ source }) => source))
  const all = files.flatMap(({ source }) => source.declarations)
  const heirs = symbols.includes(MODEL) ? modelsByInheritance(all, lookups) : []
  const chosen = new Map([
    ...heirs.filter((heir) => !excludedBy(symbols, [heir]).size).map((heir) => [heir, MODEL] as const),
    ...files.flatMap((file) => [...file.chosen].map(([one, [entry = '']]) => [one, entry] as const)),
  ])
  return { lookups, all, chosen }
}

function outsideImportOf(name: string, user: Declared, lookup: Lookup): string[] | undefined {
  const from = user.file.module.imports.find((one) => one.name === name)?.from
  return from && !lookup.meaningOf(name, user).found.length ? from : undefined
}

/**
 * Most languages export one type along several paths, so only its name tells. On the JVM, `java.util.Date` is not
 * `java.sql.Date`; only the first word may go, as from `javax` to `jakarta`.
 */
const identityOf = (from: string[], { file }: Declared) =>
  (file.family?.scope === 'package' && from[0] === ROOT ? from.slice(2) : from.slice(-1)).join()

/** A type from outside the surface's files cannot be compared, but its import shows when another took its place. */
function swappedImports(was: Declared, is: Declared, oldLookup: Lookup, lookup: Lookup): Edit[] {
  if (was.file === is.file || is.kind === 'function') return []
  const earlier = new Set(referencesOf(was))
  return referencesOf(is).flatMap((name) => {
    const [old, now] = [outsideImportOf(name, was, oldLookup), outsideImportOf(name, is, lookup)]
    if (!earlier.has(name) || !old || !now || identityOf(old, was) === identityOf(now, is)) return []
    const shown = (from: string[]) => quote(from.filter(Boolean).join('.'))
    return { text: `holds ${shown(now)} in place of ${shown(old)}`, file: is.file.path, line: is.line }
  })
}

/** Gives the edits of one declaration. Another spelling of the same layout is none. */
function editsBetween(old: Release, now: Release): (pair: Pair) => Edit[] {
  const listedEnums = once(() => enumsInDatabase(old.all, old.lookups))
  const asStored = [...now.chosen.keys()].every(isRooms) ? asRoomStoresIt : (one: Declared) => one
  const plainLayouts = (namesakes: Namesakes, { lookups }: Release) =>
    layoutsOf(namesakes.map((one) => asStored(plainly(one, lookups(one)))) as Namesakes)
  return ({ was, is }) => {
    const mayAppend = is.some(({ kind }) => kind === 'enum') && !listedEnums().has(was[0])
    const edits = editsOf(layoutsOf(was), layoutsOf(is), mayAppend)
    const isRespelled = edits.length > 0 && !editsOf(plainLayouts(was, old), plainLayouts(is, now), mayAppend).length
    return [...(isRespelled ? [] : edits), ...swappedImports(was[0], is[0], old.lookups(was[0]), now.lookups(is[0]))]
  }
}

function changeOf(was: Declared, edits: Edit[], subject: string, shown: string): Change[] {
  const [first] = edits
  if (!first) return []
  const texts = edits.map(({ text }) => text)
  const why = `${shown} ${series(texts)}`
  return [{ kind: 'changed', subject, name: nameInFile(was), why, place: { file: first.file, line: first.line } }]
}

const placeOf = ({ file, line }: Declared, isGone: boolean) =>
  isGone ? { file: file.path } : { file: file.path, line }

function changeOfLonePart({ part, isNew, symbol }: LonePart): Change {
  const what = isNew
    ? "took the place of one from outside the surface's files"
    : "is no longer declared in the surface's files"
  const why = `${partOf(part, symbol)} ${what}`
  return { kind: 'changed', subject: lastNameOf(part), name: nameInFile(part), why, place: placeOf(part, !isNew) }
}

/** A part in a file that did not change is the same, whether it is understood or not. */
function unclearPart(parts: Pair[], side: 'was' | 'is'): Problem | undefined {
  const changed = parts.filter(({ was, is }) => was[0] !== is[0] || was[0].partial)
  const part = changed.flatMap((pair) => pair[side]).find(({ unclearAt }) => unclearAt)
  return part && { file: part.file.path, line: part.unclearAt, reason: notUnderstood(lastNameOf(part)) }
}

/** A bracket with no partner may hide a symbol that the other release has. */
function hiddenSymbol(files: SymbolFile[], absent: Declared[]): Problem | undefined {
  const broken = new Map(files.map(({ source }) => [source.path, source.brokenAt]))
  const hidden = absent.find(({ file }) => broken.get(file.path))
  if (!hidden) return undefined
  const reason = `has a bracket, quote or comment with no partner, which may hide ${quote(lastNameOf(hidden))}`
  return { file: hidden.file.path, line: broken.get(hidden.file.path), reason }
}

export function compareSymbols(entries: string[], before: SymbolFile[], after: SymbolFile[]): Compared {
  const [old, now] = [releaseOf(before, entries), releaseOf(after, entries)]
  const nameOf = (one: Declared) => symbolNameOf(one, old.chosen.get(one) ?? now.chosen.get(one) ?? '')
  const pairing = pairNamesakes([...old.chosen.keys()], [...now.chosen.keys()], nameOf)
  const [lost, gained] = [pairing.lost.map(([first]) => first), pairing.gained.map(([first]) => first)]
  const symbols = pairing.pairs.map(([was, is]) => ({ was, is, symbol: nameOf(was[0]) }))
  const { parts, lone } = followParts(symbols, old.lookups, now.lookups)
  const editsIn = editsBetween(old, now)
  const changeIn = (pair: Pair, subject: string, shown: string) => changeOf(pair.was[0], editsIn(pair), subject, shown)
  const removed = new Set(lost)
  const whole = (kind: Change['kind'], one: Declared, what: string): Change => {
    const [subject, place] = [nameOf(one), placeOf(one, kind === 'removed')]
    return { kind, subject, name: nameInFile(one), why: `${quote(subject)} ${what}`, place }
  }
  return {
    changes: [
      ...symbols.flatMap((pair) => changeIn(pair, pair.symbol, quote(pair.symbol))),
      ...parts.flatMap((pair) => changeIn(pair, lastNameOf(pair.was[0]), partOf(pair.was[0], pair.symbol))),
      ...lone.filter(({ part }) => !removed.has(part)).map(changeOfLonePart),
      ...lost.map((one) => whole('removed', one, 'was removed or renamed')),
      ...gained.map((one) => whole('added', one, 'was added')),
    ],
    problemBefore: unclearPart(parts, 'was') ?? hiddenSymbol(before, gained),
    problemAfter: unclearPart(parts, 'is') ?? hiddenSymbol(after, lost),
  }
}
