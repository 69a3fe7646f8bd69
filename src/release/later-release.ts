// An old tag that a later release builds on is history. No verdict on it may undo that.
import type { Tag } from '../repository/repository.js'
import type { Sources } from '../request.js'
import { compare, isFinal, parseTag, type Version } from '../version.js'
import type { Target } from './target.js'

/** Each costs requests. A later patch is among the nearest, and the default branch leads to the highest. */
const NEAREST_TRIED = 3

/** The higher tags of the same family, lowest first. A pre-release is above only another. No policy is needed. */
function tagsAbove(tags: Tag[], name: string, version: Version): Tag[] {
  const written = name.slice(0, name.lastIndexOf(version.text))
  const prefix = written === '' || written === 'v' ? undefined : written
  return tags
    .flatMap((tag) => {
      const other = parseTag(tag.name, prefix)
      return other && (isFinal(other) || !isFinal(version)) && compare(other, version) > 0 ? [{ tag, other }] : []
    })
    .sort((a, b) => compare(a.other, b.other))
    .map(({ tag }) => tag)
}

/** The name of a later release that contains the target's commit. With `evenUnjudged`, one that may yet pass counts too. */
export async function laterRelease(
  { repository, github }: Sources,
  target: Target,
  { evenUnjudged = false } = {},
): Promise<string | undefined> {
  if (target.tag === undefined || !target.version) return undefined
  const above = tagsAbove(await repository.tags(), target.tag, target.version)
  const tried = above.filter((_, at) => at < NEAREST_TRIED || at === above.length - 1)

  async function containsIt(tag: Tag): Promise<boolean> {
    const commit = await repository.commitOf(tag)
    const [relation, record] = await Promise.all([
      repository.relation(target.commit, commit),
      github?.record(commit, tag.name),
    ])
    const isRefused = evenUnjudged ? record === 'failure' : record !== undefined && record !== 'success'
    return !isRefused && (relation === 'same' || relation === 'ancestor')
  }
  const answers = await Promise.all(tried.map(containsIt))
  return tried.find((_, at) => answers[at])?.name
}
