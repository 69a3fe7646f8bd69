// All upgrades of one test, in turn: with no rows, with those of `write`, and with generated ones.
import { finding } from '../../checks/upgrade/codes.js'
import type { Finding } from '../../report/report.js'
import { storedTables, type Catalogue } from './catalogue.js'
import { withGeneratedRows } from './generated.js'
import type { Refusal } from './migrator.js'
import type { Change } from './rules/change.js'
import { refused } from './rules/refusals.js'
import { dropped } from './rules/schemas.js'
import { save, upgrade, type Contents, type Trial, type Workbench } from './trial.js'
import { withWrittenRows } from './written.js'

interface Result {
  findings: Finding[]
  /** The schemas that upgrades ended in. There is none if the live database is not upgraded. */
  upgraded: Catalogue[]
  filled: number
}

async function withNoRows(bench: Workbench): Promise<Trial> {
  const { engine, live, installed } = bench
  await installed.restore()
  const markTable = engine.foreignKeys?.markTable
  if (markTable) await live.open(({ run }) => run(storedTables(installed.catalogue).map(markTable).join(';\n')))
  return upgrade(bench)
}

const stoppedBy = (findings: Finding[]): Result => ({ findings, upgraded: [], filled: 0 })

const failsWithNoRows = (refusal: Refusal): Finding =>
  refused(refusal, "on the previous release's database, even with no rows")

/** `empty` is the outcome of an upgrade with no rows. */
export async function trialsWithRows(bench: Workbench, empty: Contents): Promise<Result> {
  const { session, engine, migrator, installed, written } = bench
  const change: Change = {
    old: installed.catalogue,
    upgraded: empty.catalogue,
    growth: new Map([...empty.counts].map(([key, amount]) => [key, amount - (installed.counts.get(key) ?? 0)])),
    pending: migrator.scripts?.pending,
    wording: engine.wording,
  }
  const own = written && (await withWrittenRows(bench, written, change))
  if (own && !own.after) return stoppedBy(own.findings)
  // The old `read` saw no generated rows, so the new one must not either.
  const putBack = session.upgrade.read ? await save(bench, 'for_read') : undefined
  const generated = await withGeneratedRows(bench, change)
  await putBack?.()
  if (generated.refusal) return stoppedBy([failsWithNoRows(generated.refusal)])

  return {
    findings: [...(own?.findings ?? []), ...generated.findings, ...dropped(change)],
    upgraded: [empty.catalogue, generated.catalogue ?? [], own?.after?.catalogue ?? []].flat(),
    filled: generated.filled,
  }
}

async function runTrials(bench: Workbench): Promise<Result> {
  const { refusals, after } = await bench.timed('new: upgrade with no rows', () => withNoRows(bench))
  return after ? trialsWithRows(bench, after) : stoppedBy(refusals.map(failsWithNoRows))
}

const isSame = (one: Finding, other: Finding) => one.code === other.code && one.subject === other.subject

const onlyIf = (state: 'on' | 'off', { message, subject, file, line, evidence }: Finding): Finding =>
  finding(
    'upgrade.risk',
    `Only if foreign keys are ${state}: ${message}`,
    'Say whether the app has them on while it migrates, with `upgrade.foreign-keys: true` or `false`.',
    { subject, file, line, evidence },
  )

function dependsOnGuess({ engine, migrator: { scripts }, installed, foreignKeys }: Workbench): boolean {
  if (!engine.foreignKeys || !scripts || foreignKeys !== undefined) return false
  const hasKeys = storedTables(installed.catalogue).some((table) => table.foreignKeys.length)
  return hasKeys || scripts.pending.some(({ code }) => code.includes(' references '))
}

/** Where nobody knows whether SQLite's foreign keys are on, it tries both. Only what holds for both blocks. */
export async function runAllTrials(bench: Workbench): Promise<Result> {
  if (!dependsOnGuess(bench)) return runTrials(bench)
  const withKeys = (state: 'on' | 'off') => {
    const timed: Workbench['timed'] = (title, work) => bench.timed(`${title}, foreign keys ${state}`, work)
    return runTrials({ ...bench, foreignKeys: state === 'on', timed })
  }
  const [on, off] = [await withKeys('on'), await withKeys('off')]
  const holds = (found: Finding, other: Result) => other.findings.some((one) => isSame(one, found))
  // Where it fails outright with them on, nothing speaks against what it finds with them off.
  const stands = (found: Finding) => found.severity === 'warning' || !on.upgraded.length || holds(found, on)
  return {
    ...off,
    findings: [
      ...off.findings.map((found) => (stands(found) ? found : onlyIf('off', found))),
      ...on.findings.filter((found) => !holds(found, off)).map((found) => onlyIf('on', found)),
    ],
  }
}
