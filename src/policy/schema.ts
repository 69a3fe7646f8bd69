// The policy's keys, defaults and types. policy.schema.json is generated from this.
import * as z from 'zod/mini'
import { messageOf } from '../errors.js'
import { cleanPath } from '../glob.js'
import { typeName } from '../checks/notes/changelog/inline.js'
import { compilePattern } from '../readers/pattern.js'
import { captureSlots, hasSlot } from '../readers/template.js'
import { WAIVABLE } from '../report/codes.js'
import { nearest, quote, quoteAll } from '../text.js'
import { BUMPS, parseAnyTag } from '../version.js'
import { NIGHTLY_JOB, NIGHTLY_WORKFLOW, workflowFile } from './defaults.js'

const about = <Schema extends z.ZodMiniType>(description: string, schema: Schema) =>
  schema.check(z.describe(description))
const optional = <Schema extends z.ZodMiniType>(description: string, schema: Schema) =>
  about(description, z.optional(schema))

function keys<Shape extends z.core.$ZodLooseShape>(shape: Shape) {
  const names = Object.keys(shape)
  const unknown = (key = '') =>
    `is not a key here. Did you mean ${quote(nearest(key, names))}? The keys are ${quoteAll(names, 20)}`
  return z.strictObject(shape, {
    error: (issue) => (issue.code === 'unrecognized_keys' ? unknown(issue.keys[0]) : undefined),
  })
}

/** `complaint` says what is wrong with a value, if anything is. */
const rule = <Value>(complaint: (value: Value) => string | false | undefined, path: string[] = []) =>
  z.superRefine<Value>((value, context) => {
    const message = complaint(value)
    if (message) context.addIssue({ code: 'custom', message, path })
  })

const text = z.string().check(rule((value: string) => !value.trim() && 'is empty'))
const path = z.pipe(
  text.check(rule((value: string) => /(^|[/\\])\.\.([/\\]|$)/.test(value) && 'must stay inside the repository')),
  z.transform(cleanPath),
)
const listOf = <Item extends z.ZodMiniType>(item: Item) =>
  z.pipe(
    z.union([item, z.array(item)]),
    z.transform((value) => [value].flat() as z.output<Item>[]),
  )
const paths = listOf(path).check(rule((list: string[]) => !list.length && 'is empty'))
const version = z.pipe(
  text.check(
    rule((value: string) => !parseAnyTag(value.trim()) && `must be a version such as 1.4.0, not ${quote(value)}`),
  ),
  z.transform((value) => parseAnyTag(value.trim())?.text ?? value),
)

function regex(needs?: (groups: { count: number; names: string[] }) => string | false) {
  return text.check(
    rule((source: string) => {
      try {
        compilePattern(source)
        // The empty branch always matches, which lists the groups.
        const probe = compilePattern(`|${captureSlots(source)}`).exec('')
        return needs?.({ count: (probe?.length ?? 1) - 1, names: Object.keys(probe?.groups ?? {}) })
      } catch (thrown) {
        return `is not a JavaScript regular expression: ${quote(messageOf(thrown).replace(/^.*: /s, ''))}`
      }
    }),
  )
}

const exactlyOne = (...names: string[]) =>
  rule(
    (value: Record<string, unknown>) =>
      names.filter((name) => value[name] !== undefined).length !== 1 &&
      `needs exactly one of ${quoteAll(names, 3, 'or')}`,
  )

const locator = keys({
  file: about('The file. Of a list, the first that exists.', paths),
  symbol: optional('The name of a constant.', text),
  key: optional('A dotted key in JSON, TOML or YAML.', text),
  pattern: optional(
    'A regex whose first group is the value.',
    regex(({ count }) => !count && 'needs a group in parentheses around the value'),
  ),
}).check(exactlyOne('symbol', 'key', 'pattern'))

const since = optional('The first release that had it.', version)

const migrations = keys({
  files: about('Where the steps are. May hold {from}, {to} and {item}.', paths),
  pattern: optional('A regex for one step. May hold {from}, {to} and {item}.', regex()),
  items: optional('The things that each need their own step.', listOf(text)),
}).check(
  rule(({ files, pattern = '', items }: { files: string[]; pattern?: string; items?: string[] }) => {
    const templates = files.filter((file) => !file.startsWith('!')).map((file) => file + pattern)
    if (!templates.every((template) => /\{(from|to)\}/.test(template)))
      return 'needs `{from}` or `{to}` in `files` or `pattern`, or any file would pass for every step'
    const uses = templates.filter((template) => template.includes('{item}')).length
    return items?.length
      ? uses < templates.length && 'lists `items`, so it needs `{item}` in `files` or `pattern`'
      : uses > 0 && 'uses `{item}`, so it needs `items`'
  }),
)

const format = keys({
  version: about("Where the format's version is.", locator),
  migrations: optional('What must exist for each step between two versions.', migrations),
  golden: optional(
    'The folder or files that each version froze. May hold {version}.',
    path.check(rule((value: string) => hasSlot(value.replaceAll('{version}', '')) && 'takes only `{version}`')),
  ),
  protos: optional('The .proto files of what is stored.', paths),
  since,
})

const consequence = z.prefault(
  z.union([
    z.enum(['forbidden', 'migration', 'deprecation', 'breaking', 'allowed']),
    keys({ note: about('Text that the notes must hold.', text) }),
  ]),
  'forbidden',
)

const surface = keys({
  files: about('The files that hold the names.', paths),
  pattern: optional(
    'A regex with the group `name`, and maybe `value`.',
    regex(({ names }) => !names.includes('name') && 'needs a group called `name`, as in `(?<name>\\w+)`'),
  ),
  key: optional('A dotted key in JSON, TOML or YAML; `.` is the whole file.', text),
  removed: about('What removing or renaming a name needs.', consequence),
  changed: about('What giving a name another value needs.', consequence),
  since,
}).check(exactlyOne('pattern', 'key'))

const classes = (name: string) => z.prefault(listOf(text), [name])

export const nightlySchema = keys({
  workflow: about("The workflow's file name.", z.prefault(z.pipe(text, z.transform(workflowFile)), NIGHTLY_WORKFLOW)),
  job: about("The job's name as GitHub shows it. May hold *.", z.prefault(text, NIGHTLY_JOB)),
  step: optional('The step that runs the tests. May hold *.', text),
  branch: optional(
    "Default: the repository's default branch.",
    z.pipe(
      text,
      z.transform((name) => name.replace(/^refs\/heads\//, '')),
    ),
  ),
  'max-age-hours': about(
    'How old the run may be.',
    z.prefault(z.number().check(rule((hours: number) => hours <= 0 && 'must be above 0')), 48),
  ),
  junit: optional('The artifact that holds JUnit XML. May hold *.', text),
  tests: optional('A regex: a test or test file that matches must have passed.', regex()),
  results: optional("`none` makes the named step's success the proof.", z.enum(['none'])),
  'require-label': about('A green run must show which leg it ran.', z.prefault(z.boolean(), false)),
  covers: optional(
    "Files that may not change after the nightly. Default: DIR/**/*.EXT of each format's version file.",
    listOf(path),
  ),
  classes: about(
    'The exceptions that name each kind of red.',
    z.prefault(
      keys({
        compatibility: classes('UpdateCompatibilityFailure'),
        'state-loss': classes('StateLossFailure'),
        infra: classes('InfraFailure'),
      }),
      {},
    ),
  ),
}).check(
  rule(
    ({ results, junit, tests }: { results?: string; junit?: string; tests?: string }) =>
      results && (junit ?? tests) && 'cannot go with `junit` or `tests`',
    ['results'],
  ),
)

const bumps = z
  .pipe(
    z.record(z.string(), z.enum(BUMPS)),
    z.transform((table) =>
      Object.fromEntries([
        ['breaking', 'minor'] as const,
        ...Object.entries(table).map(([type, bump]) => [typeName(type), bump] as const),
      ]),
    ),
  )
  .check(
    rule((table: Record<string, string>) => table.breaking === 'patch' && 'must be `minor` or `major`', ['breaking']),
  )

const waiver = keys({
  version: about('The release that it applies to.', version),
  code: about('The finding.', z.enum(WAIVABLE)),
  subject: about('The subject that the finding prints.', text),
  reason: about(
    'Why this is safe.',
    text.check(rule((value: string) => value === 'WHY' && 'must say why this is safe')),
  ),
})

export const policySchema = keys({
  'tag-prefix': optional('What stands before the version in a tag. Default: an optional v.', z.string()),
  withdrawn: about('Versions that were yanked or never published.', z.prefault(listOf(version), [])),
  changelog: optional('Default: the usual names in the root.', path),
  fragments: optional('The folder of towncrier fragments.', path),
  bumps: about('The least bump for each entry type or heading.', z.prefault(bumps, {})),
  manifests: about('The packages that release together.', z.prefault(listOf(z.union([path, locator])), [])),
  nightly: about(
    'The upgrade test, or false for a project that has none.',
    z.prefault(z.union([z.literal(false), nightlySchema]), {}),
  ),
  formats: optional('The stored formats, by name.', z.record(z.string(), format)),
  surfaces: about(
    'Named things that other code or a running job relies on.',
    z.prefault(z.record(z.string(), surface), {}),
  ),
  waivers: about('Findings accepted for one release.', z.prefault(z.array(waiver), [])),
})

export type Policy = z.output<typeof policySchema>
export type NightlyPolicy = z.output<typeof nightlySchema>
export type Format = z.output<typeof format>
export type Migrations = z.output<typeof migrations>
export type Locator = z.output<typeof locator>
export type Surface = z.output<typeof surface>
export type Consequence = Surface['removed']
export type Waiver = z.output<typeof waiver>
