// Why a folder that looks like migrations would give false alarms under its tool.
import type { Project } from '../discovery.js'
import type { History } from '../../checks/migrations/folders/list.js'
import type { ToolName } from '../../checks/migrations/tools/index.js'

export const QUERIES = /\.(?:sql|sqm|cql|ddl|surql|cypher)$/i
/** `ALTER TABLE`, `createTable`, `add_column`, or an `up` function */
const CHANGES_SCHEMA = /(?:create|alter|add|drop)[ _]?(?:table|column|index)|\bup\b\s*[(:=]/i
const RELEASES_LOOKED_AT = 10

export const SHARED_NUMBERS = 'several files have one number'
export const UNKNOWN_NAMES = 'no tool that the gate knows names them so'

/** Whether one of the last releases had any of these files with other bytes. */
export async function wereEdited({ releases, files: today }: Project, paths: string[]): Promise<boolean> {
  const edits = releases.slice(-RELEASES_LOOKED_AT).flatMap(({ files }) =>
    paths.map(async (path) => {
      const [then, now] = await Promise.all([files.file(path), today.file(path)])
      return then !== undefined && then.sha !== now?.sha
    }),
  )
  return (await Promise.all(edits)).includes(true)
}

/** Continues "… but". `text` is that of a few of its scripts. */
export async function troubleOf(
  project: Project,
  history: History,
  tool: ToolName,
  text: string,
): Promise<string | undefined> {
  const { migrations, problems } = history
  if (problems.length > migrations.length) return 'most of its files cannot be read as one'
  // One clash is a mistake that the gate should have caught. Many are a scheme that the gate does not know.
  const repeated = migrations.length - new Set(migrations.map(({ id }) => id)).size
  if (repeated > migrations.length / 4) return SHARED_NUMBERS
  if (tool !== 'numbered') return undefined
  const areScripts = migrations.some(
    ({ file }) => QUERIES.test(file.name) || (/^\d/.test(file.name) && CHANGES_SCHEMA.test(text)),
  )
  const paths = migrations.map(({ file }) => file.path)
  if (areScripts || !(await wereEdited(project, paths))) return undefined
  return 'its files change with the rest of the program, and `numbered` would freeze them'
}
