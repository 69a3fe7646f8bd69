// The upgrade test as an action. The checkout is shallow as a rule, so the API says which release came before.
import { readEvent } from '../action/event.js'
import { docsUrl, publish } from '../action/publish.js'
import type { Runner } from '../action/runner.js'
import { ConfigError, stackOf } from '../errors.js'
import { gitHubSources } from '../github-sources.js'
import { Client } from '../github/client.js'
import { cleanPath } from '../glob.js'
import { POLICY_PATH } from '../policy/defaults.js'
import { git } from '../repository/git-process.js'
import { gitHubRepository } from '../repository/github.js'
import { tagName, type Request } from '../request.js'
import { Log } from './log.js'
import { printReport } from './result.js'
import { runUpgrade, type Question } from './run.js'
import type { Variables } from './session.js'

export const OUTPUTS = ['verdict', 'reasons', 'warnings', 'previous-tag', 'report']

async function questionOf(runner: Runner, token: string): Promise<Question> {
  if (runner.context.eventName === 'pull_request_target') {
    const message =
      "The upgrade test runs the project's commands, which `pull_request_target` would trust with secrets."
    throw new ConfigError(message, 'Run it on `pull_request`.')
  }
  const event = readEvent(runner, undefined)
  const found = await git(runner.env.GITHUB_WORKSPACE ?? '.', 'rev-parse', '--show-toplevel', 'HEAD')
  const [top, commit] = found.output.split('\n')
  if (!found.ok || !top || !commit) {
    throw new ConfigError(
      'The workspace holds no checkout.',
      'Run `actions/checkout` before this step, with no `path`.',
    )
  }
  const request: Request = {
    // What the event says of branches does not hold for a checkout of something else.
    ...(commit === event.commit && event),
    commit,
    config: { path: cleanPath(runner.input('config') || POLICY_PATH) },
    overrides: {},
    previousTag: tagName(runner.input('previous-tag') || undefined),
    ifNoRelease: 'preview',
    waitMinutes: 0,
    startNightly: false,
  }
  const client = new Client({ url: event.apiUrl, repository: event.repository, token })
  return { request, sources: { repository: gitHubRepository(client), github: gitHubSources(client) }, top }
}

/** Lets git fetch where the checkout kept no credentials. The empty value drops any that it did keep. */
function withToken({ env, context, setSecret }: Runner, token: string): Variables {
  const basic = Buffer.from(`x-access-token:${token}`).toString('base64')
  for (const secret of [token, basic]) setSecret(secret)
  const first = Number(env.GIT_CONFIG_COUNT ?? 0)
  const settings = ['', `AUTHORIZATION: basic ${basic}`].flatMap((value, at): [string, string][] => [
    [`GIT_CONFIG_KEY_${first + at}`, `http.${context.serverUrl}/.extraheader`],
    [`GIT_CONFIG_VALUE_${first + at}`, value],
  ])
  return { ...Object.fromEntries(settings), GIT_CONFIG_COUNT: String(first + 2) }
}

export async function runUpgradeAction(runner: Runner): Promise<boolean> {
  const token = runner.input('github-token')
  const log = new Log({ write: (text) => runner.log(text.slice(0, -1)) })
  const report = await runUpgrade(() => questionOf(runner, token), {
    env: runner.env,
    gitVariables: token ? withToken(runner, token) : {},
    log,
    debug: (thrown) => runner.debug(stackOf(thrown)),
  })
  printReport(report, log)
  const publisher: Runner = {
    ...runner,
    log: () => undefined,
    // Annotations are in the log too.
    annotate: (level, text, annotation) => runner.annotate(level, log.defuse(text), annotation),
    setOutput(name, value) {
      if (OUTPUTS.includes(name)) runner.setOutput(name, value)
    },
  }
  const repository = `${runner.context.serverUrl}/${runner.env.GITHUB_REPOSITORY ?? ''}`
  await publish(publisher, report, { docs: docsUrl(runner), repository })
  return report.verdict === 'pass'
}
