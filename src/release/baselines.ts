// Finds the previous release, and reads against it.
import { early, readUntil } from '../async.js'
import { ConfigError } from '../errors.js'
import { quote, quoteAll } from '../text.js'
import { compare, isFinal, parseAnyTag, parseTag, type Version } from '../version.js'
import type { History, Release, VersionTag } from './history.js'

export interface Search {
  history: History
  commit: string
  /** Absent in a preview, which takes the highest release that the commit contains. */
  below?: Version
  /** The `previous-tag` input. */
  named?: string
}

function namedTag({ history, below }: Search, name: string): VersionTag {
  const tag = history.tags.find((candidate) => candidate.name === name)
  const version = parseTag(name, history.rulebook.policy['tag-prefix']) ?? parseAnyTag(name)
  if (tag && version && (!below || compare(version, below) < 0)) return { ...tag, version }
  const fault = !tag ? 'does not exist' : !version ? 'is not a version' : 'is not below the version being judged'
  const latest = (below ? history.below(below) : history.finals).slice(0, 3).map((lower) => lower.name)
  const such = latest.length ? `, such as ${quoteAll(latest, 3, 'or')}` : ''
  throw new ConfigError(
    `The \`previous-tag\` ${quote(name)} ${fault}.`,
    `Name an earlier release${such}, or \`none\` for a first release.`,
  )
}

/** The releases that a commit contains, highest first. Asking costs a request each, so it asks as it goes. */
async function* contained({ history, commit }: Search): AsyncGenerator<VersionTag> {
  const { repository } = history
  const isContained = async (tag: VersionTag) =>
    ['same', 'ancestor'].includes(await repository.relation(await repository.commitOf(tag), commit))
  for (let rest = history.finals; rest.length;) {
    const answers = await readUntil(rest, isContained, (found) => found.includes(true), 1)
    yield* rest.filter((_, at) => answers[at])
    rest = rest.slice(answers.length)
  }
}

function assertFirstRelease({ history, below }: Search, refused: VersionTag[]): void {
  const hidden = history.tags.filter(({ name }) => {
    const version = parseAnyTag(name)
    if (!version || !isFinal(version) || (below && compare(version, below) >= 0)) return false
    return !parseTag(name, history.rulebook.policy['tag-prefix']) || history.isWithdrawn(version)
  })
  if (!hidden.length) return
  const also = refused.length ? `; the gate refused ${quoteAll(refused.map(({ name }) => name))}` : ''
  throw new ConfigError(
    `There is no previous release to compare with: ${quoteAll(
      hidden.map(({ name }) => name),
      3,
    )} is withdrawn or has another prefix${also}.`,
    'Set `previous-tag` to the release that users upgrade from, or to `none` for a first release.',
  )
}

export interface Baseline<Facts> {
  previous?: Release
  /** The higher tags that were passed over because they were never released. */
  refused: string[]
  facts: Facts
}

/** `gather` starts on the likeliest tag at once, and starts over in the rare case that this was not released. */
export async function againstPrevious<Facts>(
  search: Search,
  gather: (previous?: Release) => Promise<Facts>,
): Promise<Baseline<Facts>> {
  const { history, below, named } = search
  if (named) {
    const previous = named === 'none' ? undefined : await history.open(namedTag(search, named))
    return { previous, refused: [], facts: await gather(previous) }
  }

  const assertComplete = async (found?: VersionTag) => {
    await history.repository.assertHasTags?.((name) => {
      const version = parseTag(name, history.rulebook.policy['tag-prefix'])
      if (!version || !isFinal(version) || history.isWithdrawn(version)) return false
      return (!below || compare(version, below) < 0) && (!found || compare(version, found.version) > 0)
    }, found !== undefined)
  }
  const refused: VersionTag[] = []
  for await (const tag of below ? history.below(below) : contained(search)) {
    const opening = early(history.open(tag))
    const facts = early(opening.then(gather))
    if (await history.wasReleased(tag)) {
      await assertComplete(tag)
      return { previous: await opening, refused: refused.map(({ name }) => name), facts: await facts }
    }
    refused.push(tag)
  }
  await assertComplete()
  assertFirstRelease(search, refused)
  return { refused: refused.map(({ name }) => name), facts: await gather() }
}
