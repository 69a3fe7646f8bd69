// Tables that SQLAlchemy creates from classes. `create_all` does nothing to a database that has the old table.
import { unique } from '../../collections.js'
import { count, quoteAll } from '../../text.js'
import type { Project, SourceFile } from '../discovery.js'
import { oneOrList, shorten } from '../globs.js'
import { isSideCode } from '../paths.js'
import { findFolderFormats } from '../migrations/formats.js'
import type { FoundSurface } from './surface.js'

/** The outermost classes that name a table. */
function modelsIn({ text }: SourceFile): string[] {
  const classes = text.split(/^class /m).slice(1)
  return classes.flatMap((body) => (/^\s+__tablename__\s*=/m.test(body) ? (/^\w+/.exec(body)?.[0] ?? []) : []))
}

export async function findModels(project: Project): Promise<FoundSurface[]> {
  const [sources, { formats }] = await Promise.all([
    project.search({ pattern: '__tablename__|create_all', extensions: ['py'] }),
    findFolderFormats(project),
  ])
  // A project with migrations has a way to change its tables, and much of a model is no column.
  if (formats.length || !sources.some(({ text }) => /\.create_all\b/.test(text))) return []
  const files = sources.filter((file) => !isSideCode(file.path) && modelsIn(file).length > 0)
  if (!files.length) return []
  const models = unique(files.flatMap(modelsIn))
  const globs = shorten(
    files.map(({ path }) => path),
    project.paths.filter((path) => !project.isOwn(path)),
  )
  return [
    {
      name: 'models',
      says: `${count(models.length, 'SQLAlchemy model')} in ${quoteAll(globs, 2)}`,
      why: 'An existing database keeps its old tables, whatever these classes say now.',
      where: { files: oneOrList(globs), symbols: oneOrList(models) },
      note: 'schema change',
    },
  ]
}
