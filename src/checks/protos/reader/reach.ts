// When the changed files alone do not show what a change means, so that others must be read.
import { fieldsOf, localName, qualify, type Field, type ProtoFile } from './model.js'
import { pairExtensions, pairTypes, type Pair, type Placed } from './pairs.js'
import { isScalar, resolver, type Schema } from './resolve.js'

/** The fields and extensions that both commits have. */
function* keptFields(before: Schema, after: Schema): Generator<Required<Pair<Field>>> {
  for (const { before: old, after: now } of pairTypes(before, after)) {
    if (old.item.kind !== 'message' || now?.item.kind !== 'message') continue
    const current = new Map(now.item.members.map((field) => [field.number, field]))
    for (const field of old.item.members) {
      const item = current.get(field.number)
      if (item) yield { before: { item: field, file: old.file }, after: { item, file: now.file } }
    }
  }
  for (const { before: old, after: now } of pairExtensions(before, after)) if (now) yield { before: old, after: now }
}

const importsOf = ({ imports }: ProtoFile) => imports.map(({ path }) => path).join()

/** Whether some type name could mean another type now, so that only the imports can tell. */
export function needsImports(before: Schema, after: Schema): boolean {
  const [resolveBefore, resolveAfter] = [resolver(before), resolver(after)]
  const mayDiffer = ({ item: was, file: oldFile }: Placed<Field>, { item: is, file }: Placed<Field>) => {
    if (isScalar(was.type) && isScalar(is.type)) return false
    if (was.type !== is.type || was.delimited !== is.delimited || was.default !== is.default) return true
    const [from, to] = [resolveBefore(oldFile, was.scope, was.type), resolveAfter(file, is.scope, is.type)]
    if (from.names.join() !== to.names.join()) return true
    // Nothing that is imported can be nearer than the file's own package.
    const isNearest = from.type?.name.startsWith(qualify(oldFile.package, was.type.replace(/\..*/, '')))
    return !isNearest && importsOf(oldFile) !== importsOf(file)
  }
  for (const pair of keptFields(before, after)) if (mayDiffer(pair.before, pair.after)) return true
  return false
}

/** A change to one file that can alter the fields of a file that imports it. */
export interface ExportChange {
  file: ProtoFile
  /** The simple names that may mean something else. Without them, any name may. */
  names?: string[]
  /** Only files in its package, or in one below it, can be affected. */
  staysInPackage: boolean
}

const outermostNames = (file: ProtoFile) =>
  new Set(file.types.map(({ name }) => localName(name, file)).filter((name) => !name.includes('.')))

/** An enum's first value is the default of its fields. */
const firstValues = ({ types }: ProtoFile) =>
  new Map(types.flatMap(({ kind, name, members }) => (kind === 'enum' ? [[name, members[0]?.number]] : [])))

function* exportChangesOfFile(old: ProtoFile, file: ProtoFile): Generator<ExportChange> {
  const passedOn = ({ imports }: ProtoFile) =>
    imports
      .flatMap((entry) => (entry.public ? entry.path : []))
      .sort()
      .join()
  if (old.package !== file.package || passedOn(old) !== passedOn(file)) {
    yield { file, staysInPackage: false }
    return
  }
  // A type that comes or goes hides or uncovers one in an outer package. With no package, there is none.
  const [had, has] = [outermostNames(old), outermostNames(file)]
  const names = [...had, ...has].filter((name) => had.has(name) !== has.has(name))
  if (file.package && names.length) yield { file, names, staysInPackage: true }

  const firstBefore = firstValues(old)
  const reordered = [...firstValues(file)].filter(([name, first]) => (firstBefore.get(name) ?? first) !== first)
  if (reordered.length)
    yield { file, names: reordered.map(([name]) => name.replace(/.*\./, '')), staysInPackage: false }
}

/** A new file makes none: only a file that changed too can import it. */
export function exportChanges(before: ProtoFile[], after: ProtoFile[]): ExportChange[] {
  const earlier = new Map(before.map((file) => [file.path, file]))
  return after.flatMap((file) => {
    const old = earlier.get(file.path)
    return old ? [...exportChangesOfFile(old, file)] : []
  })
}

/** Undefined where any name may be. */
export function namesReached(changes: ExportChange[]): Set<string> | undefined {
  return changes.every(({ names }) => names) ? new Set(changes.flatMap(({ names = [] }) => names)) : undefined
}

/** Gives a test of whether a file has a field whose type one of these changes could reach. */
export function reachOf(changes: ExportChange[]): (file: ProtoFile) => boolean {
  const names = namesReached(changes)
  const isReached = ({ type }: Field) => !isScalar(type) && (!names || type.split('.').some((part) => names.has(part)))
  return (file) => changes.length > 0 && fieldsOf(file).some(isReached)
}
