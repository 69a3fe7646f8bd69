import type { Finding } from '../../report/report.js'
import { count, quote, series, shellWord, short } from '../../text.js'
import { bumpBetween, BUMPS, nextVersion, satisfies, spells, type Bump, type Version } from '../../version.js'
import type { Context } from '../check.js'
import { describeProblem, outcome, unchecked, type Demand, type Outcome } from '../outcome.js'
import type { Value } from '../values.js'
import { finding } from './codes.js'
import type { VersionFacts } from './gather.js'
import type { Policy } from './policy.js'

/** `floating` is the version of a tag such as `v1.4` that follows the releases of its line. */
export function invalidTag(tag: string, { 'tag-prefix': prefix }: Policy, floating?: Version): Finding {
  const message = floating
    ? `${quote(tag)} floats: a full version of its line has the same number or the same commit.`
    : `${quote(tag)} is not a version such as ${quote(`${prefix ?? 'v'}1.4.0`)}.`
  const fix =
    "Tag a full version. If this tag is no release of this package, narrow the workflow's `tags` filter so that it does not start the gate."
  return finding('version.invalid', message, fix)
}

function movedTag({ tag, from }: NonNullable<VersionFacts['moved']>): Finding {
  const command = `git fetch origin ${from} && git tag -f ${shellWord(tag)} ${from} && git push -f origin ${shellWord(`refs/tags/${tag}`)}`
  return finding(
    'version.moved',
    `${quote(tag)} passed the gate at ${quote(short(from))}, which is another commit. Users may already have that release.`,
    `Put it back with ${quote(command)}, and release this commit under a new version. If the first was never published, also list it under \`withdrawn\`.`,
  )
}

function mismatch(manifest: Value, version: Version): Finding | undefined {
  if (manifest.problem) {
    const { file, line } = manifest.problem
    const fix =
      'Correct the file or `manifests`. For a version kept elsewhere, use `{ file, symbol }`, `{ file, key }` or `{ file, pattern }`. To drop a file that exists from `manifests` needs a waiver.'
    return finding(
      'version.mismatch',
      `A manifest's version cannot be read: ${describeProblem(manifest.problem)}.`,
      fix,
      { file, line },
    )
  }
  const { value, file, line } = manifest
  if (spells(value, version)) return undefined
  return finding(
    'version.mismatch',
    `${quote(file)} has the version ${quote(value)}, not ${version.text}.`,
    `Set it to ${version.text}, and tag that commit.`,
    { file, line },
  )
}

function bumpFor({ bump }: Demand, { bumps }: Policy): Bump | undefined {
  return bump === 'breaking' ? bumps.breaking : bump
}

function bumpTooSmall(
  { demands, policy, version, previous }: Context<Policy>,
  required: Bump,
  leastTag = '',
): Finding[] {
  if (!version || !previous) return []
  const actual = bumpBetween(previous.version, version)
  const unmet = demands.filter((demand) => {
    const least = bumpFor(demand, policy)
    return least !== undefined && !satisfies(actual, least)
  })
  const [first] = unmet
  if (!first) return []
  const size = actual ? `a ${actual} release` : `the same version as ${quote(previous.label)}`
  const reasons = series(unmet.map(({ why }) => why))
  const message = `${version.text} is ${size}, but ${reasons}. That needs a ${required} bump.`
  const types = unmet.flatMap(({ entryType }) => entryType ?? [])
  const onlyNotesAsk = types.length === unmet.length
  return [
    finding('version.bump-too-small', message, `Release it as ${quote(leastTag)}.`, {
      file: first.file,
      line: first.line,
      ...(onlyNotesAsk && { waivable: true, subject: types.join('+') }),
    }),
  ]
}

/** A row of its own, so that the version's does not claim it. */
export function judgeHiddenRuns({ runsHidden }: VersionFacts): Outcome[] {
  const why = 'Without `actions: read`, nothing shows whether this tag was deleted after it passed on another commit.'
  return runsHidden ? [{ ...unchecked(why), title: 'Moved tag' }] : []
}

export function judgeVersion({ manifests, moved }: VersionFacts, context: Context<Policy>): Outcome {
  const { version, previous, demands, policy, tagFor } = context
  const isDemanded = (bump: Bump) => demands.some((demand) => bumpFor(demand, policy) === bump)
  const required = (previous && BUMPS.findLast(isDemanded)) ?? 'patch'
  const leastTag = previous && tagFor(nextVersion(previous.version, required))
  const outputs = { requiredBump: required, leastTag }
  if (!version) {
    const next = leastTag ? ` The next release can be ${quote(leastTag)}.` : ''
    return { ...unchecked(`No version yet.${next}`), outputs }
  }

  const findings = [
    ...(moved ? [movedTag(moved)] : []),
    ...bumpTooSmall(context, required, leastTag),
    ...manifests.flatMap((manifest) => mismatch(manifest, version) ?? []),
  ]
  const actual = previous && bumpBetween(previous.version, version)
  const enough = required === 'patch' ? 'a patch would do' : `it needs a ${required}`
  const size = previous ? `A ${actual ?? 'patch'} release; ${enough}.` : 'A first release.'
  const packages = manifests.length ? `${count(manifests.length, 'manifest')} read.` : 'No manifests are listed.'
  return { ...outcome(`${size} ${packages}`, findings), outputs }
}
