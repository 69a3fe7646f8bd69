// A type from outside the surface's files cannot be compared, but its import shows when another took its place.
import type { Declared } from '../../../source/declarations/index.js'
import type { Lookup } from '../../../source/declarations/lookup.js'
import { ROOT } from '../../../source/declarations/modules.js'
import { referencesOf } from '../../../source/declarations/references.js'
import { quote } from '../../../text.js'
import type { Edit } from './edits.js'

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

export function swappedImports(was: Declared, is: Declared, oldLookup: Lookup, lookup: Lookup): Edit[] {
  if (was.file === is.file || is.kind === 'function') return []
  const earlier = new Set(referencesOf(was))
  return referencesOf(is).flatMap((name) => {
    const [old, now] = [outsideImportOf(name, was, oldLookup), outsideImportOf(name, is, lookup)]
    if (!earlier.has(name) || !old || !now || identityOf(old, was) === identityOf(now, is)) return []
    const shown = (from: string[]) => quote(from.filter(Boolean).join('.'))
    return { text: `holds ${shown(now)} in place of ${shown(old)}`, file: is.file.path, line: is.line }
  })
}
