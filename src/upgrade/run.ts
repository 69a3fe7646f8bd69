// The one entry that the CLI and the action call. This folder is the only part of the product that runs commands.
import { early } from '../async.js'
import { finding } from '../checks/upgrade/codes.js'
import { waiversInForce } from '../checks/waivers-in-force.js'
import { applyWaivers } from '../checks/waivers.js'
import { ConfigError, messageOf } from '../errors.js'
import { HOME } from '../home.js'
import { loadPolicy } from '../policy/load.js'
import { History } from '../release/history.js'
import { settledVersion } from '../release/target.js'
import { errorFinding, isBlock, type Finding } from '../report/report.js'
import { Snapshot } from '../repository/snapshot.js'
import type { Request, Sources } from '../request.js'
import { quote } from '../text.js'
import { cleanupFailed } from './failures.js'
import { runPhases } from './phases.js'
import { findReleases, type Plan } from './releases.js'
import { labelOf, reportOf, type Result, type UpgradeReport } from './result.js'
import { NoVerdict, type Host, type Session } from './session.js'
import { unlessInterrupted, withSignals, type Signals } from './signals.js'
import { makeScratch, remove, Workspace } from './workspace.js'

export interface Question {
  request: Request
  sources: Sources
  /** The user's checkout. */
  top: string
}

async function planFor({ request, sources, top }: Question): Promise<Plan> {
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
  return { ...releases, policy, upgrade: policy.upgrade, top }
}

/** Each step is taken, whatever became of the one before it. */
async function tidyUp({ log, report, atEnd }: Session, workspace: Workspace): Promise<void> {
  const cleanup = async () => {
    const failure = await workspace.cleanup()
    if (failure) report([cleanupFailed(failure)])
  }
  const removeFolders = () => log.timed('remove temporary files', () => remove(workspace.scratch))
  for (const step of [cleanup, () => workspace.processes.endAll(), ...atEnd, removeFolders]) {
    await step().catch((thrown: unknown) => {
      const message = `The test could not tidy up: ${quote(log.mask(messageOf(thrown)))}.`
      report([finding('upgrade.cleanup', message, 'Remove by hand what it left.')])
    })
  }
}

async function execute(plan: Plan, host: Host & Signals, result: Result): Promise<void> {
  const { policy, upgrade, target, previous } = plan
  const { log, signal } = host
  log.learnClasses(policy)
  log.say(labelOf(plan), '')
  const waivers = await waiversInForce(policy.waivers, settledVersion(target), previous)
  const report = (findings: Finding[]) => {
    // What fails after Ctrl-C may have failed because of it.
    const settled = applyWaivers(findings, waivers).filter((found) => !(signal.aborted && isBlock(found)))
    result.findings = result.findings.concat(settled)
    return settled.some(isBlock)
  }
  const workspace = new Workspace(await makeScratch(host.env), plan, host)
  const { old, state, scratch } = workspace
  const session: Session = { ...host, policy, upgrade, old, new: workspace.new, state, scratch, report, atEnd: [] }
  try {
    await workspace.prepare()
    const database = upgrade.database && (await (await import('./database/index.js')).openDatabaseTest(session))
    workspace.databaseVariables = database?.variables
    result.compared = await runPhases({ session, workspace, database })
    signal.throwIfAborted()
    if (result.compared === undefined && !result.findings.some(isBlock)) {
      const message = 'The migrations did not finish, so nothing could be compared.'
      throw new NoVerdict(message, 'Mend what the warnings name.')
    }
    result.counts = database?.counts
  } finally {
    await tidyUp(session, workspace)
  }
}

/** Never throws: whatever goes wrong is the verdict `error`. */
export const runUpgrade = (ask: () => Promise<Question>, host: Host): Promise<UpgradeReport> =>
  withSignals(async (signals) => {
    const { signal } = signals
    const result: Result = { findings: [] }
    try {
      const plan = await unlessInterrupted(signal, () => ask().then(planFor))
      result.releases = plan
      await execute(plan, { ...host, ...signals }, result)
    } catch (thrown) {
      const cause: unknown = signal.aborted ? signal.reason : thrown
      if (!(cause instanceof NoVerdict)) host.debug(cause)
      result.stoppedBy = cause instanceof NoVerdict ? cause.finding : errorFinding(cause)
    }
    return reportOf(result)
  })
