// The models from which Django, SQLAlchemy or Prisma makes tables. An existing database changes only by a migration.
import { posix } from 'node:path'
import { unique } from '../../collections.js'
import { escapeGlob } from '../../glob.js'
import { quoteSome } from '../../text.js'
import type { Project } from '../discovery.js'
import { oneOrList } from '../globs.js'
import { findFolderFormats, type FolderFormat } from '../migrations/formats.js'
import { isInside, isSideCode } from '../paths.js'
import type { FoundSurface } from './surface.js'

/** Wherever an app may have `migrations`, it may have `models.py` or a package of that name. */
function djangoGlobs({ globs }: FolderFormat): string[] {
  const apps = globs.filter((glob) => glob.endsWith('migrations'))
  return apps.flatMap((glob) => ['models.py', 'models/**/*.py'].map((name) => glob.replace(/migrations$/, name)))
}

/** A folder of models is named whole, so that a new file in it is guarded too. */
async function sqlAlchemyGlobs({ search }: Project, migrations?: FolderFormat): Promise<string[]> {
  const sources = await search({ pattern: '__tablename__|table *= *True|create_all', extensions: ['py'] })
  // With neither, the tables are another program's.
  if (!migrations && !sources.some(({ text }) => /\.create_all\b/.test(text))) return []
  const isMigration = (path: string) => migrations?.folders.some((folder) => isInside(path, posix.dirname(folder.path)))
  const paths = sources
    .filter(
      ({ path, text }) =>
        /^\s+__tablename__\b|^class .*\btable *= *True/m.test(text) && !isSideCode(path) && !isMigration(path),
    )
    .map(({ path }) => path)
  const globOf = (path: string) => {
    const folder = /^(?:.*?\/)?models\//.exec(path)?.[0]
    return folder ? `${escapeGlob(folder)}**/*.py` : escapeGlob(path)
  }
  return unique(paths.map(globOf))
}

/** The schema lies beside the migrations: in one file, or in several. */
function prismaGlobs({ ownPaths }: Project, { folders }: FolderFormat): string[] {
  const homes = folders.map(({ path }) => posix.dirname(path))
  const schemas = ownPaths.filter((path) => path.endsWith('.prisma') && homes.some((home) => isInside(path, home)))
  return unique(
    schemas.map((path) =>
      path.endsWith('/schema.prisma') ? escapeGlob(path) : posix.join(escapeGlob(posix.dirname(path)), '*.prisma'),
    ),
  )
}

export async function findModels(project: Project): Promise<FoundSurface[]> {
  const { formats } = await findFolderFormats(project)
  const [django, alembic, prisma] = ['django', 'alembic', 'prisma'].map((name) =>
    formats.find(({ tool }) => tool === name),
  )
  const kinds = [
    { title: 'Django', format: django, globs: django ? djangoGlobs(django) : [] },
    {
      title: 'SQLAlchemy',
      format: alembic,
      globs: formats.length && !alembic ? [] : await sqlAlchemyGlobs(project, alembic),
    },
    { title: 'Prisma', format: prisma, globs: prisma ? prismaGlobs(project, prisma) : [] },
  ].filter(({ globs }) => globs.length > 0)
  const surfaces = kinds.map(async ({ title, format, globs }): Promise<FoundSurface[]> => {
    if (!(await project.files.glob(globs)).length) return []
    const surface = {
      name: kinds.length > 1 ? `${title} models` : 'models',
      says: `${title} models in ${quoteSome(globs, 2)}`,
      why: 'An existing database keeps its old tables, whatever these models say now.',
      where: { files: oneOrList(globs), symbols: '@model' },
      formats: [format?.name],
      addsByMigration: true,
      note: 'schema change',
    }
    return [surface]
  })
  return (await Promise.all(surfaces)).flat()
}
