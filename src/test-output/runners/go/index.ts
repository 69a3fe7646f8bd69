// go test, with Ginkgo inside it and gotestsum around it.
import type { Outcome } from '../../names.js'
import type { Rule, Runner } from '../runner.js'
import { ginkgo } from './ginkgo.js'
import { gotestsum } from './gotestsum.js'
import { Packages } from './packages.js'

const OUTCOMES: Record<string, Outcome> = { pass: 'passed', skip: 'skipped' }
/** `waiting...--- SKIP: TestUpgrade (0.00s)`: go prints a result right after output that did not end its line. */
const LATE_RESULT = /--- (PASS|FAIL|SKIP): (\S+) \([\d.]+s\)$/
/** The start of an event of `go test -json`. A secret that holds JSON turns every brace into `***`. */
const EVENT = String.raw`(?:\{|\*\*\*)(?:"Time":"[^"]*",)?"Action":`
const event = (rest: string) => new RegExp(EVENT + rest)

export const go: Runner = (output) => {
  const packages = new Packages(output)
  const inside = ginkgo(output, packages)
  const around = gotestsum(output, packages)

  const result = (word: string, key: string, test: string) =>
    packages.result(key, test, OUTCOMES[word.toLowerCase()] ?? 'failed')

  function watchForLateResult(line: string): void {
    const [, word, test = ''] = (line.endsWith('s)') ? LATE_RESULT.exec(line) : null) ?? []
    if (word) result(word, '', test)
  }

  const text: Rule[] = [
    [
      '=',
      /=== RUN +(\S+)/,
      (test) => {
        packages.begin('', test)
        output.onOtherLine = watchForLateResult
      },
    ],
    ['=', /=== (?:CONT|NAME) +(\S+)/, (test) => output.nowIn(test)],
    ['-', /--- (PASS|FAIL|SKIP): (\S+) \(/, (word, test) => result(word, '', test)],
    // ok  	example.com/meter	0.002s [no tests to run]
    [
      'o',
      /ok\s+(\S+)\s+((?:\d+\.\d+s|\(cached\))(?:\s.*)?)$/,
      (name, remark) => {
        packages.get('').remark = remark
        packages.passed('', name)
      },
    ],
    ['F', /FAIL\s+(\S+)\s+\d+\.\d+s$/, (name) => packages.failed('', name)],
    ['F', /FAIL\s+\S+\s+\[(?:build|setup) failed\]$/, () => output.see('failed')],
    ['?', /\?\s+\S+\s+\[no test files\]/, () => packages.withoutTests()],
  ]
  const json: Rule[] = [
    ['*{', event('"(pass|fail|skip)","Package":"([^"]*)","Test":"([^"]*)"'), result],
    ['*{', event('"run","Package":"([^"]*)","Test":"([^"]*)"'), (name, test) => packages.begin(name, test)],
    ['*{', event('"pass","Package":"([^"]*)"'), (name) => packages.passed(name, name)],
    ['*{', event('"fail","Package":"([^"]*)"'), (name) => packages.failed(name, name)],
    ['*{', event('"skip"'), () => packages.withoutTests()],
    [
      '*{',
      event('"output","Package":"([^"]*)","Output":"ok (.*)'),
      (name, remark) => {
        packages.get(name).remark = remark
      },
    ],
    [
      '*{',
      event('"output","Package":"([^"]*)","Test":"[^"]*","Output":"[^"]*(?:SUCCESS|FAIL)!.* -- (.*)'),
      inside.endInJson,
    ],
    // Tests run side by side, so each line of output says whose it is.
    ['*{', event('"output","Package":"[^"]*","Test":"([^"]*)"'), (test) => output.nowIn(test)],
  ]

  return {
    rules: [...text, ...json, ...inside.rules, ...around.rules],
    finish() {
      around.finish?.()
      packages.finish()
    },
  }
}
