import { Unreadable } from '../../../errors.js'
import { inContent, type Script } from '../code/difference.js'
import { assignmentsTo, pythonContent, pythonTokens, stringsIn, withoutFunctions } from '../code/python.js'
import { dropAll, without, type Token } from '../code/tokens.js'
import { named, type Entry, type Folder, type FolderFile, type Tool } from './tool.js'

const SCRIPT = /^(?!\.#|__init__).*\.py$/

/** The names in `"a1"`, `("a1", "b2")` or `None`. */
function literalNames(tokens: Token[], variable: string): { names: string[]; line: number } {
  const assignment = assignmentsTo(tokens, variable).findLast(({ indent }) => indent === 0)
  if (!assignment) throw new Unreadable(`does not set \`${variable}\``)
  const { value, line } = assignment
  const isLiteral = ({ text }: Token) => /^(?:[ur]?["']|[()[\],;]$|None$)/.test(text)
  if (!value.every(isLiteral)) throw new Unreadable(`computes \`${variable}\`, which must be a literal`, line)
  return { names: stringsIn(value), line }
}

function readRevision(text: string): { id: string; parents: string[]; line: number } {
  const tokens = pythonTokens(text)
  const own = literalNames(tokens, 'revision')
  const [id, ...others] = own.names
  if (!id || others.length) throw new Unreadable('does not set `revision` to one name', own.line)
  const { names: parents, line } = literalNames(tokens, 'down_revision')
  return { id, parents, line }
}

async function describe(folder: Folder, file: FolderFile): Promise<Entry> {
  const { value, problem } = await folder.read(file, readRevision)
  return problem ?? { ...value, file }
}

/** Alembic looks in subfolders only if it is told to. It plainly was if the history goes on there. */
async function read(folder: Folder): Promise<Entry[]> {
  const scripts = named(folder.files, SCRIPT).map(({ file }) => file)
  const readAll = (files: FolderFile[]) => Promise.all(files.map((file) => describe(folder, file)))
  const [top, below] = await Promise.all([
    readAll(scripts.filter(({ name }) => !name.includes('/'))),
    readAll(scripts.filter(({ name }) => name.includes('/'))),
  ])
  const ids = new Set(top.flatMap((entry) => ('id' in entry ? entry.id : [])))
  const goesOn = below.some((entry) => 'id' in entry && entry.parents?.some((parent) => ids.has(parent)))
  return goesOn || !top.length ? [...top, ...below] : top
}

/** `depends_on: str | None = None` is as good as no line. */
const UNSET = /^(?:branch_labels|depends_on) [^=\n]*= None(?: ;)?$/gm

function content({ text }: Script): Token[] {
  const tokens = pythonTokens(text)
  const links = [...assignmentsTo(tokens, 'revision'), ...assignmentsTo(tokens, 'down_revision')]
  const spans = links.filter(({ indent }) => indent === 0).map(({ span }) => span)
  const up = withoutFunctions(without(tokens, spans), (name) => name.includes('downgrade'))
  return pythonContent(dropAll(up, [UNSET]))
}

export const tool: Tool = {
  title: 'Alembic',
  sign: { name: /\.py$/, text: /^down_revision\b/m },
  read,
  nested: true,
  difference: inContent(content),
  squash: { newRoot: true },
  says: {
    removed: 'Alembic will fail wherever a database is stamped with it, or a revision names it',
    early: 'Alembic will take it as applied on an existing database, and never run it',
    duplicate: 'Alembic will run only one of them',
    heads: '`alembic upgrade head` will fail',
  },
  mend: {
    create: '`alembic revision`',
    merge: '`alembic merge heads`',
    squash: '`down_revision = None` in a released revision, and delete all before it',
  },
}
