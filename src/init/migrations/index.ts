import { escapeGlob } from '../../glob.js'
import { count, quote, quoteSome } from '../../text.js'
import type { Discover, Offer, Project, Setting, Tuning } from '../discovery.js'
import { oneOrList } from '../globs.js'
import { joinTunings } from '../tuning.js'
import type { FoundFolder } from './folders.js'
import { findFolderFormats, type FolderFormat } from './formats.js'
import { whyAnyOrder } from './order.js'
import { findRoomMigrations } from './room.js'

const MOST_OFFERED = 3

const migrationsOf = ({ globs, exclusions, tool }: FolderFormat) => ({
  folder: oneOrList([...globs, ...exclusions]),
  tool,
})

async function tuneOrder(project: Project, format: FolderFormat): Promise<Tuning> {
  const why = await whyAnyOrder(project, format, { formats: { [format.name]: { migrations: migrationsOf(format) } } })
  if (!why) return joinTunings([])
  const setting = { path: ['formats', format.name, 'migrations', 'out-of-order'], value: 'allowed' }
  return { settings: [setting], choices: [`${quote(format.name)} has \`out-of-order: allowed\`: ${why}.`], offers: [] }
}

function describe({ tool, folders, globs }: FolderFormat): string {
  const total = folders.reduce((sum, { files }) => sum + files.length, 0)
  return `${count(total, `${tool} migration`)} in ${quoteSome(globs, 3)}`
}

function offerOf({ path, tool, glob, trouble = '' }: FoundFolder): Offer {
  const folder = escapeGlob(path)
  const remedy = tool ? 'To guard it all the same' : 'To keep the released files from changing'
  return {
    text: `${quote(glob ?? path)} looks like migrations, but ${trouble}. ${remedy}, add:`,
    add: { path: ['formats', 'migrations'], value: tool ? { migrations: { folder, tool } } : { golden: glob } },
  }
}

function goldenOf({ path, glob }: FoundFolder): Setting {
  const name = path === '.' ? 'update scripts' : path
  return { path: ['formats', name, 'golden'], value: glob, comment: 'Released migrations never change.' }
}

export const discover: Discover = async (project) => {
  const [{ formats, troubled }, ofRoom] = await Promise.all([findFolderFormats(project), findRoomMigrations(project)])
  const unordered = troubled.filter(({ frozen }) => frozen)
  const says = [
    ...formats.map(describe),
    ...unordered.map(({ path, trouble = '' }) => `${quote(path)}, but ${trouble}, so only edits are guarded`),
    ...ofRoom.map((one) => one.says),
  ]
  return {
    says,
    settings: [
      ...formats.map((format) => ({ path: ['formats', format.name, 'migrations'], value: migrationsOf(format) })),
      ...unordered.map(goldenOf),
      ...ofRoom.map(({ setting }) => setting),
    ],
    offers: troubled
      .filter((folder) => !unordered.includes(folder))
      .slice(0, MOST_OFFERED)
      .map(offerOf),
    tune: async () => joinTunings(await Promise.all(formats.map((format) => tuneOrder(project, format)))),
    example: { path: ['formats', 'database'], value: { migrations: { folder: 'db/migrations', tool: 'numbered' } } },
  }
}
