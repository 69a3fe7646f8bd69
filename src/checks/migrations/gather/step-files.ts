// Released steps that are whole files.
import { posix } from 'node:path'
import { groupBy } from '../../../collections.js'
import { slotsOf } from '../../../source/template.js'
import { diffFiles } from '../../../repository/snapshot.js'
import { inCode } from '../edits/code.js'
import { readScript } from '../edits/script.js'
import { tool as numbered } from '../tools/numbered.js'
import type { Candidate, Side, Step } from './steps.js'

export interface EditedStep extends Step {
  /** Its path in the previous release. */
  released: string
  /** Absent where the file is gone, and others of its step are left. */
  line?: number
}

/** The way down, and prose: `2.down.sql`, `v2/undo.sql`, `v2/README.md`. */
const NOT_RUN = /(?:^|[._/-])(?:down|undo|rollback)\.\w+$|\.(?:md|rst)$|\/\.[^/]*$/

const stepOf = ({ item, groups }: Candidate): Step => ({ item, ...slotsOf(groups) })
const stepKey = (candidate: Candidate) => JSON.stringify(stepOf(candidate), ['item', 'from', 'to'])

/** The files whose content changed. A step that has no file at all any more is not among them. */
export async function editedSteps(
  { candidates: before }: Side,
  { files, candidates: after }: Side,
): Promise<EditedStep[]> {
  const changed = diffFiles(before, after)
  const [leaving, arriving] = [new Set(changed.before), new Set(changed.after)]
  const byStep = groupBy(after, stepKey)

  const compare = async (old: Candidate): Promise<EditedStep[]> => {
    const ofStep = byStep.get(stepKey(old))
    if (!ofStep) return []
    const successors = ofStep.filter((file) => arriving.has(file) && !NOT_RUN.test(file.path))
    const now =
      successors.find(({ path }) => path === old.path) ??
      successors.find(({ sha }) => sha === old.sha) ??
      successors.find(({ path }) => posix.basename(path) === posix.basename(old.path)) ??
      successors[0]
    if (!now) return [{ ...stepOf(old), released: old.path }]
    if (now.sha === old.sha) return []
    // A step may rewrite stored values as well as a schema, so there are no repairs here.
    const edit = inCode(...(await Promise.all([readScript(files, old), readScript(files, now)])), numbered)
    return edit ? [{ ...stepOf(old), released: old.path, file: now.path, line: edit.line }] : []
  }
  return (await Promise.all(before.filter((old) => leaving.has(old) && !NOT_RUN.test(old.path)).map(compare))).flat()
}
