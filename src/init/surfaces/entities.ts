// The classes whose fields are the columns of a Room database.
import { unique } from '../../collections.js'
import { escapeGlob } from '../../glob.js'
import { count, quote } from '../../text.js'
import type { Project, SourceFile } from '../discovery.js'
import { oneOrList, shorten } from '../globs.js'
import { sharedDepth } from '../paths.js'
import { findRoomDatabases, JVM_EXTENSIONS, type RoomDatabase } from '../formats/room.js'
import type { FoundSurface } from './surface.js'

const declares = ({ text }: SourceFile, name: string) => new RegExp(`\\b(?:class|record)\\s+${name}\\b`).test(text)
/** `@Embedded val place: Place` or `@Embedded public Place place;` */
const EMBEDDED = /@Embedded\b(?:\([^()]*\))?\s+(?:[a-z]+\s+)*(?:\w+\s*:\s*)?([A-Z]\w*)/g

async function surfaceOf(project: Project, database: RoomDatabase): Promise<FoundSurface[]> {
  const declaring = (names: string[]) =>
    project.search({ pattern: `(class|record) +(${names.join('|')})`, extensions: JVM_EXTENSIONS })
  const nearest = (files: SourceFile[], name: string) =>
    files
      .filter((file) => declares(file, name))
      .sort((a, b) => sharedDepth(b.path, database.path) - sharedDepth(a.path, database.path))
      .slice(0, 1)
      .map((file) => ({ name, ...file }))
  if (!database.entities.length) return []
  const sources = await declaring(database.entities)
  const annotated = sources.filter(({ text }) => /@(?:[\w.]+\.)?(?:Entity|Fts\d)\b/.test(text))
  const entities = database.entities.flatMap((name) => nearest(annotated, name))
  const embedded = unique(entities.flatMap(({ text }) => Array.from(text.matchAll(EMBEDDED), ([, name = '']) => name)))
  const holders = embedded.length ? await declaring(embedded) : []
  const classes = [...entities, ...embedded.flatMap((name) => nearest(holders, name))]
  if (!classes.length) return []

  const paths = unique(classes.map(({ path }) => path))
  // Another class of the same name is not stored.
  const namesakes = [...sources, ...holders].filter(
    (file) => !paths.includes(file.path) && classes.some(({ name }) => declares(file, name)),
  )
  return [
    {
      name: `${database.name} entities`,
      says: `${count(entities.length, 'table')} of the Room database ${quote(database.name)}`,
      why: 'Room refuses to open a database whose tables changed while its version did not.',
      where: {
        files: oneOrList(
          shorten(
            paths,
            namesakes.map(({ path }) => path),
          ),
        ),
        symbols: unique(classes.map(({ name }) => name)),
      },
      format: database.name,
      note: 'schema change',
      isSpare: database.isExported,
    },
  ]
}

/** A new name is free in a surface, and a new table is not free in Room. So the whole list is one value. */
function listOf({ name, path, isExported }: RoomDatabase): FoundSurface {
  return {
    name: `${name} entity list`,
    why: 'A new entity needs a higher version too. List it in `symbols`, to guard its fields.',
    where: { files: escapeGlob(path), pattern: String.raw`\b(?<name>entities)\s*=\s*(?<value>[\[{][^\]}]*[\]}])` },
    format: name,
    note: 'schema change',
    isSpare: isExported,
  }
}

export async function findEntities(project: Project): Promise<FoundSurface[]> {
  const databases = await findRoomDatabases(project)
  const isAloneInFile = (database: RoomDatabase) => databases.filter(({ path }) => path === database.path).length === 1
  const surfacesOf = async (database: RoomDatabase) => {
    const hasList = /\bentities\s*=\s*[[{]/.test(await project.read(database.path)) && isAloneInFile(database)
    return [...(await surfaceOf(project, database)), ...(hasList ? [listOf(database)] : [])]
  }
  return (await Promise.all(databases.map(surfacesOf))).flat()
}
