import { posix } from 'node:path'
import { readSource } from '../../../source/source.js'
import type { Script } from '../edits/script.js'
import { directlyIn, filesNamed, foldersAbove, neverRun } from './helpers.js'
import type { Entry, Folder, FolderFile, Tool } from './tool.js'

/** Any script, whatever its name: `20240131_users.js`. */
const NAME = /(?<!\.d)\.(?:[cm]?js|ts|coffee)$/

/** Knex skips `.mjs` unless `loadExtensions` names it. It plainly does where they were released, or are all there is. */
async function skipsModules(folder: Folder, scripts: FolderFile[]): Promise<boolean> {
  const modules = scripts.filter(({ name }) => name.endsWith('.mjs'))
  if (!modules.length || modules.length === scripts.length || modules.some(folder.isUnchanged)) return false
  const paths = [...foldersAbove(folder.path)].flatMap((above) =>
    ['js', 'cjs', 'mjs', 'ts'].map((extension) => posix.join(above, `knexfile.${extension}`)),
  )
  const settings = (await Promise.all(paths.map(folder.fileAt))).find(Boolean)
  return !settings || !(await folder.read(settings, namesModules)).value
}

const namesModules = (text: string) => /loadExtensions[^\]]*\.mjs/.test(text)

async function read(folder: Folder): Promise<Entry[]> {
  const scripts = filesNamed(directlyIn(folder), NAME)
  const skipped = (await skipsModules(folder, scripts)) ? scripts : []
  return [
    ...scripts.map((file) => ({ id: file.name, file })),
    ...neverRun(skipped, /\.mjs$/, 'no knexfile lists `.mjs` under `loadExtensions`'),
  ]
}

/** `exports.down`, `export async function down`, `{ up, down }` or `undo as down` */
const EXPORTS_DOWN = /\bexports\.down\b|\bexport\s+(?:\w+\s+){1,2}down\b|(?:[{,]|\basync|\bas)\s*down\s*[,}:(]/

const refuses = ({ path, text }: Script) =>
  EXPORTS_DOWN.test(readSource(path, text).masked) ? undefined : 'it exports no `down`'

export const tool: Tool = {
  title: 'Knex',
  sign: { name: /^[^/]*\.[cm]?[jt]s$/, text: /^(?=[^]*\bknex\b)[^]*\bup\b/i },
  read,
  refuses,
  code: {
    // `knex.schema.table(`, also where a variable holds the builder
    api: [/\bschema \. (?!has|raw)\w|\. table \( \S+ , /g],
    // Knex runs nothing that is not awaited or returned.
    frames: [(text) => text.replace(/^(?=\w+ \. (?:schema|raw) )/, 'unawaited ')],
  },
  says: { removed: 'Knex will call the folder corrupt, and refuse to migrate a database that has applied it' },
  commands: { migrate: 'npx knex migrate:latest' },
  mend: { create: '`knex migrate:make`' },
}
