// Maven's Surefire and Failsafe.
import { outOf, wordsFirst, type Runner } from './runner.js'

/** `meter.UpgradeIT$FromOld` */
const CLASS = /^[\w$.]+$/

const classNamed = (file: string) => ({ file, aliases: [file.replace(/^.*\./, '')] })

export const surefire: Runner = (output) => {
  const sessions = output.sessions()
  let running = ''
  /** Skips that no total has counted yet. Ant prints the same line for a class, and never a total. */
  let skipsInClasses: string[] = []
  /** The classes that ran no test, as when an assumption fails in `@BeforeAll`. No total counts those. */
  const emptyClasses = new Map<string, string>()
  /** The classes whose tests are in nested classes. */
  const outerClasses = new Set<string>()
  let previous = ''
  const crashes = new Set<string>()

  /** The total counts these again, and only the total knows a flake from a failure. */
  function oneClass(all: string, counts: string, name: string): void {
    const { passed, failed, skipped } = outOf(all, wordsFirst(counts))
    const [file, line] = [name || running, output.line]
    if (file.includes('$')) outerClasses.add(file.replace(/\$[^$]*$/, ''))
    // A nested class may go by its display name, and ends before the class around it.
    if (all === '0' && file && (previous === '' || CLASS.test(previous))) emptyClasses.set(file, line)
    previous = file
    if (passed && file) sessions.names.add('passed', classNamed(file))
    if (failed && file) sessions.names.add('failed', { ...classNamed(file), count: failed, list: 'classes', line })
    if (skipped && file) sessions.names.add('skipped', { ...classNamed(file), count: skipped, line })
    if (skipped && skipsInClasses.length < 8) skipsInClasses.push(line)
  }

  /** The next line names the class in which the JVM ended. */
  function crashed(): void {
    output.onOtherLine = (file) => {
      output.onOtherLine = undefined
      if (crashes.has(file)) return
      crashes.add(file)
      sessions.names.add('failed', { ...classNamed(file), line: `${file} crashed` })
      sessions.end({ failed: 1 })
    }
  }

  return {
    rules: [
      [
        'T',
        /T E S T S$/,
        () => {
          sessions.begin()
          crashes.clear()
        },
      ],
      [
        'R',
        /Running ([\w$]+(?:\.[\w$]+)+)$/,
        (name) => {
          running = name
          previous = ''
        },
      ],
      [
        'T',
        /Tests run: (\d+), (Failures: \d+, Errors: \d+, Skipped: \d+(?:, Flakes: \d+)?)$/,
        (all, counts) => {
          if (all === '0') sessions.idle()
          sessions.end(outOf(all, wordsFirst(counts)))
          skipsInClasses = []
        },
      ],
      // Tests run: 2, Failures: 0, Errors: 0, Skipped: 0, Time elapsed: 1.2 s -- in meter.UpgradeIT
      ['T', /Tests run: (\d+), (Failures: \d+, Errors: \d+, Skipped: \d+), Time elapsed: .*?(?: in (.+))?$/, oneClass],
      // meter.UpgradeIT.keepsTotals -- Time elapsed: 1.2 s <<< FAILURE!
      [
        { last: '!' },
        /([\w$.]+?(?:[([{]\S*)?) +(?:-- )?Time elapsed: .*<<< (?:FAILURE|ERROR)!$/,
        (name) => {
          output.nowIn(name)
          sessions.names.add('failed', { name, line: output.line })
        },
      ],
      ['C', /Crashed tests:$/, crashed],
      ['N', /No tests to run\.$/, () => sessions.idle('not-run')],
      // A build may leave its tests out before they run. After some have, others were skipped.
      [
        'T',
        /Tests are skipped\.$/,
        () => (output.step.evidence.has('passed') ? output.see('uncounted-skip') : sessions.idle('not-run')),
      ],
    ],
    finish() {
      for (const line of skipsInClasses) output.see('uncounted-skip', 1, line)
      for (const [file, line] of emptyClasses) {
        if (outerClasses.has(file) || !output.mayBeProof(classNamed(file))) continue
        output.see('uncounted-skip', 1, line)
        output.see('hidden-skip', 1, line)
      }
    },
  }
}
