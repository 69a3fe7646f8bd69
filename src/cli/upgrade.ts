import { once } from '../async.js'
import type { Report } from '../report/report.js'
import { Log } from '../upgrade/log.js'
import { inertJson, printReport } from '../upgrade/result.js'
import { runUpgrade } from '../upgrade/run.js'
import type { Arguments, Grammar } from './arguments.js'
import { uncommittedChanges } from './check.js'
import { questionOf } from './request.js'
import { debugLog, paint, print, progress, streams } from './terminal.js'

export const grammar: Grammar = {
  values: ['ref', 'repo', 'previous-tag', 'config'],
  switches: ['offline', 'json', 'debug'],
  positionals: 0,
}

// A reader that closes the pipe early must not end the test before it has tidied up.
process.stderr.on('error', () => undefined)

export async function run(args: Arguments): Promise<Pick<Report, 'verdict'>> {
  // One stream keeps the lines in order.
  const screen = args.has('json') ? { write: (text: string) => streams.error.write(text) } : { write: print, paint }
  const log = new Log({ ...screen, progress: streams.error.isTTY ? progress : undefined })
  const question = once(() => questionOf(args))
  const ask = () => question().then((asked) => ({ ...asked, top: asked.sources.repository.top }))
  const gitVariables = args.has('offline') ? { GIT_ALLOW_PROTOCOL: 'file' } : {}

  const [tested, notices] = await Promise.all([
    runUpgrade(ask, { env: process.env, gitVariables, log, debug: debugLog(args) }),
    question()
      .then(uncommittedChanges)
      .catch(() => []),
  ])
  const report = { ...tested, notices }
  printReport(report, log)
  if (args.has('json')) print(inertJson(report, log))
  return { verdict: report.verdict }
}
