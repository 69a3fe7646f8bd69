// Finds the runners' rules that match a line. There are over a hundred, and a log may have millions of lines.
import { once } from '../async.js'
import { groupBy } from '../collections.js'
import { Evidence } from './evidence.js'
import { Output } from './output.js'
import { RUNNERS } from './runners/index.js'
import type { Rule, Runner } from './runners/runner.js'

export interface Match {
  runner: Runner
  /** The rule's place in the runner's list. */
  index: number
  groups: string[]
}

interface ListedRule {
  runner: Runner
  index: number
  edge: Rule[0]
  source: string
  /** Matches only at the start. */
  pattern: RegExp
}

/** `2027-01-02`, `07:14:09`: how most lines begin that begin with a number, and no runner's does. */
const DATE_OR_TIME = String.raw`\d+[-:]\d\d[-:]\d\d`
/** A set for each first character takes time to compile, which only a long log repays. */
const SHORT_LOG = 20_000
const ASCII = 128

const either = (rules: ListedRule[]) => rules.map(({ source }) => source).join('|')

/** Some of the rules, with one regex that rules them all out, and one for each runner. */
class RuleSet {
  private readonly any?: RegExp
  private readonly byRunner: { any: RegExp; rules: ListedRule[] }[]

  constructor(rules: ListedRule[]) {
    if (rules.length) this.any = new RegExp(`^(?!${DATE_OR_TIME})(?:${either(rules)})`)
    const groups = [...groupBy(rules, ({ runner }) => runner).values()]
    this.byRunner = groups.map((own) => ({ any: new RegExp(`^(?:${either(own)})`), rules: own }))
  }

  takes(line: string): boolean {
    return this.any?.test(line) ?? false
  }

  /** Of each runner, the first rule that matches. */
  match(line: string): Match[] {
    const matches: Match[] = []
    for (const { any, rules } of this.byRunner) {
      if (!any.test(line)) continue
      for (const { runner, index, pattern } of rules) {
        const groups: (string | undefined)[] | undefined = pattern.exec(line)?.slice(1)
        if (!groups) continue
        matches.push({ runner, index, groups: groups.map((group) => group ?? '') })
        break
      }
    }
    return matches
  }
}

export const listRules = once((): ListedRule[] => {
  // A runner's patterns are the same for every output, so any will do to ask for them.
  const output = new Output({ evidence: new Evidence(), tests: false, test: '' })
  return RUNNERS.flatMap((runner) =>
    runner(output).rules.map(([edge, { source }], index) => ({
      runner,
      index,
      edge,
      source,
      pattern: new RegExp(`^(?:${source})`),
    })),
  )
})

const rulesWhere = (test: (edge: Rule[0]) => boolean) => new RuleSet(listRules().filter(({ edge }) => test(edge)))
const rulesByStart = once(() => rulesWhere((edge) => typeof edge === 'string'))
const rulesByEnd = once(() => rulesWhere((edge) => typeof edge !== 'string'))
const rulesStartingWith = (first: string) => rulesWhere((edge) => typeof edge === 'string' && edge.includes(first))

/** The lines that it is given are not empty. */
export class RuleFinder {
  private readonly byStart = rulesByStart()
  private readonly byEnd = rulesByEnd()
  /** These two go by character code. */
  private readonly byFirst = new Array<RuleSet | undefined>(ASCII).fill(undefined)
  private readonly isLast = new Array<boolean>(ASCII).fill(false)

  constructor(private shortLines = SHORT_LOG) {
    for (const { edge } of listRules()) if (typeof edge !== 'string') this.isLast[edge.last.charCodeAt(0)] = true
  }

  /** Whether any rule matches. */
  takes(line: string): boolean {
    if (this.shortLines > 0) this.shortLines--
    return this.forStartOf(line).takes(line) || (this.hasRuleForEnd(line) && this.byEnd.takes(line))
  }

  match(line: string): Match[] {
    const matches = this.forStartOf(line).match(line)
    return this.hasRuleForEnd(line) ? [...matches, ...this.byEnd.match(line)] : matches
  }

  private forStartOf(line: string): RuleSet {
    const first = line.charCodeAt(0)
    if (this.shortLines > 0 || first >= ASCII) return this.byStart
    return (this.byFirst[first] ??= rulesStartingWith(line.charAt(0)))
  }

  private hasRuleForEnd(line: string): boolean {
    const last = line.charCodeAt(line.length - 1)
    return last < ASCII && this.isLast[last] === true
  }
}
