import { noCounts, type Outcome } from '../names.js'
import { DIGITS, type Runner } from './runner.js'

function outcomeOf(status: string): Outcome {
  if (status.startsWith('Passed')) return 'passed'
  return /^(?:Skipped|Not Run \(Disabled\))/.test(status) ? 'skipped' : 'failed'
}

export const ctest: Runner = (output) => {
  const sessions = output.sessions()
  /** The last result of each test, by its number. The summary takes a skipped test for one that passed. */
  const results = new Map<string, { name: string; outcome: Outcome }>()
  let rerun = 0

  function result(number: string, name: string, status: string): void {
    if (results.get(number)?.outcome === 'failed') rerun++
    results.set(number, { name, outcome: outcomeOf(status) })
    output.nowIn(name)
  }

  function end(failed: string, all: string): void {
    const listed = noCounts()
    for (const { name, outcome } of results.values()) {
      sessions.names.add(outcome, { name })
      listed[outcome]++
    }
    const passed = results.size ? listed.passed : Number(all) - Number(failed)
    sessions.endOrEmpty({ passed, failed: Number(failed), skipped: listed.skipped, rerun })
    results.clear()
    rerun = 0
  }

  return {
    rules: [
      [
        'S',
        /Start +\d+: (.+)/,
        (name) => {
          if (sessions.isOpen) output.nowIn(name)
        },
      ],
      ['T', /Test project (?:\/|[A-Z]:)/, () => sessions.begin()],
      // 2/2 Test #2: upgrade ......***Skipped   0.00 sec
      [`${DIGITS}T`, /(?:\d+\/\d+ )?Test +#(\d+): (.+?) \.+(?: +|\*\*\*)(\w.*) sec$/, result],
      [DIGITS, /\d+% tests passed(?:, (\d+) tests? failed)? out of (\d+)$/, end],
      ['N', /No tests were found!!!$/, () => sessions.endOrEmpty({})],
      // ctest -N only lists them.
      [
        'T',
        /Total Tests: \d+$/,
        () => {
          sessions.end({})
          sessions.idle('not-run')
        },
      ],
    ],
  }
}
