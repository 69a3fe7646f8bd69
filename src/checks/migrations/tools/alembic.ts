import { Unreadable } from '../../../errors.js'
import { assignmentsTo, pythonStatements } from './python.js'
import { filesNamed, readEach } from './helpers.js'
import type { Entry, Folder, FolderFile, Tool } from './tool.js'

const SCRIPT = /^(?!\.#|__init__).*\.py$/

const stringsIn = (value?: string): string[] => value?.match(/"\S*"/g)?.map((string) => string.slice(1, -1)) ?? []

function readRevision(source: string) {
  const topLevel = pythonStatements(source, /revision|depends_on/).filter(({ parent }) => !parent)
  const last = (variable: string) => assignmentsTo(variable, topLevel, source).at(-1)
  /** The names in `"a1"`, `("a1", "b2")` or `None`. */
  function namesIn(variable: string) {
    const { value, line } = last(variable) ?? {}
    if (!value) throw new Unreadable(`does not set \`${variable}\``)
    if (value.replace(/"\S*"|None|[()[\], ]/g, ''))
      throw new Unreadable(`computes \`${variable}\`, which must be a literal`, line)
    return { names: stringsIn(value), line }
  }

  const own = namesIn('revision')
  const [id, ...others] = own.names
  if (!id || others.length) throw new Unreadable('does not set `revision` to one name', own.line)
  const { names: parents, line } = namesIn('down_revision')
  // These may be labels of branches, or lie in other folders.
  return { id, parents, line, outsideParents: stringsIn(last('depends_on')?.value) }
}

/** Alembic looks in subfolders only if it is told to. It plainly was if the history goes on there. */
async function read(folder: Folder): Promise<Entry[]> {
  const scripts = filesNamed(folder.files, SCRIPT)
  const readAll = (files: FolderFile[]) => readEach(folder, files, readRevision, (links, file) => ({ ...links, file }))
  const [top, below] = await Promise.all([
    readAll(scripts.filter(({ name }) => !name.includes('/'))),
    readAll(scripts.filter(({ name }) => name.includes('/'))),
  ])
  const ids = new Set(top.filter((entry) => 'id' in entry).map(({ id }) => id))
  const goesOn = below.some((entry) => 'id' in entry && entry.parents?.some((parent) => ids.has(parent)))
  return goesOn || !top.length ? [...top, ...below] : top
}

export const tool: Tool = {
  title: 'Alembic',
  sign: { name: /\.py$/, text: /^down_revision\b/m },
  read,
  nested: true,
  code: {
    // `op.add_column(`, `batch_op.f(`, `enum.create(`, `metadata.create_all(`
    api: [/(?<![\w"])(?:\w+_)?op \. (?!get_|execute|bulk_insert|inline_literal)\w|\. (?:create|drop)(?:_all)? \(/g],
    down: /downgrade/,
    // Its links are compared apart.
    free: [
      /^(?:revision|down_revision|depends_on) (?::[^=]*)?= (?:[([] )?(?:"|None).*|^branch_labels (?::[^=]*)?= None$/,
    ],
  },
  squash: { newRoot: true },
  says: {
    removed: 'Alembic will fail wherever a database is stamped with it, or a revision names it',
    renamed: 'Alembic will fail on a database that is stamped with the old one',
    early: 'Alembic will take it as applied on an existing database, and never run it',
    duplicate: 'Alembic will refuse to migrate, and speak of multiple head revisions',
    heads: '`alembic upgrade head` will fail',
  },
  commands: { migrate: 'alembic upgrade head', verify: 'alembic check' },
  mend: {
    create: '`alembic revision`',
    merge: '`alembic merge heads`',
    squash: '`down_revision = None` in a released revision, and delete all before it',
  },
}
