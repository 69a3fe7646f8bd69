import { DIGITS, nested, numbersFirst, outOf, type Runner } from './runner.js'

/** `keeps totals (PENDING: no cluster)` */
const NOT_PASSED = / \((?:PENDING: .*|FAILED - \d+)\)$/

export const rspec: Runner = (output) => {
  const sessions = output.sessions()
  /** The examples of `--format documentation`, which stand just above the first section. */
  let examples: string[][] | undefined
  let section: 'skipped' | 'failed' | undefined

  const enter = (next: typeof section) => () => {
    examples ??= output.outline.leaves()
    section = next
  }

  function end(all: string, counts: string): void {
    const listed = examples ?? []
    // Fewer lines than examples are some other output.
    const own = listed.length >= Number(all) ? listed.slice(listed.length - Number(all)) : []
    for (const path of own) if (!NOT_PASSED.test(path.at(-1) ?? '')) sessions.names.add('passed', nested(path))
    sessions.endOrEmpty(outOf(all, numbersFirst(counts.replace(' occurred outside of examples', ''))))
    examples = undefined
    section = undefined
  }

  return {
    rules: [
      ['P', /Pending: \(Failures listed here/, enter('skipped')],
      ['F', /Failures:$/, enter('failed')],
      ['F', /Finished in \d.* \(files took /, enter(undefined)],
      [
        DIGITS,
        /\d+\) (.+)/,
        (name) => {
          if (!section) return
          output.nowIn(name)
          sessions.names.add(section, { name })
        },
      ],
      // 2 examples, 0 failures, 1 pending, 1 error occurred outside of examples
      [DIGITS, /(\d+) examples?, (\d+ failures?\b.*)/, end],
    ],
  }
}
