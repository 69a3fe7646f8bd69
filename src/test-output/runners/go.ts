import type { Outcome, TestNames } from '../names.js'
import type { Runner } from './runner.js'

const OUTCOMES: Record<string, Outcome> = { pass: 'passed', fail: 'failed', skip: 'skipped' }
/** `waiting...--- SKIP: TestUpgrade (0.00s)`: go prints a result right after output that did not end its line. */
const LATE_RESULT = /--- (PASS|FAIL|SKIP): (\S+) \([\d.]+s\)$/
/** The start of an event of `go test -json`. A secret that holds JSON turns every brace into `***`. */
const EVENT = String.raw`(?:\{|\*\*\*)(?:"Time":"[^"]*",)?"Action":`
const event = (rest: string) => new RegExp(EVENT + rest)

interface Package {
  names: TestNames
  passed: number
  skipped: number
  failed: Set<string>
  /** Tests with a subtest that failed. */
  parents: Set<string>
  /** It failed by specs that Ginkgo has counted. */
  failedInGinkgo?: boolean
  /** What follows `ok` and its name. */
  remark: string
}

/** `TestA/b/c` is in `TestA` and `TestA/b`. */
const parentsOf = (test: string) => [...test.matchAll(/\//g)].map(({ index }) => test.slice(0, index))

export const go: Runner = (output) => {
  const sessions = output.sessions()
  /** With -json, packages interleave. Without it, the one under way has no name until it ends. */
  const packages = new Map<string, Package>()

  function packageOf(key: string): Package {
    const known = packages.get(key)
    if (known) return known
    const names = output.newNames()
    const added: Package = { names, passed: 0, skipped: 0, failed: new Set(), parents: new Set(), remark: '' }
    packages.set(key, added)
    return added
  }

  function run(test: string): void {
    sessions.begin()
    output.nowIn(test)
    output.onOtherLine = (line) => {
      const found = line.endsWith('s)') ? LATE_RESULT.exec(line) : null
      if (found) result(found[1] ?? '', '', found[2] ?? '')
    }
  }

  function result(word: string, key: string, test: string): void {
    const outcome = OUTCOMES[word.toLowerCase()] ?? 'failed'
    const own = packageOf(key)
    const countedByGinkgo = output.inner === 'ginkgo failed'
    if (countedByGinkgo) output.inner = undefined
    sessions.close()
    if (outcome !== 'failed') {
      own[outcome]++
      own.names.add(outcome, { name: test, aliases: parentsOf(test) })
    } else if (countedByGinkgo) own.failedInGinkgo = true
    else {
      output.nowIn(test)
      own.failed.add(test)
      for (const parent of parentsOf(test)) own.parents.add(parent)
    }
  }

  function count(key: string, name: string): void {
    const { names, passed, skipped, failed, parents, remark } = packageOf(key)
    packages.delete(key)
    const causes = [...failed].filter((test) => !parents.has(test))
    for (const test of causes) names.add('failed', { name: test, aliases: parentsOf(test) })
    // A parent passes though the filter left it no subtest.
    const ranNone = remark.includes('[no tests to run]')
    if (ranNone) sessions.idle()
    const replay = remark.includes('(cached)') ? `ok ${name} (cached)` : output.replay
    sessions.count({ passed: ranNone ? 0 : passed, skipped, failed: causes.length }, names, {
      suite: name,
      replay,
      line: '',
    })
  }

  function packagePassed(name: string, remark: string): void {
    const own = packageOf('')
    own.remark = remark
    if (!own.passed && !own.skipped && !remark.includes('[no tests to run]')) output.see('quiet')
    count('', name)
  }

  function packageFailed(key: string, name: string): void {
    const { failed, failedInGinkgo } = packageOf(key)
    if (!failed.size && !failedInGinkgo) output.see('failed')
    count(key, name)
  }

  return {
    rules: [
      [/=== RUN +(\S+)/, run],
      [/=== (?:CONT|NAME) +(\S+)/, (test) => output.nowIn(test)],
      [/--- (PASS|FAIL|SKIP): (\S+) \(/, (word, test) => result(word, '', test)],
      // ok  	example.com/meter	0.002s [no tests to run]
      [/ok\s+(\S+)\s+((?:\d+\.\d+s|\(cached\))(?:\s.*)?)$/, packagePassed],
      [/FAIL\s+(\S+)\s+\d+\.\d+s$/, (name) => packageFailed('', name)],
      [/FAIL\s+\S+\s+\[(?:build|setup) failed\]$/, () => output.see('failed')],
      [/\?\s+\S+\s+\[no test files\]/, () => sessions.idle()],

      [event('"(pass|fail|skip)","Package":"([^"]*)","Test":"([^"]*)"'), result],
      [event('"run","Package":"[^"]*","Test":"([^"]*)"'), run],
      [event('"pass","Package":"([^"]*)"'), (name) => count(name, name)],
      [event('"fail","Package":"([^"]*)"'), (name) => packageFailed(name, name)],
      [event('"skip"'), () => sessions.idle()],
      [
        event('"output","Package":"([^"]*)","Output":"ok (.*)'),
        (name, remark) => {
          packageOf(name).remark = remark
        },
      ],
      // Tests run side by side, so each line of output says whose it is.
      [event('"output","Package":"[^"]*","Test":"([^"]*)"'), (test) => output.nowIn(test)],
    ],
    finish() {
      for (const key of [...packages.keys()]) count(key, key)
    },
  }
}
