// The content rules over every past pair of releases, with today's policy.
import { limiter } from '../async.js'
import { dependenciesOf } from '../checks/judge.js'
import { notes } from '../checks/notes/index.js'
import { ConfigError } from '../errors.js'
import { runGate } from '../gate.js'
import { loadPolicy } from '../policy/load.js'
import { History } from '../release/history.js'
import type { Report } from '../report/report.js'
import { openClone, shallowClone } from '../repository/git.js'
import { Snapshot } from '../repository/snapshot.js'
import { tagName } from '../request.js'
import { oneLine } from '../text.js'
import { POLICY_FLAGS, policyArguments, type Arguments, type Grammar } from './arguments.js'
import { selectReleases } from './audit/releases.js'
import { renderAudit, type Audited } from './audit/table.js'
import { debugLog, print, progress } from './terminal.js'

export const grammar: Grammar = { values: ['from', ...POLICY_FLAGS], switches: ['json', 'debug'], positionals: 0 }

/** Enough to keep git busy, and few enough that their changelogs fit in memory. */
const RELEASES_AT_ONCE = 4

/** The checks of stored state that had something to compare. They are those on which the notes depend. */
function comparedIn({ checks }: Report): string[] {
  const titles = dependenciesOf(notes).map(({ title }) => title)
  return checks.filter(({ name, result }) => titles.includes(name) && result !== 'not checked').map(({ name }) => name)
}

export async function run(args: Arguments): Promise<Pick<Report, 'verdict'>> {
  const repository = await openClone('.')
  if (repository.shallow) throw shallowClone('an audit needs every release')
  const commit = await repository.resolve('HEAD')
  if (!commit) throw new ConfigError('This git repository has no commits.', 'Run `audit` once there are two releases.')
  const source = await policyArguments(args, repository.top)
  const [loaded, tags] = await Promise.all([loadPolicy(new Snapshot(repository, commit), source), repository.tags()])
  const history = new History({ repository }, tags, loaded)
  const { releases, ignored } = await selectReleases(history, tagName(args.value('from')))

  const inTurn = limiter(RELEASES_AT_ONCE)
  const reports = await Promise.all(
    releases.slice(1).map((tag, at) =>
      inTurn(async (): Promise<Audited> => {
        progress(`Auditing ${oneLine(tag.name)} (${at + 1} of ${releases.length - 1})`)
        const previousTag = releases[at]?.name
        const request = { ...source, commit, policyCommit: commit, tag: tag.name, previousTag }
        const options = { ifNoRelease: 'fail', waitMinutes: 0, startNightly: false } as const
        const { report } = await runGate(
          { ...request, ...options },
          { repository },
          { progress, onError: debugLog(args) },
        )
        return { ...report, previousTag, compared: comparedIn(report) }
      }),
    ),
  )
  progress('')
  const verdict =
    (['error', 'block'] as const).find((worst) => reports.some((report) => report.verdict === worst)) ?? 'pass'
  const findings = reports.flatMap(({ tag, findings: own }) => own.map((found) => ({ tag, ...found })))
  const whole = { verdict, findings, releases: reports, ignored }
  print(args.has('json') ? `${JSON.stringify(whole, null, 2)}\n` : renderAudit(reports, ignored))
  return { verdict }
}
