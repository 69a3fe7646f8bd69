import { runGate } from '../gate.js'
import { POLICY_PATH } from '../policy/defaults.js'
import { toJson, type Notice, type Report } from '../report/report.js'
import { renderText } from '../report/terminal.js'
import { git } from '../repository/git-process.js'
import { quote, quoteAll } from '../text.js'
import { POLICY_FLAGS, type Arguments, type Grammar } from './arguments.js'
import { questionOf, type Question } from './request.js'
import { debugLog, fit, paint, print, progress, waitProgress } from './terminal.js'

export const grammar: Grammar = {
  values: ['ref', 'repo', 'previous-tag', 'notes', 'notes-file', 'wait-minutes', ...POLICY_FLAGS],
  switches: ['offline', 'start-nightly', 'json', 'debug'],
  positionals: 1,
}

export async function uncommittedChanges({ request: { config }, sources }: Question): Promise<Notice[]> {
  // Each entry is as ` M src/state.py`.
  const { output } = await git(sources.repository.top, 'status', '--porcelain', '--no-renames', '-z')
  const changed = output.split('\0').map((entry) => entry.slice(3))
  const unjudged = changed.filter((path) => path && (config.text === undefined || path !== config.path))
  const hint = unjudged.includes(POLICY_PATH)
    ? ` To try the policy as it is now, pass ${quote(`--config ${POLICY_PATH}`)}.`
    : ''
  return unjudged.length ? [{ text: `Uncommitted changes were not judged: ${quoteAll(unjudged)}.${hint}` }] : []
}

export async function ask(question: Question, args: Arguments): Promise<Report> {
  const [{ report }, uncommitted] = await Promise.all([
    runGate(question.request, question.sources, { progress: waitProgress, onError: debugLog(args) }),
    uncommittedChanges(question),
  ])
  progress('')
  return { ...report, notices: [...report.notices, ...uncommitted] }
}

/** An error goes to standard error, which is the caller's business. */
export function show(report: Report, args: Arguments): Report {
  if (args.has('json')) print(toJson(report))
  else if (report.verdict !== 'error') print(fit(renderText(report, paint)))
  return report
}

export const run = async (args: Arguments): Promise<Report> => show(await ask(await questionOf(args), args), args)
