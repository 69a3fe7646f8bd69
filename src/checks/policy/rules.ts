// The gate is not weakened quietly: today's policy against the previous release's.
import { isDeepStrictEqual } from 'node:util'
import { isRecord, unique } from '../../collections.js'
import { ConfigError } from '../../errors.js'
import { compileGlob } from '../../glob.js'
import { coversOf } from '../../policy/covers.js'
import type { Rulebook } from '../../policy/overrides.js'
import type { PolicyFile } from '../../policy/parse.js'
import { policySchema, type Consequence, type Policy } from '../../policy/schema.js'
import { finding, type Finding } from '../../report/report.js'
import { quote } from '../../text.js'
import { satisfies, type Bump } from '../../version.js'
import { NO_PREVIOUS, outcome, unchecked, type Outcome } from '../outcome.js'

interface Difference {
  path: string[]
  was: unknown
  is: unknown
}

/** What each consequence demands. Another is as strict only if it demands all of that. */
const DEMANDS = {
  allowed: [],
  note: ['bump', 'note'],
  breaking: ['bump', 'entry'],
  deprecation: ['bump', 'entry', 'deprecation'],
  migration: ['bump', 'entry', 'migration'],
  forbidden: ['bump', 'entry', 'note', 'deprecation', 'migration', 'never'],
}
const demandsOf = (rule: Consequence): string[] => DEMANDS[typeof rule === 'object' ? 'note' : rule]

const dropsFrom = (was: unknown, is: unknown) =>
  (was as unknown[]).some((item) => !(is as unknown[]).some((kept) => isDeepStrictEqual(kept, item)))

/** Globs are dropped unless today's list has them, or a wider `**` one. A new exclusion drops files too. */
function narrows(was: unknown[], is: unknown[]): boolean {
  const isExclusion = (entry: unknown) => typeof entry === 'string' && entry.startsWith('!')
  const holds = (kept: unknown, entry: unknown) =>
    isDeepStrictEqual(kept, entry) ||
    (typeof kept === 'string' &&
      typeof entry === 'string' &&
      !isExclusion(kept) &&
      (kept.includes('**') || !entry.includes('**')) &&
      compileGlob(kept).regex.test(entry))
  return (
    was.some((entry) => !isExclusion(entry) && !is.some((kept) => holds(kept, entry))) ||
    is.some((entry) => isExclusion(entry) && !was.includes(entry))
  )
}

/** By a key's path, with `*` for a name that the user chose. */
const WEAKENINGS: [RegExp, (was: unknown, is: unknown) => boolean][] = [
  [/^(formats|surfaces)\.\*$|^formats\.\*\.(migrations|golden|protos)$/, (_, is) => is === undefined],
  [
    /^surfaces\.\*\.(removed|changed)$/,
    (was, is) => dropsFrom(demandsOf(was as Consequence), demandsOf(is as Consequence)),
  ],
  [/^bumps\.\*$/, (was, is) => was !== undefined && !satisfies((is ?? 'patch') as Bump, was as Bump)],
  [/^manifests$|^nightly\.covers$/, (was, is) => narrows(was as unknown[], is as unknown[])],
  [/^nightly$|^nightly\.require-label$/, (_, is) => is === false],
  [/^nightly\.(workflow|job|step|tests)$/, (was) => was !== undefined],
  [/^nightly\.max-age-hours$/, (was, is) => Number(is) > Number(was)],
  [/^nightly\.results$/, (_, is) => is === 'none'],
  [/^nightly\.classes\.(compatibility|state-loss)$/, dropsFrom],
]

function weakens({ path, was, is }: Difference): boolean {
  const general = path.map((key, at) => (at === 1 && path[0] !== 'nightly' ? '*' : key)).join('.')
  return WEAKENINGS.some(([key, test]) => key.test(general) && test(was, is))
}

function differences(was: unknown, is: unknown, path: string[] = []): Difference[] {
  const sorted = (value: unknown) =>
    Array.isArray(value) && path.at(-1) !== 'file' ? value.map((item) => JSON.stringify(item)).sort() : value
  if (isDeepStrictEqual(sorted(was), sorted(is))) return []
  const isRule = path[0] === 'surfaces' && path.length === 3
  if (!isRecord(was) || !isRecord(is) || isRule) return [{ path, was, is }]
  return unique([...Object.keys(was), ...Object.keys(is)]).flatMap((key) =>
    differences(was[key], is[key], [...path, key]),
  )
}

const spell = (value: unknown) =>
  value === undefined ? 'unset' : quote(typeof value === 'string' ? value : JSON.stringify(value))

function describe({ path, was, is }: Difference): string {
  const key = quote(path.join('.'))
  if (is === undefined) return `${key} is gone${isRecord(was) ? '' : ` (it was ${spell(was)})`}`
  if (was === undefined) return `${key} is new: ${spell(is)}`
  return `${key} changed from ${isRecord(was) && is === false ? 'a nightly' : spell(was)} to ${spell(is)}`
}

function compareWith(previous: Policy, { policy, file }: Rulebook): Difference[] {
  const written = file?.policy ?? policySchema.parse({})
  // Where neither says `covers`, its default follows the formats, whose changes are reported themselves.
  const explicit = [previous, written].some(({ nightly }) => nightly && nightly.covers)
  const comparable = (of: Policy) => ({
    ...of,
    waivers: [],
    formats: of.formats ?? {},
    nightly: of.nightly && { ...of.nightly, covers: explicit ? coversOf(of) : [] },
  })
  // A key that moved from the file to an input has not changed, and neither has one that an input always overrode.
  const inEffect = differences(comparable(previous), comparable(policy)).map(({ path }) => path.join('\0'))
  const stillDiffers = ({ path }: Difference) =>
    inEffect.some((other) => `${other}\0`.startsWith(`${path.join('\0')}\0`))
  return differences(comparable(previous), comparable(written)).filter(stillDiffers)
}

export function judgePolicy(
  rulebook: Rulebook,
  previous: { label: string; policy?: PolicyFile | ConfigError } | undefined,
): Outcome {
  const place = rulebook.file ? { file: rulebook.path } : {}
  const review = 'Nothing, if that is meant.'
  const findings: Finding[] = rulebook.overridden.map(({ key, input, written, value }) =>
    finding(
      'policy.changed',
      `The input ${quote(input)} sets ${quote(key)} to ${spell(value)}, where the policy says ${spell(written)}.`,
      'Remove one of the two.',
      place,
    ),
  )
  if (!previous) return unchecked(NO_PREVIOUS, findings)
  const tag = quote(previous.label)
  if (!previous.policy) return unchecked(`${tag} had no policy file to compare with.`, findings)

  if (previous.policy instanceof ConfigError) {
    const message = `The policy of ${tag} cannot be read, so nothing shows that this one is as strict. ${previous.policy.message}`
    findings.push(
      finding('policy.weakened', message, 'Compare the two yourself, then waive this.', {
        subject: rulebook.path,
        ...place,
      }),
    )
    return outcome(`The policy of ${tag} is unreadable.`, findings)
  }
  const changes = compareWith(previous.policy.policy, rulebook)
  for (const change of changes) {
    const message = `Since ${tag}, ${describe(change)}`
    findings.push(
      weakens(change)
        ? finding('policy.weakened', `${message}, which weakens the gate.`, 'Restore it.', {
            subject: change.path.join('.'),
            ...place,
          })
        : finding('policy.changed', `${message}.`, review, place),
    )
  }
  return outcome(`${changes.length ? 'Changed' : 'No rule changed'} since ${tag}.`, findings)
}
