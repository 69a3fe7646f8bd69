// What becomes of a tag that the gate refused.
import type { Client } from '../github/client.js'
import { readRecordStates } from '../github/records.js'
import { deleteTag, peel, readRef } from '../github/refs.js'
import { hasReleaseOrDraft } from '../github/releases.js'
import { laterRelease } from '../release/later-release.js'
import type { Target } from '../release/target.js'
import { codesOf, errorFinding, type Notice, type Report } from '../report/report.js'
import type { Sources } from '../request.js'
import { quote, shellWord } from '../text.js'
import type { Event } from './event.js'

interface BlockedTag {
  tag: string
  commit: string
  /** A reason to keep it that needs no request. */
  keep?: string
  laterRelease: () => Promise<string | undefined>
}

function reasonToKeep(target: Target, report: Report, event: Event): string | undefined {
  if (target.predatesGate) return 'it is from before the gate'
  if (event.commit !== target.commit) return 'this run is for another commit, so the tag may be an old one'
  if (event.push?.movedFrom) return 'it was force-pushed, and users may have what it pointed at'
  if (report.nightlyUnderWay || codesOf(report, 'block').includes('nightly.pending'))
    return 'the nightly may still pass'
  return undefined
}

/** Only a tag that exists, is a version and got the verdict `block` is ever deleted. */
export function blockedTag(
  target: Target | undefined,
  report: Report,
  event: Event,
  sources: Sources,
): BlockedTag | undefined {
  if (report.verdict !== 'block' || target?.mode !== 'release' || !target.version || !target.tag) return undefined
  return {
    tag: target.tag,
    commit: target.commit,
    keep: reasonToKeep(target, report, event),
    laterRelease: () => laterRelease(sources, target, { evenUnjudged: true }),
  }
}

/** Everything is read afresh, and the ref last, since a deletion cannot name the commit that it expects. */
async function inspect(client: Client, blocked: BlockedTag): Promise<{ keep?: string; message?: string }> {
  const { tag, commit, keep } = blocked
  if (keep) return { keep }
  const [states, released, later] = await Promise.all([
    readRecordStates(client, commit, tag),
    hasReleaseOrDraft(client, tag),
    blocked.laterRelease(),
  ])
  if (states.includes('success')) return { keep: 'it once passed the gate, and stays on record as released' }
  if (released) return { keep: 'it has a GitHub Release' }
  if (later) return { keep: `the later release ${quote(later)} contains it` }
  const ref = await readRef(client, `tags/${tag}`)
  if (!ref) return { keep: 'it is already gone' }
  const peeled = await peel(client, ref)
  if (peeled.commit !== commit) return { keep: 'it has moved to another commit' }
  return { message: ref.annotated ? (peeled.message ?? '') : undefined }
}

const adviseDeletion = ({ tag }: BlockedTag, lead = ''): Notice => ({
  text: `${lead}Unless you have published it, or mean to run the gate again on this same commit, delete the tag. Once its record expires, it could pass for a release.`,
  command: `git push origin --delete ${shellWord(`refs/tags/${tag}`)} && git tag -d ${shellWord(tag)}`,
})

/** The gate advises deleting only a tag that it would delete itself. */
export async function adviseOn(client: Client, blocked: BlockedTag): Promise<Notice> {
  const { keep } = await inspect(client, blocked).catch(() => ({ keep: 'GitHub did not say whether it is in use' }))
  return keep ? { text: `Leave ${quote(blocked.tag)} as it is: ${keep}.` } : adviseDeletion(blocked)
}

function restoreCommand({ tag, commit }: BlockedTag, message: string | undefined): string {
  const annotation = message === undefined ? '' : ` -a --cleanup=verbatim -m ${shellWord(message)}`
  return [
    // The tag may have been all that led to the commit.
    `git fetch origin ${commit}`,
    `git tag -f${annotation} ${shellWord(tag)} ${commit}`,
    `git push origin ${shellWord(`refs/tags/${tag}`)}`,
  ].join('\n')
}

/** `announce` gets the way back before the tag goes, in case the run dies right after. */
export async function deleteBlockedTag(
  client: Client,
  blocked: BlockedTag,
  announce: (text: string) => void,
): Promise<Notice> {
  const tag = quote(blocked.tag)
  const { keep, message } = await inspect(client, blocked).catch((thrown: unknown) => ({
    keep: `GitHub did not say whether it is in use. ${errorFinding(thrown).message.replace(/\.$/, '')}`,
    message: undefined,
  }))
  if (keep) return { text: `${tag} was not deleted: ${keep}.` }

  const command = restoreCommand(blocked, message)
  const wayBack = `It stood at ${quote(blocked.commit)}. To restore it:`
  announce(`Deleting ${tag}. To restore it:\n${command}`)
  try {
    await deleteTag(client, blocked.tag)
    return { text: `${tag} was deleted from GitHub. ${wayBack}`, command }
  } catch (thrown) {
    // A deletion whose answer was lost fails when it is tried again.
    const remains = await readRef(client, `tags/${blocked.tag}`).then(Boolean, () => true)
    if (!remains) return { text: `${tag} is gone from GitHub. ${wayBack}`, command }
    const failure = errorFinding(thrown)
    const cure = failure.code === 'error.config' ? failure.fix : 'A ruleset may protect it.'
    return adviseDeletion(blocked, `${tag} could not be deleted. ${failure.message} ${cure} `)
  }
}
