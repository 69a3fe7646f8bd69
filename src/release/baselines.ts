// What a release is compared with: the previous release, and the nearest tag where that is another.
import { readUntil } from '../async.js'
import { ConfigError } from '../errors.js'
import { quote, quoteAll } from '../text.js'
import { compare, isFinal, parseAnyTag, type Version } from '../version.js'
import type { History, VersionTag } from './history.js'
import { wasReleased } from './released.js'
import { settledVersion, type Target } from './target.js'

export interface Baselines {
  previous?: VersionTag
  /** The gate cannot know that a refused tag was not published by hand, so the rules must hold against it too. */
  nearest?: VersionTag
  /** The tags above the previous release that were passed over. */
  refused: VersionTag[]
}

const namesOf = (tags: { name: string }[]) => tags.map(({ name }) => name)

/** The finals that could come before the target, highest first. Off the default branch, a preview takes those that it contains. */
async function* tagsBelow(history: History, target: Target): AsyncGenerator<VersionTag> {
  const ceiling = settledVersion(target)
  if (ceiling) return yield* history.below(ceiling)
  if (target.onDefaultBranch) return yield* history.finals
  const isContained = async (tag: VersionTag) => {
    const relation = await history.sources.repository.relation(await history.commitOf(tag), target.commit)
    return relation === 'same' || relation === 'ancestor'
  }
  // Asking costs a request each, so it asks as it goes.
  let containsOne = false
  for (let rest = history.finals; rest.length;) {
    const answers = await readUntil(rest, isContained, (found) => found.includes(true), 1)
    containsOne ||= answers.includes(true)
    yield* rest.filter((_, at) => answers[at])
    rest = rest.slice(answers.length)
  }
  // Where every tag is on a release branch, the next release will still be compared with the highest.
  if (!containsOne) yield* history.finals
}

function namedTag(history: History, target: Target, name: string): VersionTag {
  const ceiling = settledVersion(target)
  const refuse = (fault: string) => {
    const latest = namesOf((ceiling ? history.below(ceiling) : history.finals).slice(0, 3))
    const such = latest.length ? `, such as ${quoteAll(latest, 'or')}` : ''
    return new ConfigError(
      `The \`previous-tag\` ${quote(name)} ${fault}.`,
      `Name an earlier release${such}, or \`none\` for a first release.`,
    )
  }
  const tag = history.tags.find((candidate) => candidate.name === name)
  if (!tag) throw refuse('does not exist')
  const version = history.parse(name) ?? parseAnyTag(name)
  if (!version) throw refuse('is not a version')
  if (ceiling && compare(version, ceiling) >= 0) throw refuse('is not below the version being judged')
  return history.versions.find((known) => known.name === name) ?? { ...tag, version }
}

/** A first release compares nothing, so the gate takes none for one while other tags suggest a mistake. */
function assertFirstRelease(history: History, target: Target, refused: VersionTag[]): void {
  const ceiling = settledVersion(target)
  const isLowerFinal = (version: Version) => isFinal(version) && (!ceiling || compare(version, ceiling) < 0)
  const hidden = history.tags.filter(({ name }) => {
    const version = parseAnyTag(name)
    return version !== undefined && isLowerFinal(version) && (!history.parse(name) || history.isWithdrawn(version))
  })
  const higher = ceiling ? history.finals.filter(({ version }) => compare(version, ceiling) > 0) : []
  const reasons = [
    hidden.length > 0 && `${quoteAll(namesOf(hidden))} is withdrawn or has another prefix`,
    higher.length > 0 && `this version is below ${quoteAll(namesOf(higher))}`,
  ].filter((reason) => reason !== false)
  if (!reasons.length) return
  if (refused.length) reasons.push(`the gate refused ${quoteAll(namesOf(refused))}`)
  throw new ConfigError(
    `There is no previous release to compare with: ${reasons.join('; ')}.`,
    'Correct the tag if it is mistyped. Otherwise set `previous-tag` to the release that users upgrade from, or to `none` for a first release.',
  )
}

/** A clone may lack a tag that would have come first. */
async function assertNoTagIsMissing(history: History, target: Target, previous: VersionTag | undefined): Promise<void> {
  const ceiling = settledVersion(target)
  const wouldComeFirst = (name: string) => {
    const version = history.parse(name)
    if (!version || !isFinal(version) || history.isWithdrawn(version)) return false
    return (!ceiling || compare(version, ceiling) < 0) && (!previous || compare(version, previous.version) > 0)
  }
  await history.sources.repository.assertHasTags?.(wouldComeFirst, previous !== undefined)
}

async function findPrevious(history: History, target: Target): Promise<Baselines> {
  const refused: VersionTag[] = []
  let previous: VersionTag | undefined
  for await (const tag of tagsBelow(history, target)) {
    if (await history.floats(tag.version, () => history.commitOf(tag))) continue
    if (await wasReleased(history, tag)) {
      previous = tag
      break
    }
    refused.push(tag)
  }
  await assertNoTagIsMissing(history, target, previous)
  if (!previous) assertFirstRelease(history, target, refused)
  return { previous, refused }
}

/** The highest other final at or below the target's version, on another commit. */
async function findNearest(history: History, target: Target): Promise<VersionTag | undefined> {
  const ceiling = settledVersion(target)
  const isAnother = async (tag: VersionTag) =>
    tag.name !== target.tag && (await history.commitOf(tag)) !== target.commit
  const equals = ceiling ? history.finals.filter(({ version }) => compare(version, ceiling) === 0) : []
  const equal = await history.find(equals, isAnother)
  if (equal) return equal
  for await (const tag of tagsBelow(history, target)) {
    if (await history.find([tag], isAnother)) return tag
  }
  return undefined
}

/** `named` is the `previous-tag` input. */
export async function findBaselines(history: History, target: Target, named: string | undefined): Promise<Baselines> {
  const given = named === undefined || named === 'none' ? undefined : namedTag(history, target, named)
  const [{ previous, refused }, nearest] = await Promise.all([
    named === undefined ? findPrevious(history, target) : { previous: given, refused: [] },
    target.past ? undefined : findNearest(history, target),
  ])
  // Below the previous release, what users have is no longer in doubt.
  const isAnother = nearest && nearest !== previous && (!previous || compare(nearest.version, previous.version) >= 0)
  return { previous, nearest: isAnother ? nearest : undefined, refused }
}
