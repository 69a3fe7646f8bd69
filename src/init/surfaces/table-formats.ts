// Which format migrates the tables that a file creates.
import { posix } from 'node:path'
import { groupBy } from '../../collections.js'
import type { Project, SourceFile } from '../discovery.js'
import { isInside, sharedDepth } from '../paths.js'
import { findVersionedFormats } from '../formats/versions.js'
import { findFolderFormats } from '../migrations/formats.js'

export interface TableFile extends SourceFile {
  tables: string[]
}

/** A format that could be a database's, and what speaks for it. */
interface Candidate {
  name: string
  /** A file of it. */
  path: string
  /** Its constant, if it has one. */
  symbol?: string
  /** The words of its migrations, or of its constant's file, in lower case. */
  words: Set<string>
  /** The folder whose code it most likely belongs to. */
  home: string
}

const OF_A_DATABASE = /\b(?:schema|db|database|migrations?|sqlite|store|storage)\b/
const MOST_MIGRATIONS_READ = 200

async function candidatesOf(project: Project, files: TableFile[]): Promise<Candidate[]> {
  const [versioned, inFolders] = await Promise.all([findVersionedFormats(project), findFolderFormats(project)])
  const wordsIn = async (paths: string[]) => {
    const texts = await Promise.all(paths.map((path) => project.read(path)))
    return new Set(texts.join('\n').toLowerCase().match(/\w+/g))
  }
  const constants = versioned.formats
    .filter(({ subject }) => OF_A_DATABASE.test(subject))
    .map(async ({ name, path, lookup }) => {
      const words = await wordsIn([path])
      // A plain `SCHEMA_VERSION` in a project's one file of constants is for all of it.
      const isGeneral =
        /^(?:schema|db|database|db schema|database schema)$/.test(name) && !files.some((file) => file.path === path)
      return {
        name,
        path,
        symbol: 'symbol' in lookup ? lookup.symbol : undefined,
        words,
        home: isGeneral ? '.' : posix.dirname(path),
      }
    })
  const histories = inFolders.formats.flatMap(({ name, folders }) =>
    folders.map(async ({ path, files: migrations }) => ({
      name,
      path: `${path}/`,
      words: await wordsIn(migrations.slice(-MOST_MIGRATIONS_READ)),
      home: posix.dirname(path) === '.' ? path : posix.dirname(path),
    })),
  )
  return Promise.all([...constants, ...histories])
}

/** The best reason first. Files in one folder are taken to be for one database. */
function likeliest(file: TableFile, beside: TableFile[], candidates: Candidate[]): Candidate | undefined {
  const knows = ({ words }: Candidate, { tables }: TableFile) => tables.some((table) => words.has(table))
  const reasons: ((candidate: Candidate) => boolean)[] = [
    ({ path }) => path === file.path,
    ({ symbol }) => symbol !== undefined && file.text.includes(symbol),
    (candidate) => knows(candidate, file) && candidate.symbol === undefined,
    (candidate) => beside.some((other) => knows(candidate, other)) && candidate.symbol === undefined,
    ({ home }) => isInside(file.path, home),
  ]
  const nearestFirst = candidates.toSorted((a, b) => sharedDepth(b.path, file.path) - sharedDepth(a.path, file.path))
  return reasons.map((reason) => nearestFirst.find(reason)).find((candidate) => candidate !== undefined)
}

export async function formatOfTables(
  project: Project,
  files: TableFile[],
): Promise<Map<TableFile, string | undefined>> {
  const candidates = files.length ? await candidatesOf(project, files) : []
  const folders = [...groupBy(files, ({ path }) => posix.dirname(path)).values()]
  return new Map(folders.flatMap((beside) => beside.map((file) => [file, likeliest(file, beside, candidates)?.name])))
}
