// Finds Room databases: their version and their exported schemas.
import { posix } from 'node:path'
import { readSource } from '../../source/source.js'
import type { Project, SourceFile } from '../discovery.js'
import { sharedDepth, stemOf } from '../paths.js'
import { gatheredOnce } from '../../checks/scope.js'
import { valueOf, type Lookup } from './constants.js'

export interface RoomDatabase {
  /** Its class, which is also the name of its format. */
  name: string
  path: string
  version?: { path: string; lookup: Lookup; value: string }
  /** The file of the constant that `version` names. */
  constantPath?: string
  /** The folder of its exported schemas. */
  schemas?: string
}

export const JVM_EXTENSIONS = ['kt', 'java']

/** `@Database(entities = [Note::class], version = 3) abstract class Notes` */
const DATABASE = /@(?:androidx\.room3?\.)?Database\s*\(([^]{0,20000}?)\bclass\s+(\w+)/g
/** `version = 3` or `version = Notes.VERSION` */
const VERSION = /\bversion\s*=\s*([\w.]+)/

/** The constant may be in the database's own file, in the class that qualifies it, or anywhere near. */
async function locateConstant(project: Project, from: string, reference: string): Promise<RoomDatabase['version']> {
  const [symbol = '', owner] = reference.split('.').reverse()
  const declaring = await project.search({ pattern: `${symbol}[a-z: ]*=`, extensions: JVM_EXTENSIONS })
  const isOwner = ({ text }: SourceFile) => !owner || new RegExp(`\\b(?:class|object|interface) ${owner}\\b`).test(text)
  const nearness = (path: string) => (path === from ? Number.MAX_SAFE_INTEGER : sharedDepth(path, from))
  const candidates = declaring.filter((file) => isOwner(file) || `${stemOf(file.path)}Kt` === owner)
  for (const { path } of candidates.sort((a, b) => nearness(b.path) - nearness(a.path))) {
    const value = await valueOf(project.files, [path], { symbol })
    if (value) return { path, lookup: { symbol }, value }
  }
  return undefined
}

/** Room names the folder after the database's class, with its package. */
function schemasOf({ paths }: Project, name: string, path: string): string | undefined {
  const folders = paths.filter((one) => one.includes(`.${name}/`) && /\/\d+\.json$/.test(one))
  const [nearest] = folders.sort((a, b) => sharedDepth(b, path) - sharedDepth(a, path))
  return nearest && posix.dirname(nearest)
}

async function describe(
  project: Project,
  path: string,
  name: string,
  settings: string,
  isAlone: boolean,
): Promise<RoomDatabase> {
  const given = VERSION.exec(settings)?.[1]
  const constant = given && !/^\d+$/.test(given) ? await locateConstant(project, path, given) : undefined
  // `version = VERSION_9` will become `version = VERSION_10`, while that constant stays as it is.
  const written = /\d+$/.exec(given ?? '')?.[0]
  const ownClass = isAlone ? '' : String.raw`(?:(?!Database\s*\()[^])*?class ${name}\b`
  const pattern = String.raw`Database\s*\([^]*?\bversion\s*=\s*${constant ? String.raw`[\w.]*?` : ''}(\d+)\b${ownClass}`
  const version =
    written && written === (constant?.value ?? given) ? { path, lookup: { pattern }, value: written } : constant
  return { name, path, version, constantPath: constant?.path, schemas: schemasOf(project, name, path) }
}

function databasesIn(project: Project, { path, text }: SourceFile): Promise<RoomDatabase>[] {
  // `Note::class` would be taken for the start of the class.
  const code = readSource(path, text).code.replace(/(?:::|\.)class\b/g, '')
  const found = [...code.matchAll(DATABASE)]
  return found.map(([, settings = '', name = '']) => describe(project, path, name, settings, found.length === 1))
}

export const findRoomDatabases = gatheredOnce(async (project: Project): Promise<RoomDatabase[]> => {
  const sources = await project.search({ pattern: '@[a-z3.]*Database *[(]', extensions: JVM_EXTENSIONS })
  const inRoom = sources.filter(({ text }) => /\bRoomDatabase\b|\.room3?\./.test(text))
  const found = await Promise.all(inRoom.flatMap((source) => databasesIn(project, source)))
  // Two modules may each have an `AppDatabase`.
  const isRepeated = ({ name }: RoomDatabase, at: number) => found.findIndex((other) => other.name === name) < at
  return found.map((one, at) => (isRepeated(one, at) ? { ...one, name: `${one.name} ${at + 1}` } : one))
})
