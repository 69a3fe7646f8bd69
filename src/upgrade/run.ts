// The one entry that the CLI and the action call. This folder is the only part of the product that runs commands.
import { early } from '../async.js'
import { finding } from '../checks/upgrade/codes.js'
import type { Upgrade } from '../checks/upgrade/policy.js'
import { waiversInForce } from '../checks/waivers-in-force.js'
import { applyWaivers } from '../checks/waivers.js'
import { ConfigError, messageOf } from '../errors.js'
import { HOME } from '../home.js'
import { loadPolicy } from '../policy/load.js'
import type { Policy } from '../policy/schema.js'
import { History } from '../release/history.js'
import { settledVersion } from '../release/target.js'
import { errorFinding, isBlock, type Finding } from '../report/report.js'
import { Snapshot } from '../repository/snapshot.js'
import type { Request, Sources } from '../request.js'
import { quote } from '../text.js'
import { cleanupFailed } from './failures.js'
import type { Host } from './host.js'
import { runPhases, type Test } from './phases.js'
import { findReleases, type Releases } from './releases.js'
import { labelOf, reportOf, type Result, type UpgradeReport } from './result.js'
import { NoVerdict, type Session } from './session.js'
import { makeScratch, remove, Workspace } from './workspace.js'

export interface Question {
  request: Request
  sources: Sources
  /** The user's checkout. */
  top: string
}

const interrupted = () => new NoVerdict('The test was interrupted.', 'Run it again.')

/** For work that cannot be stopped, and so is only no longer waited for. */
function unlessInterrupted<Value>(signal: AbortSignal, work: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    if (signal.aborted) reject(interrupted())
    signal.addEventListener('abort', () => reject(interrupted()))
    work.then(resolve, reject)
  })
}

async function plan({ request, sources, top }: Question) {
  const { repository } = sources
  const { path, text } = request.config
  const tags = early(repository.tags())
  const files = new Snapshot(repository, request.commit)
  const fix = `Commit a policy with an \`upgrade\` section: https://github.com/${HOME}/blob/HEAD/docs/upgrade.md`
  if (text === undefined && !(await files.file(path))) throw new ConfigError(`This commit has no ${quote(path)}.`, fix)
  const loaded = await loadPolicy(files, request)
  const { policy } = loaded
  if (!policy.upgrade) throw new ConfigError(`${quote(path)} has no \`upgrade\` section.`, fix, { file: path })
  const releases = await findReleases(new History(sources, await tags, loaded), request, top)
  return { policy, upgrade: policy.upgrade, releases }
}

/** Each step is taken, whatever became of the one before it. */
async function tidyUp(test: Test, host: Host, atEnd: (() => Promise<void>)[]): Promise<void> {
  const { session, workspace, database } = test
  const cleanup = async () => {
    const { current } = workspace
    const ending =
      current && (await workspace.run(current, 'cleanup', database?.variables(), { signal: host.secondSignal }))
    if (ending?.failure) session.report(cleanupFailed(ending.failure))
  }
  const removeFolders = () => session.timed('remove temporary files', () => remove(workspace.scratch))
  for (const step of [cleanup, () => workspace.endProcesses(), ...atEnd, removeFolders]) {
    await step().catch((thrown: unknown) => {
      const message = `The test could not tidy up: ${quote(host.log.mask(messageOf(thrown)))}.`
      session.report(finding('upgrade.cleanup', message, 'Remove by hand what it left.'))
    })
  }
}

async function execute(
  { policy, upgrade, releases }: { policy: Policy; upgrade: Upgrade; releases: Releases },
  top: string,
  host: Host,
  result: Result,
): Promise<void> {
  const { env, log, signal } = host
  const { target, head, previous } = releases
  const waivers = await waiversInForce(policy.waivers, settledVersion(target), previous)
  const reportAll = (findings: Finding[]) => {
    // What fails after Ctrl-C may have failed because of it.
    const settled = applyWaivers(findings, waivers).filter((found) => !(signal.aborted && isBlock(found)))
    result.findings = result.findings.concat(settled)
    return settled.some(isBlock)
  }
  const workspace = new Workspace(await makeScratch(env), upgrade, host, top)
  const atEnd: (() => Promise<void>)[] = []
  const session: Session = {
    policy,
    upgrade,
    old: workspace.side('old', previous ?? head),
    new: workspace.side('new', head),
    env,
    state: workspace.state,
    scratch: workspace.scratch,
    signal,
    report: (found) => reportAll([found]),
    timed: log.timed,
    hide: log.hide,
    atEnd: (tidy) => void atEnd.push(tidy),
  }
  const test: Test = { session, workspace, log, reportAll }
  try {
    await workspace.prepare(session.old, session.new)
    if (upgrade.database) {
      const { openDatabaseTest } = await import('./database/index.js')
      const database = await openDatabaseTest(session)
      test.database = {
        ...database,
        install: () => unlessInterrupted(signal, database.install()),
        migrate: () => unlessInterrupted(signal, database.migrate()),
      }
    }
    result.compared = await runPhases(test)
    signal.throwIfAborted()
    if (!result.compared && !result.findings.some(isBlock)) {
      throw new NoVerdict(
        'The migrations did not finish, so nothing could be compared.',
        'Mend what the warnings name.',
      )
    }
    result.counts = test.database?.counts()
  } finally {
    await tidyUp(test, host, atEnd)
  }
}

/** Never throws: whatever goes wrong is the verdict `error`. */
export async function runUpgrade(
  ask: () => Promise<Question>,
  host: Host,
  onError: (thrown: unknown) => void,
): Promise<UpgradeReport> {
  const result: Result = { findings: [] }
  try {
    const question = await unlessInterrupted(host.signal, ask())
    const planned = await unlessInterrupted(host.signal, plan(question))
    result.releases = planned.releases
    host.log.learnClasses(planned.policy)
    host.log.say(labelOf(planned.releases), '')
    await execute(planned, question.top, host, result)
  } catch (thrown) {
    const cause = host.signal.aborted ? interrupted() : thrown
    if (!(cause instanceof NoVerdict)) onError(cause)
    result.stoppedBy = cause instanceof NoVerdict ? cause.finding : errorFinding(cause)
  }
  return reportOf(result)
}
