import { posix } from 'node:path'
import { memo, once } from '../async.js'
import { Unreadable } from '../errors.js'
import { compileGlob, isGlob, type Glob } from '../glob.js'
import { decode } from '../source/decode.js'
import type { Entry, File, Folder, Repository } from './repository.js'

const MOST_LINKS = 8

export interface Problem {
  file: string
  line?: number
  /** Continues a sentence that starts with the file's name. */
  reason: string
}
export type Reading<Value> = { value: Value; problem?: undefined } | { value?: undefined; problem: Problem }

interface Matches {
  files: File[]
  /** Where a link leads depends on the commit, so links are kept apart from what commits share. */
  links: string[]
}

const fileAt = (path: string, { kind, sha, size }: Entry): File =>
  kind === 'submodule' ? { path, sha, submodule: true } : { path, sha, size }

/** Commits share most folders, so each is matched against a glob once. */
const matchesIn = memo<Repository, Map<string, Promise<Matches>>>(() => new Map())

/** The files of one commit. Folders are listed only as far as a question needs. */
export class Snapshot {
  readonly root: () => Promise<Folder>

  constructor(
    readonly repository: Repository,
    readonly commit: string,
  ) {
    this.root = once(() => repository.root(commit))
  }

  async file(path: string): Promise<File | undefined> {
    const entry = await this.resolve(path)
    return entry?.kind === 'file' ? fileAt(path, entry) : undefined
  }

  /** The files that match, by path. A folder's name stands for all below it, and `!` excludes. */
  async glob(patterns: readonly string[]): Promise<File[]> {
    const wanted = patterns.filter((pattern) => !pattern.startsWith('!'))
    const unwanted = patterns
      .filter((pattern) => pattern.startsWith('!'))
      .flatMap((pattern) => [compileGlob(pattern.slice(1)), compileGlob(`${pattern.slice(1)}/**`)])
    const found = (await Promise.all(wanted.map((pattern) => this.expand(pattern)))).flat()
    const distinct = wanted.length > 1 ? [...new Map(found.map((file) => [file.path, file])).values()] : found
    return distinct.filter(({ path }) => !unwanted.some(({ regex }) => regex.test(path)))
  }

  async read<Value>(file: File, reader: (text: string) => Value | Promise<Value>): Promise<Reading<Value>> {
    const bytes = await this.repository.blob(file)
    try {
      return { value: await reader(decode(bytes)) }
    } catch (thrown) {
      if (!(thrown instanceof Unreadable)) throw thrown
      return { problem: { file: file.path, line: thrown.line, reason: thrown.message } }
    }
  }

  private async expand(pattern: string): Promise<File[]> {
    const file = await this.file(pattern)
    if (file) return [file]
    const glob = compileGlob(isGlob(pattern) ? pattern : posix.join(pattern, '**'))
    return this.below(glob.base, glob, [])
  }

  private async below(path: string, glob: Glob, visited: string[]): Promise<File[]> {
    const entry = path ? await this.resolve(path) : ({ kind: 'folder', sha: this.commit } as const)
    if (!entry) return []
    if (entry.kind !== 'folder') return glob.regex.test(path) ? [fileAt(path, entry)] : []
    if (visited.includes(entry.sha) || visited.length > MOST_LINKS) return []
    const { files, links } = await this.match(path, entry.sha, glob)
    const linked = await Promise.all(links.map((link) => this.below(link, glob, [...visited, entry.sha])))
    return files.concat(linked.flat())
  }

  private match(path: string, sha: string, glob: Glob): Promise<Matches> {
    const known = matchesIn(this.repository)
    const key = `${sha}\0${path}\0${glob.source}`
    const matches = known.get(key) ?? this.walk(path, sha, glob)
    known.set(key, matches)
    return matches
  }

  private async walk(path: string, sha: string, glob: Glob): Promise<Matches> {
    const deeper = (path ? path.split('/').length : 0) + 1 < glob.depth
    const own: Matches = { files: [], links: [] }
    const pending: Promise<Matches>[] = []
    for (const [name, entry] of await (path ? this.repository.folder(sha) : this.root())) {
      const child = path ? `${path}/${name}` : name
      if (entry.kind === 'folder') {
        if (deeper) pending.push(this.match(child, entry.sha, glob))
      } else if (entry.kind === 'link') {
        // Following a link costs a request, and a name with an extension is no folder.
        if (glob.regex.test(child) || (deeper && !posix.extname(name))) own.links.push(child)
      } else if (glob.regex.test(child)) own.files.push(fileAt(child, entry))
    }
    const all = [own, ...(await Promise.all(pending))]
    return { files: all.flatMap(({ files }) => files), links: all.flatMap(({ links }) => links) }
  }

  private async resolve(path: string, linksLeft = MOST_LINKS): Promise<Entry | undefined> {
    const names = path.split('/')
    let entry: Entry | undefined
    for (const [at, name] of names.entries()) {
      if (entry && entry.kind !== 'folder') return undefined
      entry = (await (entry ? this.repository.folder(entry.sha) : this.root())).get(name)
      if (!entry) return undefined
      if (entry.kind !== 'link') continue
      const target = decode(await this.repository.blob({ ...entry, path }))
      if (!linksLeft || posix.isAbsolute(target)) return undefined
      const next = posix.join(...names.slice(0, at), target, ...names.slice(at + 1))
      return this.resolve(next.replace(/\/$/, ''), linksLeft - 1)
    }
    return entry
  }
}

/** Sorts two lists of files into what only one has, by path and content, and what both have. */
export function diffFiles(before: File[], after: File[]): { before: File[]; after: File[]; same: File[] } {
  const left = new Map(before.map((file) => [file.path, file]))
  const [changed, same]: [File[], File[]] = [[], []]
  for (const file of after) {
    if (left.get(file.path)?.sha === file.sha) {
      left.delete(file.path)
      same.push(file)
    } else changed.push(file)
  }
  return { before: [...left.values()], after: changed, same }
}
