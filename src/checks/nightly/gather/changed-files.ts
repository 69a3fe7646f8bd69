// The files whose bytes differ between two commits. None is read.
import { unique } from '../../../collections.js'
import type { Entry, File, Folder, Repository } from '../../../repository/repository.js'
import { diffFiles, type Snapshot } from '../../../repository/snapshot.js'
import type { Subject } from '../../scope.js'
import { mayBeText } from '../same-code/edits.js'
import { matchesGlobs } from '../same-code/paths.js'
import type { Selection } from '../same-code/selections.js'

export type Commits = [from: string, to: string]

export interface Edit {
  before: File
  after: File
}

interface ChangedFiles {
  /** These differ whatever they hold: they came or went, or are binary, too large, links or submodules. */
  certain: string[]
  /** These may be harmless. */
  edits: Edit[]
}

/** The links that came, went or point elsewhere. A glob sees only what a link leads to, if anything. */
async function changedLinks(repository: Repository, before: Folder, after: Folder, base = ''): Promise<string[]> {
  const inside = async (entry?: Entry): Promise<Folder> =>
    entry?.kind === 'folder' ? repository.folder(entry.sha) : new Map()
  const found = unique([...before.keys(), ...after.keys()]).map(async (name) => {
    const [was, is] = [before.get(name), after.get(name)]
    if (was?.sha === is?.sha) return []
    if (was?.kind === 'link' || is?.kind === 'link') return [base + name]
    const [left, right] = await Promise.all([inside(was), inside(is)])
    return changedLinks(repository, left, right, `${base}${name}/`)
  })
  return (await Promise.all(found)).flat()
}

async function changedIn(from: Snapshot, to: Snapshot, { globs, keeps }: Selection) {
  const { before, after } = diffFiles(...(await Promise.all([from.glob(globs), to.glob(globs)])))
  return { before: before.filter(({ path }) => keeps(path)), after: after.filter(({ path }) => keeps(path)) }
}

export async function changedFiles(
  { revisionAt }: Subject<unknown>,
  commits: Commits,
  selections: Selection[],
): Promise<ChangedFiles> {
  const [from, to] = [revisionAt(commits[0]).files, revisionAt(commits[1]).files]
  const [changes, links] = await Promise.all([
    Promise.all(selections.map((selection) => changedIn(from, to, selection))),
    Promise.all([from.root(), to.root()]).then(([before, after]) => changedLinks(to.repository, before, after)),
  ])
  const byPath = (side: 'before' | 'after') =>
    new Map(changes.flatMap((change) => change[side]).map((file) => [file.path, file]))
  const [was, is] = [byPath('before'), byPath('after')]

  const certain = new Set(
    links.filter((path) => selections.some(({ globs, keeps }) => matchesGlobs(path, globs) && keeps(path))),
  )
  const edits: Edit[] = []
  for (const path of unique([...is.keys(), ...was.keys()])) {
    const [before, after] = [was.get(path), is.get(path)]
    if (before && after && mayBeText(before) && mayBeText(after) && !certain.has(path)) edits.push({ before, after })
    else certain.add(path)
  }
  return { certain: [...certain], edits }
}
