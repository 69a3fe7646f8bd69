// Maven's Surefire and Failsafe.
import { outOf, wordsFirst, type Runner } from './runner.js'

export const surefire: Runner = (output) => {
  const sessions = output.sessions()
  let running = ''
  /** Skips that no total has counted yet. Ant prints the same line for a class, and never a total. */
  let skipsInClasses: string[] = []

  /** The total counts these again, and only the total knows a flake from a failure. */
  function oneClass(all: string, counts: string, name: string): void {
    const { passed, failed, skipped } = outOf(all, wordsFirst(counts))
    const [file, line] = [name || running, output.line]
    if (passed && file) sessions.names.add('passed', { file, aliases: [file.replace(/^.*\./, '')] })
    if (failed && file) sessions.names.add('failed', { file, count: failed, list: 'classes', line })
    if (skipped && file) sessions.names.add('skipped', { file, count: skipped, line })
    if (skipped && skipsInClasses.length < 8) skipsInClasses.push(line)
  }

  return {
    rules: [
      [/T E S T S$/, () => sessions.begin()],
      [
        /Running ([\w$]+(?:\.[\w$]+)+)$/,
        (name) => {
          running = name
        },
      ],
      [
        /Tests run: (\d+), (Failures: \d+, Errors: \d+, Skipped: \d+(?:, Flakes: \d+)?)$/,
        (all, counts) => {
          if (all === '0') sessions.idle()
          sessions.end(outOf(all, wordsFirst(counts)))
          skipsInClasses = []
        },
      ],
      // Tests run: 2, Failures: 0, Errors: 0, Skipped: 0, Time elapsed: 1.2 s -- in meter.UpgradeIT
      [/Tests run: (\d+), (Failures: \d+, Errors: \d+, Skipped: \d+), Time elapsed: .*?(?: in (.+))?$/, oneClass],
      // meter.UpgradeIT.keepsTotals -- Time elapsed: 1.2 s <<< FAILURE!
      [
        /([\w$.]+?(?:[([{]\S*)?) +(?:-- )?Time elapsed: .*<<< (?:FAILURE|ERROR)!$/,
        (name) => {
          output.nowIn(name)
          sessions.names.add('failed', { name, line: output.line })
        },
        '!',
      ],
      [/No tests to run\.$/, () => sessions.idle('not-run')],
      // A build may leave its tests out before they run. After some have, others were skipped.
      [
        /Tests are skipped\.$/,
        () => (output.step.evidence.has('passed') ? output.see('uncounted-skip') : sessions.idle('not-run')),
      ],
    ],
    finish() {
      for (const line of skipsInClasses) output.see('uncounted-skip', 1, line)
    },
  }
}
