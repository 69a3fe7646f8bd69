// Whether a tag was really released. Its record says so; without one, the gate works out what it would have said.
import { memo } from '../async.js'
import { formats } from '../checks/formats/index.js'
import { gatherSome } from '../checks/gather.js'
import { judge } from '../checks/judge.js'
import { gatherNotes } from '../checks/notes/gather.js'
import { notes } from '../checks/notes/index.js'
import { gatheredOnce, policyOf, type Release } from '../checks/scope.js'
import { version } from '../checks/version/index.js'
import { ConfigError } from '../errors.js'
import type { Policy } from '../policy/schema.js'
import { codesOf } from '../report/report.js'
import { inSameLine } from '../version.js'
import type { History, VersionTag } from './history.js'
import { pastScope } from './scopes.js'

/** The policy that a release was under. Formats that only an input names are today's. */
async function policyThen(history: History, release: Release<Policy>): Promise<Policy> {
  const { policy: today, file } = history.loaded
  const own = await policyOf(release)
  if (!own) return today
  const byInput = Object.entries(today.formats).filter(([name]) => !file?.policy.formats[name])
  return { ...own, formats: { ...Object.fromEntries(byInput), ...own.formats } }
}

/** Whether a release raised or lowered no format's version against the rules, since `base`. */
async function keptTheRules(history: History, tag: VersionTag, base: VersionTag): Promise<boolean> {
  const [release, before] = await Promise.all([history.open(tag), history.open(base)])
  const scope = pastScope(history, await policyThen(history, release), release, before)
  const judgeBy = async (checks: Parameters<typeof gatherSome>[0]) =>
    judge({ previous: await gatherSome(checks, scope), waivers: [], tagFor: (text) => text })

  // The changelog is read only for a release that raised a version.
  const versions = await judgeBy([formats])
  if (codesOf(versions, 'block').includes('format.downgraded')) return false
  if (!versions.migrationRelease) return true
  try {
    const blocks = codesOf(await judgeBy([formats, notes, version]), 'block')
    // Its notes may have been an input. With no changelog, the bump alone decides.
    const hasChangelog = (await gatherNotes(scope)).file !== undefined
    return !blocks.some((code) => code === 'version.bump-too-small' || (hasChangelog && code.startsWith('changelog.')))
  } catch (thrown) {
    // An unreadable changelog announced nothing.
    if (thrown instanceof ConfigError && thrown.place.file) return false
    throw thrown
  }
}

/** The lower tags of the same minor line, and those of older lines. Each list has the highest first. */
export function tagsBefore(history: History, tag: VersionTag): { inLine: VersionTag[]; older: VersionTag[] } {
  const lower = history.below(tag.version)
  const inLine = lower.filter((other) => inSameLine(other.version, tag.version))
  return { inLine, older: lower.slice(inLine.length) }
}

/**
 * A tag with no record is held against the first release of its minor line, and that one against the release before it.
 * `inOlderLines` says which of those were released. Without it, the first tag of a line is taken on trust.
 */
function releaseTest(history: History, inOlderLines?: (tag: VersionTag) => Promise<boolean>) {
  const isCertain = async (tag: VersionTag) => {
    const record = await history.record(tag)
    return record === undefined ? (await history.open(tag)).predatesGate() : record === 'success'
  }

  const wasReleased: (tag: VersionTag) => Promise<boolean> = memo(async (tag: VersionTag) => {
    const record = await history.record(tag)
    if (record !== undefined) return record === 'success'
    const { inLine, older } = tagsBefore(history, tag)
    const base =
      (await history.find(inLine.toReversed(), wasReleased)) ??
      (inOlderLines && (await history.find(older, inOlderLines)))
    if (!base || (await keptTheRules(history, tag, base)) || (await isCertain(tag))) return true
    // The version may have changed in a patch from before the gate, which this tag only inherits.
    const certain = await history.find(inLine, isCertain)
    return certain !== undefined && keptTheRules(history, tag, certain)
  })
  return wasReleased
}

const testOf = gatheredOnce((history: History) => releaseTest(history, releaseTest(history)))

export const wasReleased = (history: History, tag: VersionTag): Promise<boolean> => testOf(history)(tag)
