import * as z from 'zod/mini'
import { globsBelow } from '../../glob.js'
import { listOf, paths, regex, rule, text } from '../../policy/fields.js'
import { pathTemplate } from '../../source/template.js'
import { quote, quoteAll } from '../../text.js'
import type { Mistake } from '../check.js'
import type { Format as Versioned } from '../formats/policy.js'
import { dropsAnItem, key, keyByKey, leavesOutAFile, sectionOf, weakerIf, weakerIfChanged } from '../keys.js'
import type { Values } from '../keys.js'
import type { Coverage } from '../scope.js'
import { TOOL_NAMES, type ToolName } from './tools/index.js'

/** The globs that find every file that these templates could name. */
const globsOf = (templates: string[]) =>
  templates.flatMap((template) =>
    template.startsWith('!') ? template : pathTemplate(template.replaceAll('{item}', '*')).globs,
  )

/** Some keys weaken the gate or not by what the previous release's policy had beside them. */
const keysAfter = (old: { tool?: ToolName; files?: string[] } = {}) => ({
  folder: key(
    'The folders of migrations. Each is a history of its own.',
    z.optional(paths),
    weakerIf(async (was, is, { files }) => {
      if (!was || !is || !old.tool) return was !== undefined
      const { leavesOutAMigration } = await import('./folders/gather.js')
      return leavesOutAMigration(old.tool, files, was, is)
    }),
  ),
  tool: key('The tool that runs them.', z.optional(z.enum(TOOL_NAMES)), weakerIfChanged),
  'out-of-order': key(
    '`allowed`, for an app that applies a migration even if it sorts before a released one.',
    z.optional(z.enum(['allowed'])),
    weakerIf((_, is) => is !== undefined && old.tool !== undefined),
  ),
  files: key(
    'Where the steps are. May hold {from}, {to} and {item}.',
    z.optional(paths),
    weakerIf((was, is, at) => (was && is ? leavesOutAFile(globsOf(was), globsOf(is), at) : was !== undefined)),
  ),
  // Without one, the released files are frozen.
  pattern: key(
    'A regex for one step. May hold {from}, {to} and {item}.',
    z.optional(regex()),
    weakerIf((was) => was === undefined && old.files !== undefined),
  ),
  items: key('The things that each need their own step.', z.optional(listOf(text)), weakerIf(dropsAnItem)),
})
export type Migrations = Values<ReturnType<typeof keysAfter>>

export interface Steps {
  files: string[]
  pattern?: string
  items?: string[]
}

export const migrationsOf = (format?: { migrations?: Migrations | false }): Migrations =>
  format?.migrations === false ? {} : (format?.migrations ?? {})

export function stepsOf(format?: { migrations?: Migrations | false }): Steps | undefined {
  const { files, pattern, items } = migrationsOf(format)
  return files && { files, pattern, items }
}

function complaintAbout(migrations: Migrations): string | false {
  const { folder, tool, files } = migrations
  if (!folder && !files) return 'needs `folder` and `tool`, or `files`'
  if (folder && !tool) return `has \`folder\`, so it needs \`tool\`: ${quoteAll(TOOL_NAMES, 'or')}`
  const forFolder = (['tool', 'out-of-order'] as const).find((name) => migrations[name] && !folder)
  if (forFolder) return `has ${quote(forFolder)}, so it needs \`folder\``
  if (files) return complaintAboutSteps({ ...migrations, files })
  const forFiles = (['pattern', 'items'] as const).find((name) => migrations[name])
  return forFiles !== undefined && `has ${quote(forFiles)}, so it needs \`files\``
}

function complaintAboutSteps({ files, pattern = '', items }: Steps): string | false {
  const templates = files.filter((file) => !file.startsWith('!')).map((file) => file + pattern)
  if (!templates.every((template) => /\{(from|to)\}/.test(template)))
    return 'needs `{from}` or `{to}` in `files` or `pattern`, or any file would pass for every step'
  const uses = templates.filter((template) => template.includes('{item}')).length
  if (items?.length) return uses < templates.length && 'lists `items`, so it needs `{item}` in `files` or `pattern`'
  return uses > 0 && 'uses `{item}`, so it needs `items`'
}

export const FORMAT_KEYS = {
  migrations: key(
    'A folder of migrations, or what must exist for each step between two versions. `false` says that there are none.',
    z.optional(z.union([z.literal(false), sectionOf(keysAfter()).check(rule(complaintAbout))])),
    (was, is, at) => keyByKey(keysAfter(migrationsOf({ migrations: was })))(was, is, at),
  ),
}

export type Format = Versioned & Values<typeof FORMAT_KEYS> & { golden?: string | false }
export interface Policy {
  formats: Record<string, Format>
}

export const mistakes = ({ formats }: Policy): Mistake[] =>
  Object.entries(formats)
    .filter(([, format]) => stepsOf(format) && !format.version)
    .map(([name]) => ({ path: ['formats', name], complaint: 'has `migrations.files`, so it needs `version`' }))

export const covers = ({ formats }: Policy): Partial<Coverage> => ({
  files: Object.values(formats)
    .map(migrationsOf)
    .flatMap(({ files = [], folder = [] }) => [globsOf(files), globsBelow(folder)])
    .filter((globs) => globs.length),
})
