import type { TestNames, Totals } from '../../names.js'
import type { Output } from '../../output.js'
import { numbersFirst, type Reader } from '../runner.js'
import { goTest, withoutParents, type Packages } from './packages.js'

export function gotestsum(output: Output, packages: Packages): Reader {
  const sessions = output.sessions()
  /** The passes of each package under way. */
  const passes = new Map<string, { count: number; names: TestNames }>()
  /** The failures in the summary, by package. */
  const failures = new Map<string, Set<string>>()
  /** The passes of this run that have been counted with their package. */
  let listed = 0
  let hasFailed = false
  let countedByGo = 0
  /** The latest totals. They wait, since a re-run may follow. */
  let done: { totals: Totals; names: TestNames; line: string; replay?: string } | undefined

  function testPassed(folder: string, test: string): void {
    const key = folder || '.'
    const own = passes.get(key) ?? { count: 0, names: output.newNames() }
    passes.set(key, own)
    own.count++
    own.names.add('passed', goTest(test))
  }

  function packageEnded(folder: string, remark: string): void {
    const own = passes.get(folder)
    if (!own) return
    const replay = remark.includes('(cached)') ? `${folder} (cached)` : output.cached
    sessions.count({ passed: own.count }, own.names, { suites: [folder], replay })
    listed += own.count
    passes.delete(folder)
  }

  function inSummary(word: string, folder: string, test: string): void {
    if (word === 'SKIP') return sessions.names.add('skipped', goTest(test, folder))
    output.nowIn(test)
    failures.set(folder, (failures.get(folder) ?? new Set<string>()).add(test))
  }

  function countDone(): void {
    if (done) sessions.count(done.totals, done.names, done)
    done = undefined
  }

  /** Returns how many there are. */
  function nameFailures(): number {
    const causes = [...failures].flatMap(([folder, tests]) => withoutParents(tests).map((test) => goTest(test, folder)))
    for (const test of causes) sessions.names.add('failed', test)
    return causes.length
  }

  function end(all: string, counts: string): void {
    const { failed, skipped } = numbersFirst(counts)
    countDone()
    if (all === '0') output.see('empty')
    // In the standard formats, go's own lines have said it all.
    if (packages.counted === countedByGo) {
      const totals = {
        passed: Math.max(0, Number(all) - failed - skipped - listed),
        skipped,
        failed: nameFailures() || failed,
      }
      done = { totals, names: sessions.names, line: output.line, replay: output.cached }
      if (totals.passed > 0) output.hint('Run gotestsum with `--format testname`, which names the tests that pass.')
    }
    beginRun()
  }

  /** Its totals take in the earlier runs, whose failures stand only if this one failed too. */
  function endRerun(): void {
    output.see('rerun')
    if (done && !hasFailed) done.totals.failed = 0
    beginRun()
  }

  function beginRun(): void {
    countedByGo = packages.counted
    listed = 0
    hasFailed = false
    failures.clear()
    sessions.forgetNames()
  }

  function markFailure(): void {
    hasFailed = true
  }

  return {
    rules: [
      // PASS store.TestUpgrade/totals (0.01s), or with `(re-run 1)` before the time
      ['P', /PASS (?:(\S+?)\.)??((?:Test|Example|Fuzz)\S*) (?:\(re-run \d+\) )?\([\d.]+s\)$/, testPassed],
      [
        'F',
        /FAIL \S+ (?:\(re-run \d+\) )?\([\d.]+s\)$/,
        () => {
          // Its output stood above it, with go's own result.
          packages.forget('')
          markFailure()
        },
      ],
      // PASS store (cached), and on GitHub PASS Package store (cached)
      ['FP', /(?:PASS|FAIL) (?:Package )?(\S+)((?: \(.*\))?)$/, packageEnded],
      // ✓  store (cached)
      ['✓', /✓ {2}\S+ \(cached\)/, () => packages.replayedUnseen()],
      ['✓', /✓ {2}(\S+) \([\d.]+[a-zµ]/, (folder) => sessions.names.add('passed', { file: folder })],
      ['✖', /✖ {2}\S+(?: \(.*\))?$/, markFailure],
      // === SKIP: store TestUpgrade (0.00s)
      ['=', /=== (SKIP|FAIL): (\S+) (\S+) \(/, inSummary],
      ['D', /DONE \d+ runs, \d+ tests/, endRerun],
      // DONE 5 tests, 1 skipped, 2 failures in 0.8s
      ['D', /DONE (\d+) tests?(.*) in \d/, end],
    ],
    finish: countDone,
  }
}
