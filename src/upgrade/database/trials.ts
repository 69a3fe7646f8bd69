// All upgrades of one test, in turn: with no rows, with those of `write`, and with generated ones.
import { finding } from '../../checks/upgrade/codes.js'
import type { Finding } from '../../report/report.js'
import { storedTables, type Catalogue } from './catalogue.js'
import { withGeneratedRows } from './generated.js'
import type { Refusal } from './migrator.js'
import type { Change } from './rules/change.js'
import { refused } from './rules/refusals.js'
import { dropped } from './rules/schemas.js'
import { keepingLive, upgrade, type Trial, type Workbench } from './trial.js'
import { withWrittenRows } from './written.js'

export interface Result {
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

const failsWithNoRows = (refusals: Refusal[]): Result => ({
  findings: refusals
    .slice(0, 1)
    .map((refusal) => refused(refusal, "on the previous release's database, even with no rows")),
  upgraded: [],
  filled: 0,
})

/** `forRead`: the database that is left has no generated rows, which the old `read` did not see either. */
async function runTrials(bench: Workbench, forRead: boolean): Promise<Result> {
  const { engine, migrator, installed, written } = bench
  const { refusals, after } = bench.likeFresh
    ? { refusals: [], after: bench.likeFresh }
    : await bench.timed('new: upgrade with no rows', () => withNoRows(bench))
  if (!after) return failsWithNoRows(refusals)
  const change: Change = {
    old: installed.catalogue,
    upgraded: after.catalogue,
    growth: new Map([...after.counts].map(([key, amount]) => [key, amount - (installed.counts.get(key) ?? 0)])),
    pending: migrator.scripts?.pending,
    wording: engine.wording,
  }
  const own = written && (await withWrittenRows(bench, written, change))
  if (own && !own.after) return { findings: own.findings, upgraded: [], filled: 0 }
  const generate = () => withGeneratedRows(bench, change)
  const generated = await (forRead ? keepingLive(bench, 'for_read', generate) : generate())
  if (generated.refusals.length) return failsWithNoRows(generated.refusals)

  return {
    findings: [...(own?.findings ?? []), ...generated.findings, ...dropped(change)],
    upgraded: [bench.likeFresh ? [] : after.catalogue, generated.catalogue ?? [], own?.after?.catalogue ?? []].flat(),
    filled: generated.filled,
  }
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
export async function runAllTrials(bench: Workbench, forRead: boolean): Promise<Result> {
  if (!dependsOnGuess(bench)) return runTrials(bench, forRead)
  const withKeys = (foreignKeys: boolean): Workbench => {
    const timed: Workbench['timed'] = (title, work) =>
      bench.timed(`${title}, foreign keys ${foreignKeys ? 'on' : 'off'}`, work)
    return { ...bench, foreignKeys, timed }
  }
  const on = await runTrials(withKeys(true), forRead)
  const off = await runTrials(withKeys(false), forRead)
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
