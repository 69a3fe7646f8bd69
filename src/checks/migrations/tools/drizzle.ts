import { isRecord } from '../../../collections.js'
import { messageOf, Unreadable } from '../../../errors.js'
import { quote } from '../../../text.js'
import { directlyIn, inSubfolders, neverRun } from './helpers.js'
import type { Entry, Folder, FolderFile, Tool } from './tool.js'

function readJournal(text: string): { tag: string; when: number }[] {
  let entries: unknown
  try {
    entries = (JSON.parse(text) as Record<string, unknown> | null)?.entries
  } catch (thrown) {
    throw new Unreadable(`is not valid JSON: ${quote(messageOf(thrown))}`)
  }
  if (!Array.isArray(entries)) throw new Unreadable('has no list of `entries`')
  return entries.map((entry: unknown, at) => {
    const { tag, when } = isRecord(entry) ? entry : {}
    if (typeof tag === 'string' && typeof when === 'number' && Number.isSafeInteger(when)) return { tag, when }
    throw new Unreadable(`lacks a \`tag\` or a whole number \`when\` in entry ${at + 1}`)
  })
}

/** `drizzle-kit up` turns `0003_users` into `20250131120000_users`. */
const folderNameOf = (tag: string, when: number): string =>
  ((new Date(when).toJSON() as string | null) ?? '').replace(/\D/g, '').slice(0, 14) + tag.replace(/^\d+/, '')

/** Before Drizzle 1.0, a script runs only if the journal lists it. */
async function journalled(folder: Folder, journal: FolderFile): Promise<Entry[]> {
  const { value: entries, problem } = await folder.read(journal, readJournal)
  if (problem) return [problem]
  const byName = new Map(folder.files.map((file) => [file.name, file]))
  const latest = entries.reduce((most, { when }) => Math.max(most, when), 0)
  let latestSoFar = 0
  const listed = entries.map(({ tag, when }): Entry => {
    const mayRiseTo = when < latestSoFar ? String(latest) : undefined
    latestSoFar = Math.max(latestSoFar, when)
    const [id, file] = [String(when), byName.get(`${tag}.sql`)]
    if (!file) return { file: journal.path, reason: `lists ${quote(tag)}, which has no file`, lost: id }
    return { id, number: id, file, mayRiseTo, aliases: [folderNameOf(tag, when)] }
  })
  const names = new Set(entries.map(({ tag }) => `${tag}.sql`))
  const others = directlyIn(folder).filter(({ name }) => !names.has(name))
  return [...listed, ...neverRun(others, /^\d.*\.sql$/, '`meta/_journal.json` does not list it')]
}

export const tool: Tool = {
  title: 'Drizzle',
  sign: { name: /^meta\/_journal\.json$|^\d[^/]*\/snapshot\.json$/ },
  read(folder) {
    const journal = folder.files.find(({ name }) => name === 'meta/_journal.json')
    if (journal) return journalled(folder, journal)
    // Drizzle 1.0 goes by the folders' names, in any order, and skips a folder with no script.
    return inSubfolders(folder, 'migration.sql').filter((entry) => 'id' in entry || entry.neverRuns)
  },
  ordered: 'by number',
  sql: {
    transaction: 'all scripts',
    upPart: (text) => text.replaceAll('--> statement-breakpoint', ';/* statement-breakpoint */'),
    directive: /^\/\* statement-breakpoint/,
    skipsEarly: true,
    history: { table: '__drizzle_migrations', columns: 'id integer PRIMARY KEY, hash text, created_at bigint' },
  },
  says: {
    early: 'Drizzle goes by `when` in the journal, and will silently skip it on an existing database',
    duplicate: 'Drizzle goes by `when` in the journal, and a database that has run one will silently skip the other',
  },
  mend: { create: '`drizzle-kit generate`' },
}
