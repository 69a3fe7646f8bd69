// From where a run of the judged commit can be started.
import { groupBy } from '../../../collections.js'
import type { NightlyReader } from './reader.js'

export interface Ref {
  kind: 'heads' | 'tags'
  name: string
}

export interface StartingPoint {
  /** Absent where no branch or tag points at the commit. */
  ref?: Ref
  /** GitHub's word for the workflow, such as `active` or `disabled_inactivity`. */
  state?: string
  /** The workflow's file has no `workflow_dispatch`. */
  lacksTrigger: boolean
}

/** The nightly's own branch comes first, since secrets and cloud roles are often granted to it alone. */
async function findRef(reader: NightlyReader): Promise<Ref | undefined> {
  const { head, tag: judgedTag } = reader.subject
  const { commit, repository } = head.files
  const [{ names }, branches, tags] = await Promise.all([reader.branches(), repository.branches(), repository.tags()])
  // In a clone, a branch that is ahead of its remote's copy stands twice.
  const atCommit = [...groupBy(branches, ({ name }) => name)]
    .filter(([, copies]) => copies.every((copy) => copy.commit === commit))
    .map(([name]) => name)
  const own = names.find((name) => atCommit.includes(name))
  if (own !== undefined) return { kind: 'heads', name: own }

  const tag = tags.find(({ name }) => name === judgedTag) ?? tags.find(({ sha }) => sha === commit)
  if (tag && (await repository.commitOf(tag)) === commit) return { kind: 'tags', name: tag.name }
  const [other] = atCommit
  return other === undefined ? undefined : { kind: 'heads', name: other }
}

export async function findStartingPoint(reader: NightlyReader): Promise<StartingPoint> {
  const workflow = reader.workflowAt(reader.subject.head.files.commit)
  const [ref, state, texts] = await Promise.all([
    findRef(reader),
    reader.workflows.state(reader.policy.workflow),
    workflow.texts(),
  ])
  return { ref, state, lacksTrigger: texts.get(workflow.path)?.includes('workflow_dispatch') === false }
}
