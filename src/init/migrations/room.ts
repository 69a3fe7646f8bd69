// Room's exported schemas, and the step that each of its versions needs.
import { escapeGlob } from '../../glob.js'
import { quote } from '../../text.js'
import type { Project, Setting } from '../discovery.js'
import { findRoomDatabases, JVM_EXTENSIONS, type RoomDatabase } from '../formats/room.js'
import { findVersionedFormats, locatorOf } from '../formats/versions.js'
import { oneOrList, wholeModules } from '../globs.js'

/** `Migration(2, 3)`, `AutoMigration(from = 2, to = 3)`, `Migration(DB_V2, DB_V3)`, or `super(2, 3)` in a subclass */
const STEP = String.raw`(?:Migration|super)\(\s*(?:\w+\s*=\s*)?[\w.]*?{from}\s*,\s*(?:\w+\s*=\s*)?[\w.]*?{to}\b`

/** Undefined for an app that makes its steps in another way, or that starts afresh with each version. */
async function stepsOf(project: Project, { path, version }: RoomDatabase) {
  const sources = await project.search({ pattern: 'Migration', extensions: JVM_EXTENSIONS })
  const current = Number(version?.value)
  const lastStep = new RegExp(STEP.replace('{from}', String(current - 1)).replace('{to}', String(current)))
  const holders = sources.filter(({ text }) => lastStep.test(text)).map((file) => file.path)
  const startsAfresh = sources.some(({ text }) => /\bfallbackToDestructiveMigration\(/.test(text))
  if (current === 1 ? startsAfresh : !holders.length) return undefined
  return { files: oneOrList(wholeModules(project, [path, ...holders])), pattern: STEP }
}

async function describe(project: Project, database: RoomDatabase): Promise<{ says: string; setting: Setting }[]> {
  const { name, schemas } = database
  const format = (await findVersionedFormats(project)).formats.find((one) => one.name === name)
  const steps = format && (await stepsOf(project, database))
  const found = []
  if (schemas) {
    const setting = { path: ['formats', name, 'migrations'], value: { folder: escapeGlob(schemas), tool: 'room' } }
    found.push({ says: `Room's schemas in ${quote(schemas)}`, setting })
  }
  if (steps) {
    // A format has a folder or steps, so beside exported schemas the steps are a format of their own.
    const setting = schemas
      ? {
          path: ['formats', `${name} steps`],
          value: { version: locatorOf(format), migrations: steps, needs: 'nothing' },
        }
      : { path: ['formats', name, 'migrations'], value: steps }
    found.push({ says: `a step for each version of ${quote(name)}`, setting })
  }
  return found
}

export async function findRoomMigrations(project: Project) {
  const databases = await findRoomDatabases(project)
  return (await Promise.all(databases.map((database) => describe(project, database)))).flat()
}
