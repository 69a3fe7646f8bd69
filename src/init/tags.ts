// Which of a repository's tags are its releases.
import { bestFirst, groupBy } from '../collections.js'
import { git } from '../repository/git-process.js'
import { BUMPS, compare, inSameLine, isFinal, nextVersion, parseAnyTag, spells, type Version } from '../version.js'

export interface ReleaseTag {
  name: string
  prefix: string
  version: Version
  commit: string
  /** Of its commit, in seconds. */
  time: number
}

/** The tags with one prefix, oldest first. A `v` and none are one family. */
export interface Family {
  prefix?: string
  tags: ReleaseTag[]
  newest: ReleaseTag
}

const YEAR = 365 * 24 * 3600
/** `nightly-2024.01.31`, `test/1.2.0` */
const NOT_RELEASES = /(?<![a-z])(?:nightly|snapshot|canary|build|test|dev|backup|archive|pre|rc|alpha|beta)(?![a-z])/i
/** `helm-chart-`, `docs/v`: what is released beside a product, and often more busily. */
const PACKAGING = /(?<![a-z])(?:helm|charts?|docs?)(?![a-z])/i
/** These may be the product, unless it has plainer tags. */
const ACCESSORY = /(?<![a-z])(?:sdk|client|action|operator|plugin|ui|web)(?![a-z])/i

const byAge = (a: ReleaseTag, b: ReleaseTag) => a.time - b.time || compare(a.version, b.version)

const isPlain = (prefix: string) => prefix === 'v' || prefix === ''

/** Pre-releases too. */
async function listReleaseTags(top: string): Promise<ReleaseTag[]> {
  // An annotated tag has the starred fields, and a lightweight one the others.
  const format =
    '%(refname:strip=2) %(if)%(*objectname)%(then)%(*objectname) %(*committerdate:unix)%(else)%(objectname) %(committerdate:unix)%(end)'
  const { output } = await git(top, 'for-each-ref', `--format=${format}`, 'refs/tags')
  return output.split('\n').flatMap((line) => {
    const [name = '', commit = '', time] = line.split(' ')
    const version = parseAnyTag(name)
    if (!version || !time) return []
    const prefix = name.slice(0, -version.text.length)
    return NOT_RELEASES.test(prefix) ? [] : [{ name, prefix, version, commit, time: Number(time) }]
  })
}

/** `v1.3` is no release if it follows the releases of its line. */
function withoutFloating(tags: ReleaseTag[]): ReleaseTag[] {
  const full = tags.filter(({ version }) => !version.twoPart)
  const floats = ({ version, commit }: ReleaseTag) =>
    full.some((tag) => inSameLine(tag.version, version) && (tag.commit === commit || !compare(tag.version, version)))
  return tags.filter((tag) => !tag.version.twoPart || !floats(tag))
}

/** `core-v1.4.0` took over from `v1.3.0`: it began afterwards with a higher version, or went on with the very next. */
function tookOver({ tags }: Family, { newest }: Family): boolean {
  const [next] = tags.filter(({ time, version }) => time >= newest.time && compare(version, newest.version) > 0)
  if (!next) return false
  const isNextInLine = BUMPS.some((bump) => spells(nextVersion(newest.version, bump), next.version))
  return next === tags[0] || (newest.prefix.length <= 1 && isNextInLine && next.time > newest.time)
}

/** It has more releases in all, and has gone on for a while alone. */
function hasOutgrown({ tags }: Family, other: Family): boolean {
  return tags.length > other.tags.length && tags.filter(({ time }) => time > other.newest.time).length >= 3
}

/** The families that are still in use. The one most likely to be the product's comes first. */
function liveFamilies(releases: ReleaseTag[]): Family[] {
  const groups = groupBy(releases, ({ prefix }) => (isPlain(prefix) ? undefined : prefix))
  const families = [...groups].map(([prefix, group]): Family => {
    const tags = withoutFloating(group)
    return { prefix, tags, newest: tags.at(-1) ?? group[0] }
  })
  const products = families.filter(({ prefix = '' }) => !PACKAGING.test(prefix))
  const latest = (products.length ? products : families).reduce((time, { newest }) => Math.max(time, newest.time), 0)
  const recent = ({ tags }: Family) => tags.filter(({ time }) => time > latest - YEAR).length
  // Two packages that began at the same time have not replaced each other.
  const wasReplaced = (family: Family) =>
    products.some((other) => tookOver(other, family) && other.newest.time > family.newest.time)
  const live = families.filter((family) => recent(family) > 0 && !wasReplaced(family))

  // The weightiest first.
  const merits: ((family: Family) => boolean | number)[] = [
    (family) => family.prefix === undefined && !products.some((other) => hasOutgrown(other, family)),
    (family) => products.includes(family),
    // `shop-v` beside `shop-core-v` and `shop-cli-v`
    ({ prefix }) => live.filter((other) => prefix && other.prefix?.startsWith(prefix.replace(/v$/, ''))).length,
    ({ prefix = '' }) => !ACCESSORY.test(prefix),
    recent,
    ({ newest }) => newest.time,
  ]
  return bestFirst(live, merits)
}

/** The families in use, and the product's. Beside `v0.9.0-beta`, `store/v1.2.0` is only a module of the product. */
export async function findFamilies(top: string): Promise<{ families: Family[]; likeliest?: Family }> {
  const all = (await listReleaseTags(top)).sort(byAge)
  const families = liveFamilies(all.filter(({ version }) => isFinal(version)))
  const [first] = families
  const plain = all.filter(({ prefix, time }) => first && isPlain(prefix) && time > first.newest.time - YEAR)
  const isModule = first?.prefix?.includes('/') && plain.length > 0 && !plain.some(({ version }) => isFinal(version))
  return { families, likeliest: isModule ? undefined : first }
}

/**
 * The releases that the next one will follow, lowest first. Left out are those of a newer line than this branch's, of
 * an older and higher numbering, and of later commits: a `since` taken from them would exempt the next release.
 */
export async function leadingUpTo(top: string, commit: string, { tags }: Family): Promise<ReleaseTag[]> {
  const tagsThat = async (...filter: string[]) => {
    const { output } = await git(top, 'for-each-ref', '--format=%(refname:strip=2)', ...filter, 'refs/tags')
    return new Set(output.split('\n'))
  }
  const merged = await tagsThat('--merged', commit)
  const last = tags.findLast(({ name }) => merged.has(name))
  const isHigher = ({ version }: ReleaseTag) => !last || compare(version, last.version) > 0
  // A project that tags on release branches has later releases that this branch never gets.
  const onBranches = tags.some(isHigher)
    ? await tagsThat(...(last ? ['--contains', last.commit] : []), '--no-contains', commit)
    : undefined
  return tags
    .filter((tag) => !isHigher(tag) || onBranches?.has(tag.name))
    .sort((a, b) => compare(a.version, b.version))
    .filter((tag, at, sorted) => !spells(sorted[at + 1]?.version.text ?? '', tag.version))
}

/** What is left of an earlier numbering, such as `v2020.7.0` among later tags that began again at `v3.0.0`. */
export function olderButHigher(family: Family | undefined, last: ReleaseTag | undefined): string[] {
  if (!family || !last) return []
  // The next major version may well be older than the last patch of this one.
  const isFarAbove = ({ version }: ReleaseTag) => version.order.major > last.version.order.major + 5
  return family.tags.filter((tag) => tag.time < last.time && isFarAbove(tag)).map(({ name }) => name)
}
