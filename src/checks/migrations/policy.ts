import * as z from 'zod/mini'
import { listOf, paths, regex, rule, text } from '../../policy/fields.js'
import { pathTemplate } from '../../readers/template.js'
import type { Mistake } from '../check.js'
import type { Format as Versioned } from '../formats/policy.js'
import { dropsAnItem, key, keyByKey, leavesOutAFile, neverWeaker, sectionOf, weakerIf, type Values } from '../keys.js'
import type { Coverage } from '../scope.js'

/** The globs that find every file that these templates could name. */
const globsOf = (templates: string[]) =>
  templates.flatMap((template) =>
    template.startsWith('!') ? template : pathTemplate(template.replaceAll('{item}', '*')).globs,
  )

const STEP_KEYS = {
  files: key(
    'Where the steps are. May hold {from}, {to} and {item}.',
    paths,
    weakerIf((was, is, at) => leavesOutAFile(globsOf(was), globsOf(is), at)),
  ),
  pattern: key('A regex for one step. May hold {from}, {to} and {item}.', z.optional(regex()), neverWeaker),
  items: key('The things that each need their own step.', z.optional(listOf(text)), weakerIf(dropsAnItem)),
}
export type Migrations = Values<typeof STEP_KEYS>

function complaintAbout({ files, pattern = '', items }: Migrations): string | false {
  const templates = files.filter((file) => !file.startsWith('!')).map((file) => file + pattern)
  if (!templates.every((template) => /\{(from|to)\}/.test(template)))
    return 'needs `{from}` or `{to}` in `files` or `pattern`, or any file would pass for every step'
  const uses = templates.filter((template) => template.includes('{item}')).length
  if (items?.length) return uses < templates.length && 'lists `items`, so it needs `{item}` in `files` or `pattern`'
  return uses > 0 && 'uses `{item}`, so it needs `items`'
}

export const FORMAT_KEYS = {
  migrations: key(
    'What must exist for each step between two versions.',
    z.optional(sectionOf(STEP_KEYS).check(rule(complaintAbout))),
    keyByKey(STEP_KEYS),
  ),
}

export type Format = Versioned & Values<typeof FORMAT_KEYS> & { golden?: string }
export interface Policy {
  formats: Record<string, Format>
}

export const mistakes = ({ formats }: Policy): Mistake[] =>
  Object.entries(formats)
    .filter(([, { migrations, version }]) => migrations && !version)
    .map(([name]) => ({ path: ['formats', name], complaint: 'has `migrations.files`, so it needs `version`' }))

export const covers = ({ formats }: Policy): Partial<Coverage> => ({
  files: Object.values(formats).flatMap(({ migrations }) => (migrations ? [globsOf(migrations.files)] : [])),
})
