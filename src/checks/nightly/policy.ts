import { posix } from 'node:path'
import * as z from 'zod/mini'
import { escapeGlob } from '../../glob.js'
import { NIGHTLY_JOB, NIGHTLY_WORKFLOW, workflowFile } from '../../policy/defaults.js'
import { listOf, path, regex, rule, text } from '../../policy/fields.js'
import { compilePattern } from '../../readers/pattern.js'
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

const classes = (name: string) => z.prefault(listOf(text), [name])

const CLASS_KEYS = {
  compatibility: key('The service refused the update.', classes('UpdateCompatibilityFailure'), weakerIf(dropsAnItem)),
  'state-loss': key('State did not survive the update.', classes('StateLossFailure'), weakerIf(dropsAnItem)),
  infra: key('There is no verdict.', classes('InfraFailure'), neverWeaker),
}

/** To name the test for the first time is no loosening, unless any name would do. */
function loosensTests(was: string | false | undefined, is: string | false | undefined): boolean {
  if (was !== undefined) return was !== false
  return is === false || compilePattern(is ?? '').test('x')
}

/** A first `covers` must hold the source beside each version file. */
function narrowsCovers(
  was: string[] | undefined,
  is: string[] | undefined,
  at: KeyContext,
): boolean | Promise<boolean> {
  if (!is) return false
  const beside = (file: string) => {
    const { dir, ext } = posix.parse(file)
    return ext ? posix.join(escapeGlob(dir), `**/*${ext}`) : file
  }
  return leavesOutAFile(was ?? at.coverage.versions.flatMap(({ locator }) => locator.file.map(beside)), is, at)
}

const NIGHTLY_KEYS = {
  workflow: key(
    "The workflow's file name.",
    z.prefault(z.pipe(text, z.transform(workflowFile)), NIGHTLY_WORKFLOW),
    weakerIfChanged,
  ),
  job: key("The job's name as GitHub shows it. May hold *.", z.prefault(text, NIGHTLY_JOB), weakerIfChanged),
  step: key('The step that runs the tests. May hold *.', z.optional(text), weakerIfChanged),
  branch: key(
    "Default: the repository's default branch.",
    z.optional(
      z.pipe(
        text,
        z.transform((name) => name.replace(/^refs\/heads\//, '')),
      ),
    ),
    neverWeaker,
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
  'require-label': key('A green run must show which leg it ran.', z.prefault(z.boolean(), false), weakerIfDropped),
  covers: key(
    'Files that may not change after the nightly. Default: all but prose, tests, examples and .github/.',
    z.optional(listOf(path)),
    weakerIf(narrowsCovers),
  ),
  classes: key(
    'The exceptions that name each kind of red.',
    z.prefault(sectionOf(CLASS_KEYS), {}),
    keyByKey(CLASS_KEYS),
  ),
}
export type NightlyPolicy = Values<typeof NIGHTLY_KEYS>

export const KEYS = {
  nightly: key(
    'The upgrade test, or false for a project that has none.',
    z.prefault(z.union([z.literal(false), sectionOf(NIGHTLY_KEYS)]), {}),
    keyByKey(NIGHTLY_KEYS),
  ),
}

export type Policy = Values<typeof KEYS> & NotesPolicy

export function mistakes({ nightly }: Policy): Mistake[] {
  if (!nightly || !nightly.results) return []
  const path = ['nightly', 'results']
  if (nightly.junit ?? nightly.tests) return [{ path, complaint: 'cannot go with `junit` or `tests`' }]
  return nightly.step
    ? []
    : [{ path, complaint: 'needs `nightly.step`', fix: 'Name the step whose success is the proof.' }]
}
