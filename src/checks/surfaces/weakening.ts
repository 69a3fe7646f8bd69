// Whether a surface's new way of reading sees less than its old one.
import { groupBy } from '../../collections.js'
import type { Name } from '../../source/structured.js'
import type { KeyContext } from '../keys.js'
import { placeOf } from './names.js'
import { allNames } from './read.js'
import { isSameKind, isWrittenForItsFiles, type Selector } from './reader.js'

type Surface = Selector & { files: string[] }

const lastPartOf = (name: string) => name.slice(name.lastIndexOf('.') + 1)

/** A symbol that is gone may be dropped, since `removed` judges that. */
async function stillThere(names: Name[], was: Surface, is: Surface, { files }: KeyContext): Promise<boolean> {
  if (!was.symbols) return true
  const today = await Promise.all([was.files, is.files].map((globs) => allNames(files, was, globs)))
  const lastNames = new Set(today.flatMap((found) => found.names.map(({ name }) => lastPartOf(name))))
  return today.some(({ problems }) => problems.length > 0) || names.some(({ name }) => lastNames.has(lastPartOf(name)))
}

/** Both selectors read the same files. A new pattern is tried on today's, which it was written for. */
export async function seesLess(was: Surface, is: Surface, at: KeyContext): Promise<boolean> {
  const onToday = isWrittenForItsFiles(is) && isSameKind(was, is)
  const [commit, globs] = onToday ? [at.files, is.files] : [at.previous.files, was.files]
  const [old, fresh] = await Promise.all([allNames(commit, was, globs), allNames(commit, is, globs)])
  if (old.problems.length > fresh.problems.length) return true
  // A pattern that found `encode` may give way to the symbol `Codec.encode`.
  const shortened =
    is.symbols && !was.symbols ? fresh.names.map((found) => ({ ...found, name: lastPartOf(found.name) })) : []
  const seen = groupBy([...fresh.names, ...shortened], placeOf)
  const missed = old.names.filter((name) => {
    const same = seen.get(placeOf(name))
    return !same || (name.value !== undefined && same.every((found) => found.value === undefined))
  })
  return missed.length > 0 && stillThere(missed, was, is, at)
}
