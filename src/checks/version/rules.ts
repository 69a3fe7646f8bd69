import type { Value } from '../values.js'
import type { Policy } from '../../policy/schema.js'
import { finding, type Finding } from '../../report/report.js'
import { count, quote, series, short } from '../../text.js'
import { bumpBetween, BUMPS, nextVersion, satisfies, spells, type Bump, type Version } from '../../version.js'
import { describeProblem, outcome, unchecked, type Demand, type Outcome } from '../outcome.js'

export interface VersionFacts {
  version?: Version
  previous?: { label: string; version: Version }
  manifests: Value[]
  /** Absent where it was not checked. */
  branch?: { name: string; holds: boolean; commit: string }
  tagFor: (version: string) => string
}

export function invalidTag(tag: string, { 'tag-prefix': prefix }: Policy): Finding {
  const example = quote(`${prefix ?? 'v'}1.4.0`)
  return finding(
    'version.invalid',
    `${quote(tag)} is not a version such as ${example}.`,
    "Tag a full version. If this tag is no release of this package, narrow the workflow's `tags` filter so that it does not start the gate.",
  )
}

function mismatch(manifest: Value, version: Version): Finding | undefined {
  if (manifest.problem) {
    const { file, line } = manifest.problem
    const fix =
      'Correct the file or `manifests`. For a version kept elsewhere, use `{ file, symbol }`, `{ file, key }` or `{ file, pattern }`.'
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

export function judgeVersion(
  facts: VersionFacts,
  demands: Demand[],
  { bumps }: Policy,
): Outcome & { required: Bump; leastTag?: string } {
  const { version, previous, manifests, branch, tagFor } = facts
  const bumpOf = ({ bump }: Demand) => (bump === 'breaking' ? (bumps.breaking ?? 'minor') : bump)
  const required = (previous && BUMPS.findLast((bump) => demands.some((demand) => bumpOf(demand) === bump))) ?? 'patch'
  const leastTag = previous && tagFor(nextVersion(previous.version, required))
  if (!version)
    return {
      ...unchecked(`No version yet.${leastTag ? ` The next release can be ${quote(leastTag)}.` : ''}`),
      required,
      leastTag,
    }

  const findings = manifests.flatMap((manifest) => mismatch(manifest, version) ?? [])
  const actual = previous && bumpBetween(previous.version, version)
  if (actual && leastTag && !satisfies(actual, required)) {
    const unmet = demands.filter((demand) => !satisfies(actual, bumpOf(demand)))
    const message = `${version.text} is a ${actual} release, but ${series(
      unmet.map(({ why }) => why),
      3,
    )}. That needs a ${required} bump.`
    findings.unshift(
      finding('version.bump-too-small', message, `Release it as ${quote(leastTag)}.`, {
        file: unmet[0]?.file,
        line: unmet[0]?.line,
      }),
    )
  }
  if (branch && !branch.holds) {
    const fix = `Merge it into ${quote(branch.name)} and tag it there. For a maintenance branch, set \`nightly.branch\` and run the nightly on it.`
    findings.push(
      finding(
        'version.off-branch',
        `The commit ${quote(short(branch.commit))} is not on ${quote(branch.name)}, the branch that the nightly tests.`,
        fix,
      ),
    )
  }
  const size = actual
    ? `A ${actual} release; ${required === 'patch' ? 'a patch would do' : `it needs a ${required}`}.`
    : 'A first release.'
  const packages = manifests.length ? `${count(manifests.length, 'manifest')} read.` : 'No manifests are listed.'
  return { ...outcome(`${size} ${packages}`, findings), required, leastTag }
}
