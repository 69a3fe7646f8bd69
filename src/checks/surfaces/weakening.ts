// Whether a surface's new way of reading sees less than its old one.
import { groupBy } from '../../collections.js'
import type { KeyContext } from '../keys.js'
import { allNames } from './read.js'
import { isSameKind, isWrittenForItsFiles, type FileName, type Way } from './reader.js'

type Surface = Way & { files: string[] }

/** A pattern that found `encode` may give way to the symbol `Codec.encode`. */
function spellings({ name }: FileName, way: Way): string[] {
  return way.symbols ? [name, name.slice(name.lastIndexOf('.') + 1)] : [name]
}

/** Both ways read the same files. A new pattern is tried on today's, which it was written for. */
export async function seesLess(was: Surface, is: Surface, at: KeyContext): Promise<boolean> {
  const onToday = isWrittenForItsFiles(is) && isSameKind(was, is)
  const [commit, globs] = onToday ? [at.files, is.files] : [at.previous.files, was.files]
  const [old, fresh] = await Promise.all([allNames(commit, was, globs), allNames(commit, is, globs)])
  if (old.problems.length > fresh.problems.length) return true
  const spelled = fresh.names.flatMap((found) => spellings(found, is).map((name) => ({ ...found, name })))
  const seen = groupBy(spelled, ({ name, file }) => `${name}\0${file}`)
  return old.names.some(({ name, file, value }) => {
    const same = seen.get(`${name}\0${file}`)
    return !same || (value !== undefined && same.every((found) => found.value === undefined))
  })
}
