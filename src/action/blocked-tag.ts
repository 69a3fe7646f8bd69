// What becomes of a tag that the gate refused.
import type { Client } from '../github/client.js'
import { readRecord } from '../github/records.js'
import { deleteTag, peel, readRef } from '../github/refs.js'
import { hasReleaseOrDraft } from '../github/releases.js'
import { codesOf, errorFinding, type Notice, type Report } from '../report/report.js'
import type { Repository } from '../repository/repository.js'
import { quote, shellWord } from '../text.js'

export interface BlockedTag {
  tag: string
  commit: string
}

const adviseDeletion = ({ tag }: BlockedTag, lead = ''): Notice => ({
  text: `${lead}Unless you mean to run the gate again on this same commit, delete the tag. Once its record expires, it could pass for a release.`,
  command: `git push origin --delete ${shellWord(`refs/tags/${tag}`)} && git tag -d ${shellWord(tag)}`,
})

/** Deleting is the wrong advice for a tag that once passed, or that now points elsewhere. */
export async function adviseOn(client: Client, repository: Repository, blocked: BlockedTag): Promise<Notice> {
  const { tag, commit } = blocked
  const pointsAt = async () => {
    const listed = (await repository.tags()).find(({ name }) => name === tag)
    return listed && repository.commitOf(listed)
  }
  const [record, current] = await Promise.all([readRecord(client, commit, tag), pointsAt()]).catch(() => [
    undefined,
    commit,
  ])
  if (record === 'success') return { text: `${quote(tag)} passed the gate before, and stays on record as released.` }
  return current === commit ? adviseDeletion(blocked) : { text: `${quote(tag)} no longer points at this commit.` }
}

function restoreCommand({ tag, commit }: BlockedTag, message: string | undefined): string {
  const annotation = message === undefined ? '' : ` -a --cleanup=verbatim -m ${shellWord(message)}`
  return `git tag -f${annotation} ${shellWord(tag)} ${commit}\ngit push origin ${shellWord(`refs/tags/${tag}`)}`
}

/** Everything is read afresh, and the ref last, since a deletion cannot name the commit that it expects. */
async function inspect(client: Client, { tag, commit }: BlockedTag): Promise<{ keep: string } | { message?: string }> {
  const [record, released] = await Promise.all([readRecord(client, commit, tag), hasReleaseOrDraft(client, tag)])
  if (record === 'success') return { keep: 'it once passed the gate' }
  if (released) return { keep: 'it has a GitHub Release' }
  const ref = await readRef(client, `tags/${tag}`)
  if (!ref) return { keep: 'it is already gone' }
  const peeled = await peel(client, ref)
  if (peeled.commit !== commit) return { keep: 'it has moved to another commit' }
  return { message: ref.annotated ? (peeled.message ?? '') : undefined }
}

/** `announce` gets the way back before the tag goes, in case the run dies right after. */
export async function deleteBlockedTag(
  client: Client,
  blocked: BlockedTag,
  report: Report,
  announce: (text: string) => void,
): Promise<Notice> {
  const tag = quote(blocked.tag)
  if (codesOf(report, 'block').includes('nightly.pending'))
    return { text: `${tag} was not deleted: the nightly may still pass.` }
  let command: string | undefined
  try {
    const found = await inspect(client, blocked)
    if ('keep' in found) return { text: `${tag} was not deleted: ${found.keep}.` }
    command = restoreCommand(blocked, found.message)
    announce(`Deleting ${tag}. To restore it:\n${command}`)
    await deleteTag(client, blocked.tag)
    return { text: `${tag} was deleted from GitHub. It stood at ${quote(blocked.commit)}. To restore it:`, command }
  } catch (thrown) {
    const { message, fix, code } = errorFinding(thrown)
    // A deletion whose answer was lost fails when it is tried again.
    const gone =
      command &&
      (await readRef(client, `tags/${blocked.tag}`).then(
        (ref) => !ref,
        () => false,
      ))
    if (gone)
      return { text: `${tag} is gone from GitHub. It stood at ${quote(blocked.commit)}. To restore it:`, command }
    return adviseDeletion(
      blocked,
      `${tag} could not be deleted. ${message} ${code === 'error.config' ? fix : 'A ruleset may protect it.'} `,
    )
  }
}
