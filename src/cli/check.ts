import { early } from '../async.js'
import { ConfigError } from '../errors.js'
import { runGate } from '../gate.js'
import { parseWaitMinutes, tagName, type Request } from '../request.js'
import { POLICY_PATH } from '../policy/defaults.js'
import { toJson, type Notice, type Report } from '../report/report.js'
import { renderText } from '../report/terminal.js'
import { git } from '../repository/git-process.js'
import { openClone } from '../repository/git.js'
import { quote, quoteAll } from '../text.js'
import { POLICY_FLAGS, policyArguments, readLocal, type Arguments, type Grammar } from './arguments.js'
import { debugLog, fit, paint, print, progress, waitProgress } from './terminal.js'

export const grammar: Grammar = {
  values: ['ref', 'repo', 'previous-tag', 'notes', 'notes-file', 'wait-minutes', ...POLICY_FLAGS],
  switches: ['offline', 'start-nightly', 'json', 'debug'],
  positionals: 1,
}

async function uncommitted(top: string): Promise<string[]> {
  const { output } = await git(top, 'status', '--porcelain', '--no-renames', '-z')
  return output
    .split('\0')
    .filter(Boolean)
    .map((line) => line.slice(3))
}

async function judge(args: Arguments): Promise<Report> {
  const { value, has, positionals } = args
  const waitMinutes = parseWaitMinutes(value('wait-minutes'))
  const remote = has('offline') ? undefined : early(import('./remote.js').then(({ connect }) => connect(value('repo'))))
  const published = remote && early(remote.then(({ tags }) => tags()))
  const repository = await openClone('.', published)
  const dirty = early(uncommitted(repository.top))

  const ref = value('ref') ?? 'HEAD'
  const commit = await repository.resolve(ref)
  if (!commit)
    throw new ConfigError(
      `${quote(ref)} is not a commit of this git repository.`,
      'Commit first, or name a commit with `--ref`.',
    )
  const tag = tagName(positionals[0])
  const elsewhere = has('ref') && tag !== undefined && (await repository.resolve(`refs/tags/${tag}`)) !== commit
  const notesFile = value('notes-file')
  const request: Request = {
    ...(await policyArguments(args, repository.top)),
    commit,
    tag,
    pinned: elsewhere ? 'candidate' : undefined,
    ifNoRelease: 'preview',
    previousTag: tagName(value('previous-tag')),
    notes: notesFile ? await readLocal(notesFile) : value('notes'),
    waitMinutes,
    startNightly: has('start-nightly'),
  }
  const { report } = await runGate(
    request,
    { repository, github: (await remote)?.github },
    { progress: waitProgress, onError: debugLog(args) },
  )
  progress('')

  const unjudged = (await dirty).filter((path) => request.config.text === undefined || path !== request.config.path)
  const hint = unjudged.includes(POLICY_PATH)
    ? ` To try the policy as it is now, pass ${quote(`--config ${POLICY_PATH}`)}.`
    : ''
  const notices: Notice[] = unjudged.length
    ? [{ text: `Uncommitted changes were not judged: ${quoteAll(unjudged, 3)}.${hint}` }]
    : []
  return { ...report, notices: [...report.notices, ...notices] }
}

export async function run(args: Arguments): Promise<Report> {
  const report = await judge(args)
  if (args.has('json')) print(toJson(report))
  else if (report.verdict !== 'error') print(fit(renderText(report, paint)))
  return report
}
