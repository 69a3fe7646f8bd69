// What the flags of `check` ask of the gate, and where it reads.
import { early } from '../async.js'
import { ConfigError } from '../errors.js'
import { branchOf, defaultBranchIn } from '../repository/default-branch.js'
import { git } from '../repository/git-process.js'
import { openClone, type Clone } from '../repository/git.js'
import { parseWaitMinutes, tagName, type Request, type Sources } from '../request.js'
import { quote } from '../text.js'
import { policyArguments, readLocal, type Arguments } from './arguments.js'

/** The branch that a ref names, if it names one, and the default branch. */
export async function branchesOf(clone: Clone, ref: string): Promise<Pick<Request, 'branch' | 'defaultBranch'>> {
  const [named, defaultBranch] = await Promise.all([
    git(clone.top, 'rev-parse', '--verify', '--symbolic-full-name', '--end-of-options', ref),
    defaultBranchIn(clone),
  ])
  return { branch: branchOf(named.output), defaultBranch }
}

export interface Question {
  request: Request
  sources: Sources & { repository: Clone }
}

export async function questionOf(args: Arguments): Promise<Question> {
  const { value, has, positionals } = args
  const waitMinutes = parseWaitMinutes(value('wait-minutes'))
  const remote = has('offline') ? undefined : early(import('./remote.js').then(({ connect }) => connect(value('repo'))))
  const published = remote && early(remote.then(({ tags }) => tags()))
  const repository = await openClone('.', published)

  const ref = value('ref') ?? 'HEAD'
  const tag = tagName(positionals[0])
  const [commit, branches] = await Promise.all([repository.resolve(ref), tag ? {} : branchesOf(repository, ref)])
  if (!commit)
    throw new ConfigError(
      `${quote(ref)} is not a commit of this git repository.`,
      'Commit first, or name a commit with `--ref`.',
    )
  const tagIsElsewhere = has('ref') && tag !== undefined && (await repository.resolve(`refs/tags/${tag}`)) !== commit
  const notesFile = value('notes-file')
  const request: Request = {
    ...(await policyArguments(args, repository.top)),
    ...branches,
    commit,
    tag,
    pinned: tagIsElsewhere ? 'candidate' : undefined,
    ifNoRelease: 'preview',
    previousTag: tagName(value('previous-tag')),
    notes: notesFile ? await readLocal(notesFile) : value('notes'),
    waitMinutes,
    startNightly: has('start-nightly'),
  }
  return { request, sources: { repository, github: (await remote)?.github } }
}
