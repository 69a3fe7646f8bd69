import { posix } from 'node:path'
import * as z from 'zod/mini'
import { escapeGlob } from '../../glob.js'
import { NIGHTLY_JOB, NIGHTLY_WORKFLOW, workflowFile } from '../../policy/defaults.js'
import { listOf, path, regex, rule, text } from '../../policy/fields.js'
import { compilePattern } from '../../source/pattern.js'
import { quote } from '../../text.js'
import type { Mistake } from '../check.js'
import {
  dropsAnItem,
  key,
  keyByKey,
  leavesOutAFile,
  neverWeaker,
  sectionOf,
  weakerIf,
  weakerIfChanged,
  weakerIfDropped,
  type KeyContext,
  type Values,
} from '../keys.js'
import type { Policy as NotesPolicy } from '../notes/policy.js'
import type { Policy as VersionPolicy } from '../version/policy.js'
import type { WithWaivers } from '../waivers.js'
import { isLackOfProof } from './codes.js'
import { entryByEntry } from './list-changes.js'
import { isCoveredByDefault, matchesGlobs } from './same-code/paths.js'

export const USUAL_CLASSES = {
  compatibility: 'UpdateCompatibilityFailure',
  'state-loss': 'StateLossFailure',
  infra: 'InfraFailure',
}
const classes = (kind: keyof typeof USUAL_CLASSES) => z.prefault(listOf(text), [USUAL_CLASSES[kind]])

const CLASS_KEYS = {
  compatibility: key('The service refused the update.', classes('compatibility'), weakerIf(dropsAnItem)),
  'state-loss': key('State did not survive the update.', classes('state-loss'), weakerIf(dropsAnItem)),
  infra: key('There is no verdict.', classes('infra'), neverWeaker),
}

/** To name the test for the first time is no loosening, unless any name would do. */
function loosensTests(was: string | false | undefined, is: string | false | undefined): boolean {
  if (was !== undefined) return was !== false
  return is === false || compilePattern(is ?? '').test('x')
}

async function narrowsCovers(was: string[] | undefined, is: string[] | undefined, at: KeyContext): Promise<boolean> {
  if (was && is) return leavesOutAFile(was, is, at)
  if (was) {
    // The default holds all code, so only a glob that asked for other files is lost.
    const beyondDefault = was.filter((glob) => !isCoveredByDefault(glob) || !isCoveredByDefault(`${glob}/`))
    return leavesOutAFile(beyondDefault, [], at)
  }
  // A first `covers` must hold the source beside each version file.
  const beside = (file: string) => {
    const { dir, ext } = posix.parse(file)
    return ext ? posix.join(escapeGlob(dir), `**/*${ext}`) : file
  }
  const source = await at.files.glob(at.coverage.versions.flatMap(({ locator }) => locator.file.map(beside)))
  return source.some(({ path }) => isCoveredByDefault(path) && !matchesGlobs(path, is ?? []))
}

/** To add a glob leaves more out, and so does dropping one that starts with `!`. */
function ignoresMore(was: string[] = [], is: string[] = []): boolean {
  const isException = (glob: string) => glob.startsWith('!')
  const added = is.filter((glob) => !isException(glob))
  return dropsAnItem(added, was) || (added.length > 0 && dropsAnItem(was.filter(isException), is))
}

const notEmpty = rule((list: unknown[]) => !list.length && 'is empty')

const EVENTS = [
  'schedule',
  'workflow_dispatch',
  'push',
  'merge_group',
  'workflow_run',
  'repository_dispatch',
  'release',
  'create',
] as const
const event = z.pipe(
  z
    .string()
    .check(
      rule(
        (name: string) =>
          name.startsWith('pull_request') && `cannot be ${quote(name)}, whose runs test code that is on no branch`,
      ),
    ),
  z.enum(EVENTS),
)

const branch = z.pipe(
  text.check(rule((name: string) => /\{(?!(?:major|minor)\})\w*\}/.test(name) && 'takes only `{major}` and `{minor}`')),
  z.transform((name) => name.replace(/^refs\/heads\//, '')),
)

const NIGHTLY_KEYS = {
  workflow: key(
    "The workflow's file name.",
    z.prefault(z.pipe(text, z.transform(workflowFile)), NIGHTLY_WORKFLOW),
    weakerIfChanged,
  ),
  job: key("The job's name as GitHub shows it. May hold *.", z.prefault(text, NIGHTLY_JOB), weakerIfChanged),
  step: key('The step that runs the tests. May hold *.', z.optional(text), weakerIfChanged),
  branch: key(
    "Where a release may be. May be a glob, and may hold {major} and {minor}. Default: the default branch, or one named for the release's line.",
    z.optional(listOf(branch).check(notEmpty)),
    neverWeaker,
  ),
  events: key(
    'What may start the run. With push, ordinary CI is the proof.',
    z.prefault(listOf(event).check(notEmpty), ['schedule', 'workflow_dispatch']),
    weakerIf((was, is) => dropsAnItem(is, was)),
  ),
  'max-age-hours': key(
    'How old the run may be.',
    z.prefault(z.number().check(rule((hours: number) => hours <= 0 && 'must be above 0')), 48),
    weakerIf((was, is) => is > was),
  ),
  junit: key('The artifact that holds JUnit XML. May hold *.', z.optional(text), neverWeaker),
  tests: key(
    'A regex for the upgrade test, which must have passed; or false for any test. Default: a test named for upgrades.',
    z.optional(z.union([z.literal(false), regex()])),
    weakerIf(loosensTests),
  ),
  results: key(
    "`none` makes the named step's success the proof.",
    z.optional(z.enum(['none'])),
    weakerIf((_, is) => is === 'none'),
  ),
  legs: key(
    'Which legs of a matrix must give proof. `any` is for shards.',
    z.prefault(z.enum(['all', 'any']), 'all'),
    weakerIf((_, is) => is === 'any'),
  ),
  'require-label': key('A green run must show which leg it ran.', z.prefault(z.boolean(), false), weakerIfDropped),
  covers: key(
    'Files that may not change after the nightly. Default: all but prose, housekeeping, tests, examples and .github/.',
    z.optional(listOf(path)),
    weakerIf(narrowsCovers),
  ),
  ignore: key(
    "Files that may change after the nightly, and whose edit clears no red. A format's files always count.",
    z.optional(listOf(path)),
    weakerIf(ignoresMore),
  ),
  waivable: key(
    'From the next release on, a lack of proof can be waived in an emergency.',
    z.prefault(z.boolean(), false),
    neverWeaker,
  ),
  classes: key(
    'The exceptions that name each kind of red.',
    z.prefault(sectionOf(CLASS_KEYS), {}),
    keyByKey(CLASS_KEYS),
  ),
}
export type NightlyPolicy = Values<typeof NIGHTLY_KEYS>

export const nameOf = ({ workflow, job }: NightlyPolicy): string => `${job} in ${workflow}`

export const KEYS = {
  nightly: key(
    'The upgrade test; a list of them; or false for a project that has none.',
    z.prefault(z.union([z.literal(false), listOf(sectionOf(NIGHTLY_KEYS)).check(notEmpty)]), {}),
    entryByEntry(keyByKey(NIGHTLY_KEYS), nameOf),
  ),
}

export type Policy = Values<typeof KEYS> & NotesPolicy & VersionPolicy & WithWaivers

function mistakesIn({ results, junit, tests, step }: NightlyPolicy, path: PropertyKey[]): Mistake[] {
  if (!results) return []
  if (junit ?? tests) return [{ path, complaint: 'cannot go with `junit` or `tests`' }]
  return step ? [] : [{ path, complaint: 'needs `nightly.step`', fix: 'Name the step whose success is the proof.' }]
}

function mistakenWaivers({ nightly, waivers }: Policy): Mistake[] {
  if (nightly && nightly.some(({ waivable }) => waivable)) return []
  const fix = 'Remove the waiver. To allow one in later releases, set `nightly.waivable: true` now.'
  return waivers.flatMap(({ code }, at) => {
    const complaint = `is ${quote(code)}, which can be waived only with \`nightly.waivable: true\``
    return isLackOfProof(code) ? { path: ['waivers', at, 'code'], complaint, fix } : []
  })
}

export function mistakes(policy: Policy): Mistake[] {
  const nightlies = policy.nightly || []
  const pathOf = (at: number) => (nightlies.length > 1 ? ['nightly', at, 'results'] : ['nightly', 'results'])
  return [...nightlies.flatMap((one, at) => mistakesIn(one, pathOf(at))), ...mistakenWaivers(policy)]
}
