// The classes whose fields are the columns of a Room database.
import { quoteSome } from '../../text.js'
import type { Project } from '../discovery.js'
import { findRoomDatabases, JVM_EXTENSIONS } from '../formats/room.js'
import { oneOrList, wholeModules } from '../globs.js'
import type { FoundSurface } from './surface.js'

export async function findEntities(project: Project): Promise<FoundSurface[]> {
  const databases = await findRoomDatabases(project)
  if (!databases.length) return []
  const sources = await project.search({ pattern: '@[a-z3.]*Entity', extensions: JVM_EXTENSIONS })
  const globs = wholeModules(
    project,
    sources.map(({ path }) => path),
  )
  if (!globs.length) return []
  return [
    {
      name: 'entities',
      says: `Room's entities in ${quoteSome(globs, 2)}`,
      why: 'Room refuses to open a database whose tables changed while its version did not.',
      where: { files: oneOrList(globs), symbols: '@Entity' },
      formats: databases.map(({ name }) => name),
      addsByMigration: true,
      note: 'schema change',
    },
  ]
}
