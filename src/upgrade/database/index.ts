// The upgrade test of a database, from top to bottom.
import { early, once } from '../../async.js'
import { finding } from '../../checks/upgrade/codes.js'
import { groupBy } from '../../collections.js'
import type { Finding } from '../../report/report.js'
import { quoteAll } from '../../text.js'
import type { DatabaseTest, Session } from '../session.js'
import type { Catalogue } from './catalogue.js'
import { byCommand } from './command.js'
import {
  installFresh,
  installOld,
  needsOneInstall,
  needsOneTrial,
  rehearseFresh,
  write,
  type Fresh,
  type Parts,
} from './install.js'
import { drift, otherDifferences } from './rules/schemas.js'
import { byScripts } from './scripts/index.js'
import type { Workbench } from './trial.js'
import { runAllTrials } from './trials.js'

const ENGINES = {
  postgres: async (session: Session) => (await import('./postgres/index.js')).openPostgres(session),
  sqlite: async (session: Session) => (await import('./sqlite/index.js')).openSqlite(session),
}

function against({ contents, failure }: Fresh, upgraded: Catalogue[], { migrator }: Parts): Finding[] {
  if (failure) return [failure]
  const { catalogue } = contents
  return [
    ...upgraded.flatMap((one) => drift(one, catalogue, migrator.scripts?.onlyFresh)),
    ...upgraded.slice(0, 1).flatMap((one) => otherDifferences(one, catalogue)),
  ]
}

function warningsOf({ engine: { standIns }, migrator: { scripts } }: Parts): Finding[] {
  if (!scripts || !standIns.size) return scripts?.warnings ?? []
  const message = `SQLite lacks ${quoteAll([...standIns])}, so the test used a stand-in that does nothing.`
  const fix = 'If the app does not define it either, mend the script. To test with the real one, set `upgrade.migrate`.'
  return [...scripts.warnings, finding('upgrade.risk', message, fix)]
}

/** Several trials find the same, and a broken statement fails a fresh install too. */
function withoutRepeats(findings: Finding[]): Finding[] {
  const keyOf = ({ code, subject, file, line, evidence, message }: Finding) =>
    JSON.stringify(subject ? [code, subject, code === 'upgrade.risk' && file] : [code, file, line, evidence ?? message])
  return [...groupBy(findings, keyOf).values()].map(([first]) => first)
}

export async function openDatabaseTest(session: Session): Promise<DatabaseTest> {
  const { upgrade: keys } = session
  const { timed } = session.log
  const engine = await ENGINES[keys.database ?? 'sqlite'](session)
  const live = engine.database('live')
  const [migrator] = await Promise.all([(keys.migrate ? byCommand : byScripts)(session, engine), live.reset()])
  const parts = { session, engine, migrator, live }
  // Scripts need no checkout, so their fresh install can run beside all the rest.
  const freshAside =
    migrator.scripts && migrator.installOld && once(() => installFresh(parts, engine.database('fresh')))
  if (freshAside && !migrator.scripts?.touchesRoles && !needsOneInstall(parts)) void early(freshAside())
  const counts = { tables: 0, filled: 0 }
  let bench: Workbench | undefined

  async function install(): Promise<boolean> {
    if (!migrator.installOld) return false
    const installed = await timed('old: install the database', () => installOld(parts))
    const written = keys.write ? await write(parts, installed) : undefined
    const foreignKeys = migrator.scripts?.foreignKeys ?? keys['foreign-keys']
    bench = { engine, migrator, timed, live, installed, written, foreignKeys }
    counts.tables = installed.counts.size
    return true
  }

  async function findFresh(): Promise<Fresh> {
    const rehearsed = bench && needsOneInstall(parts) ? await rehearseFresh(parts) : undefined
    return rehearsed ?? freshAside?.() ?? installFresh(parts, live)
  }

  async function migrate(): Promise<boolean> {
    const fresh = await timed('new: fresh install', findFresh)
    const likeFresh = needsOneTrial(parts) ? fresh.contents : undefined
    const trials = bench && (await runAllTrials({ ...bench, likeFresh }, keys.read !== undefined))
    const { findings = [], upgraded = [], filled = 0 } = trials ?? {}
    const all = [...findings, ...against(fresh, upgraded, parts), ...warningsOf(parts)]
    session.report(withoutRepeats(all))
    counts.filled = filled
    return trials ? upgraded.length > 0 : !fresh.failure
  }

  const putBack = async () => (bench?.written ?? bench?.installed)?.restore()
  return { variables: live.variables, install, putBack, migrate, counts }
}
