// When the changed files alone do not show what a change means, so that others must be read.
import { fieldsOf, localName, publicImports, qualify, type Field, type ProtoFile } from './model.js'
import { pairExtensions, pairTypes } from './pairs.js'
import { isScalar, type Schema } from './resolve.js'

/** The fields and extensions that both commits have, as they were and as they are. */
function* keptFields(before: Schema, after: Schema): Generator<[Field, Field]> {
  for (const { was, is } of pairTypes(before, after)) {
    if (was.kind !== 'message' || is?.kind !== 'message') continue
    const current = new Map(is.members.map((field) => [field.number, field]))
    for (const old of was.members) {
      const now = current.get(old.number)
      if (now) yield [old, now]
    }
  }
  for (const { was, is } of pairExtensions(before, after)) if (is) yield [was, is]
}

const importsOf = ({ scope }: Field) => scope.file.imports.map(({ path }) => path).join()

/** Whether some type name could mean another type now, so that only the imports can tell. */
export function needsImports(before: Schema, after: Schema): boolean {
  for (const [was, is] of keptFields(before, after)) {
    if (isScalar(was.type) && isScalar(is.type)) continue
    if (was.type !== is.type || was.delimited !== is.delimited || was.default !== is.default) return true
    const [from, to] = [before.resolve(was.scope, was.type), after.resolve(is.scope, is.type)]
    if (from.names.join() !== to.names.join()) return true
    // Nothing that is imported can be nearer than the file's own package.
    const isNearest = from.type?.name.startsWith(qualify(was.scope.file.package, was.type.replace(/\..*/, '')))
    if (!isNearest && importsOf(was) !== importsOf(is)) return true
  }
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

const outermostNames = ({ types }: ProtoFile) => new Set(types.map(localName).filter((name) => !name.includes('.')))

/** An enum's first value is the default of its fields. */
const firstValues = ({ types }: ProtoFile) =>
  new Map(types.flatMap(({ kind, name, members }) => (kind === 'enum' ? [[name, members[0]?.number]] : [])))

function* exportChangesOfFile(old: ProtoFile, file: ProtoFile): Generator<ExportChange> {
  if (old.package !== file.package || publicImports(old).sort().join() !== publicImports(file).sort().join()) {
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
  return (file) => changes.length > 0 && [...fieldsOf(file)].some(isReached)
}
