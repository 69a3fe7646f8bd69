// Finds the runners' rules that match a line. There are over a hundred rules and a log may have millions of lines,
// so a line is held only against those that can begin with its first character, or end with its last.
import { once } from '../async.js'
import { Evidence } from './evidence.js'
import { Output } from './output.js'
import { RUNNERS } from './runners/index.js'
import type { Rule, Runner } from './runners/runner.js'

interface ListedRule {
  runner: Runner
  /** Its place in the runner's list. */
  index: number
  edge: Rule[0]
  source: string
  /** Matches only at the start. */
  pattern: RegExp
}

export const listRules = once((): ListedRule[] => {
  // A runner's patterns are the same for every output, so any will do to ask for them.
  const output = new Output({ evidence: new Evidence() })
  return RUNNERS.flatMap((runner) =>
    runner(output).rules.map(([edge, { source }], index) => {
      return { runner, index, edge, source, pattern: new RegExp(`^(?:${source})`) }
    }),
  )
})

/** `2027-01-02`, `07:14:09`: how most lines begin that begin with a number, and no runner's does. */
const DATE_OR_TIME = String.raw`\d+[-:]\d\d[-:]\d\d`

/** The rules that one character leaves. */
class Candidates {
  readonly rules: ListedRule[]
  /** One call to this rules them all out. */
  private readonly any?: RegExp

  constructor(fits: (edge: Rule[0]) => boolean) {
    this.rules = listRules().filter(({ edge }) => fits(edge))
    const either = this.rules.map(({ source }) => source).join('|')
    if (either) this.any = new RegExp(`^(?!${DATE_OR_TIME})(?:${either})`)
  }

  take(line: string): boolean {
    return this.any !== undefined && this.any.test(line)
  }
}

const startingWith = (first: string) => new Candidates((edge) => typeof edge === 'string' && edge.includes(first))
const endingWith = (last: string) => new Candidates((edge) => typeof edge !== 'string' && edge.last === last)

/** The lines that it is given are not empty. */
export class RuleFinder {
  /** These two go by character code. */
  private readonly byFirst: (Candidates | undefined)[] = []
  private readonly byLast: (Candidates | undefined)[] = []

  /** Whether any rule matches. */
  takes(line: string): boolean {
    return this.forStartOf(line).take(line) || this.forEndOf(line).take(line)
  }

  /** Of each runner, the first rule that matches. */
  match(line: string): Map<Runner, { index: number; groups: string[] }> {
    const matches = new Map<Runner, { index: number; groups: string[] }>()
    for (const { runner, index, pattern } of [...this.forStartOf(line).rules, ...this.forEndOf(line).rules]) {
      const groups: (string | undefined)[] | undefined = matches.has(runner) ? undefined : pattern.exec(line)?.slice(1)
      if (groups) matches.set(runner, { index, groups: groups.map((group) => group ?? '') })
    }
    return matches
  }

  private forStartOf(line: string): Candidates {
    return (this.byFirst[line.charCodeAt(0)] ??= startingWith(line.charAt(0)))
  }

  private forEndOf(line: string): Candidates {
    return (this.byLast[line.charCodeAt(line.length - 1)] ??= endingWith(line.slice(-1)))
  }
}
