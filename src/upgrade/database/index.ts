// The upgrade test of a database, from top to bottom.
import { finding } from '../../checks/upgrade/codes.js'
import { groupBy } from '../../collections.js'
import type { Finding } from '../../report/report.js'
import { quoteAll } from '../../text.js'
import type { DatabaseTest, Session } from '../session.js'
import type { Catalogue } from './catalogue.js'
import { byCommand } from './command.js'
import { installFresh, installOld, rehearsalFor } from './install.js'
import { drift, otherDifferences } from './rules/schemas.js'
import { byScripts } from './scripts/index.js'
import type { Contents, Parts, Workbench } from './trial.js'
import { runAllTrials, trialsWithRows } from './trials.js'
import { write } from './written.js'

const ENGINES = {
  postgres: async (session: Session) => (await import('./postgres/index.js')).openPostgres(session),
  sqlite: async (session: Session) => (await import('./sqlite/index.js')).openSqlite(session),
}

const differences = (fresh: Catalogue, upgraded: Catalogue[], { migrator }: Parts): Finding[] => [
  ...upgraded.flatMap((one) => drift(one, fresh, migrator.scripts?.onlyFresh)),
  ...upgraded.slice(0, 1).flatMap((one) => otherDifferences(one, fresh)),
]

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
  const [migrator] = await Promise.all([(keys.migrate ? byCommand : byScripts)(session, engine, live), live.reset()])
  const parts = { session, engine, migrator, live }
  const counts = { tables: 0, filled: 0 }
  let bench: Workbench | undefined
  let rehearsed: Contents | undefined

  async function install(): Promise<boolean> {
    if (!migrator.installOld) return false
    const installed = await timed('old: install the database', () => installOld(parts))
    const written = keys.write ? await write(parts, installed) : undefined
    bench = { ...parts, timed, installed, written, foreignKeys: migrator.foreignKeys }
    rehearsed = installed.rehearsed
    counts.tables = installed.counts.size
    return true
  }

  async function migrate(): Promise<boolean> {
    // Then the live database has no copy, and a fresh install shows what an upgrade with no rows would.
    const hasOneTrial = bench && rehearsalFor(parts)
    const { fresh, failure } = rehearsed
      ? { fresh: rehearsed }
      : await timed('new: fresh install', () => installFresh(parts, hasOneTrial ? engine.database('fresh') : live))
    const trials = bench && (await (hasOneTrial && fresh ? trialsWithRows(bench, fresh) : runAllTrials(bench)))
    const { findings = [], upgraded = [], filled = 0 } = trials ?? {}
    const ofFresh = fresh ? differences(fresh.catalogue, upgraded, parts) : failure
    session.report(withoutRepeats([...findings, ...[ofFresh].flat(), ...warningsOf(parts)]))
    counts.filled = filled
    return trials ? upgraded.length > 0 : !failure
  }

  const putBack = async () => (bench?.written ?? bench?.installed)?.restore()
  return { variables: live.variables, install, putBack, migrate, counts }
}
